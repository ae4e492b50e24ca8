// The reader of arguments in crates/wasm/src/argument.rs. It takes JavaScript's values, so it is
// tested through the built wasm.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Board, Editor, initSync, Reading } from "./wasm/page.js";

initSync({ module: readFileSync(new URL("./wasm/page_bg.wasm", import.meta.url)) });

const MISMATCH = "an argument does not match its type";
const at = (row, col) => ({ row, col });
const open = () => new Editor(new Reading("mixed 2 2\n..\n..\n"));

function rowsAfter(edit) {
  const editor = open();
  editor.apply(edit);
  return editor.text().split("\n").slice(1, -1).join("/");
}

test.each([
  ["a name", "copyCase", "../..//mixed 2 2/../.."],
  ["a name in a variant", { case: "clear" }, "../.."],
  ["a character", { case: { toggleHeld: "q" } }, "../../keys q"],
  ["negative numbers", { case: { resize: [0, 1, -1, 0] } }, "..."],
  ["structs in a tuple", { case: { addSwitch: [at(0, 1), at(1, 0)] } }, "../../switches/1 2 2 1"],
  ["nested variants", { case: { paint: [{ tile: "$" }, "line", at(1, 0), at(1, 1)] } }, "../$$"],
])("an edit is read from %s", (_, edit, rows) => {
  expect(rowsAfter(edit)).toBe(rows);
});

test("a field may be missing, undefined or null, and one that is not known is left alone", () => {
  const viewOf = (view) => new Reading(`#${open().link(view)}`).view();
  const none = {
    algorithm: undefined,
    step: undefined,
    challenge: false,
    zeroBased: false,
    bare: false,
  };
  expect(viewOf({})).toEqual(none);
  expect(viewOf({ algorithm: null, step: undefined, colour: "red" })).toEqual(none);
  const full = {
    algorithm: 255,
    step: 2 ** 32 - 1,
    challenge: true,
    compared: 0,
    asked: { row: 0, col: 0 },
    zeroBased: true,
    bare: true,
  };
  expect(viewOf(full)).toEqual(full);
});

test("a kind and a voice are read by their names", () => {
  expect(new Reading("*$\n..", "jailbreak").report().kind).toBe("jailbreak");
  const described = (voice) => new Board().describe(at(0, 0), voice);
  expect(described({ language: "en", zeroBased: true })).toMatch(/^\(0,0\) [a-z]/i);
  expect(described({ language: "ko", zeroBased: false })).toMatch(/^\(1,1\) [가-힣]/);
});

test.each([
  ["nothing", undefined],
  ["a number", 3],
  ["an unknown name", "shuffle"],
  ["an unknown variant", { shuffle: [] }],
  ["a variant without its content", "case"],
  ["two characters", { case: { toggleHeld: "ab" } }],
  ["a character that is no key", { case: { toggleHeld: "A" } }],
  ["a short tuple", { case: { resize: [0, 1, 0] } }],
  ["a long tuple", { case: { resize: [0, 1, 0, 0, 0] } }],
  ["an object for a tuple", { case: { resize: { length: 4 } } }],
  ["a fraction", { case: { resize: [0.5, 0, 0, 0] } }],
  ["not a number", { case: { resize: [Number.NaN, 0, 0, 0] } }],
  ["digits as text", { case: { resize: ["1", 0, 0, 0] } }],
  ["a number out of range", { case: { resize: [40_000, 0, 0, 0] } }],
  ["a negative index", { case: { removeSwitch: -1 } }],
  ["a missing field", { case: { move: [{ row: 0 }, at(0, 1)] } }],
  ["a number for a struct", { case: { move: [0, at(0, 1)] } }],
])("%s is refused, and the editor goes on", (_, edit) => {
  const editor = open();
  expect(() => editor.apply(edit)).toThrow(MISMATCH);
  editor.apply("addCase");
  expect(editor.facts().cases).toBe(2);
});

test("a flag must be true or false", () => {
  expect(() => open().link({ challenge: 1 })).toThrow(MISMATCH);
});
