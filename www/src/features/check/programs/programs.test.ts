import { beforeEach, expect, test, vi } from "vitest";
import { JUDGED_KINDS, type JudgedKind } from "../../../engine/tables.ts";
import type { CodeLanguage } from "../runtimes/index.ts";
import { CodeBox } from "./box.ts";
import type { Slot } from "./slot.ts";
import { MOST_VERSIONS, ProgramStore } from "./store.ts";

const FIRST_KINDS: JudgedKind[] = ["keys", "lights", "jailbreak"];

let items: Record<string, string>;
let room: number;

beforeEach(() => {
  [items, room] = [Object.create(storageMethods), Infinity];
  vi.stubGlobal("localStorage", items);
});

const storageMethods = {
  getItem: (key: string) => items[key] ?? null,
  removeItem: (key: string) => delete items[key],
  setItem(key: string, value: string) {
    if (value.length > room) throw new DOMException("full", "QuotaExceededError");
    items[key] = value;
  },
};

const SOURCES = {
  python: "import sys\nprint(1) # ",
  javascript: 'require("fs"); // ',
  cpp: "#include <cstdio>\n// ",
  java: "import java.util.*;\n// ",
  other: "fn main() {} // ",
};
const LANGUAGES = Object.keys(SOURCES) as (keyof typeof SOURCES)[];

const python = (name: string) => SOURCES.python + name;
const paste = (box: CodeBox, code: string) => box.change(code, code);
const type = (box: CodeBox, keys: string) => {
  for (const key of keys) box.change(box.code.value + key, key);
};
/** What a page opened now would find, newest first. */
const stored = (kind: JudgedKind, language: CodeLanguage = "python") =>
  new ProgramStore().versions({ kind, language }).map(({ code }) => code);

function afterRunning(kind: JudgedKind, code: string) {
  const box = new CodeBox(kind);
  paste(box, code);
  box.takeForRun();
  return box;
}

test("a program pasted before its problem is chosen goes there, and displaces nothing", () => {
  const box = afterRunning("keys", python("keys"));
  paste(box, python("jail"));
  box.chooseKind("lights");
  box.chooseKind("jailbreak");
  expect(FIRST_KINDS.map((kind) => stored(kind)[0])).toEqual([
    python("keys"),
    undefined,
    python("jail"),
  ]);
  paste(box, python("jail again"));
  box.chooseKind("keys");
  expect(box.code.value).toBe(python("keys"));
});

test("a look at another problem leaves a paste where it was made", () => {
  const box = afterRunning("keys", python("old"));
  paste(box, python("new"));
  box.chooseKind("lights");
  box.chooseKind("keys");
  expect([box.code.value, stored("lights")]).toEqual([python("new"), []]);
});

test("programs that are pasted and never run each stay with their problem", () => {
  const box = new CodeBox("keys");
  for (const kind of JUDGED_KINDS) {
    box.chooseKind(kind);
    paste(box, python(kind));
  }
  box.chooseKind("keys");
  expect(JUDGED_KINDS.map((kind) => stored(kind)[0])).toEqual(JUDGED_KINDS.map(python));
});

test("a paste is only offered to a problem that has a program", () => {
  afterRunning("lights", python("lights"));
  const box = afterRunning("keys", python("keys"));
  paste(box, python("lights 2"));
  box.chooseKind("lights");
  expect([box.code.value, box.pasteIs.value]).toEqual([python("lights"), "offered"]);
  box.acceptPaste();
  expect(stored("lights")).toEqual([python("lights 2"), python("lights")]);
  expect(stored("keys")[0]).toBe(python("keys"));
});

test.each<[string, (box: CodeBox, code: string) => void]>([
  ["over everything", paste],
  ["at the caret", (box, code) => box.change(box.code.value + code, code)],
  ["into an emptied box", (box, code) => [box.change("", ""), paste(box, code)]],
])("C++ and Java pasted %s are kept, and Python too", (_, put) => {
  const box = afterRunning("keys", SOURCES.python);
  put(box, SOURCES.cpp);
  put(box, SOURCES.java);
  expect(box.slot.value.language).toBe("java");
  for (const it of ["python", "cpp", "java"] as const) {
    expect(stored("keys", it)).toEqual([SOURCES[it]]);
  }
});

test("code typed under the wrong language moves when its own is chosen", () => {
  const box = new CodeBox("keys");
  type(box, "console.log(1)");
  box.chooseLanguage("javascript");
  expect([stored("keys"), stored("keys", "javascript")]).toEqual([[], ["console.log(1)"]]);
});

test("typing makes one version, and a run or a large cut ends it", () => {
  const box = afterRunning("keys", python("a"));
  type(box, "bc");
  box.takeForRun();
  type(box, "de");
  box.change("x", "x");
  expect(stored("keys")).toEqual(["x", ...["abcde", "abc", "a"].map(python)]);
});

test("only the oldest versions go, and sooner where they are huge", () => {
  const box = new CodeBox("keys");
  const names = Array.from({ length: MOST_VERSIONS + 5 }, (_, index) => python(`${index}`));
  for (const code of names) paste(box, code);
  expect(stored("keys")).toEqual(names.toReversed().slice(0, MOST_VERSIONS));
  for (const digit of "12345") paste(box, python(digit.repeat(150_000)));
  expect(stored("keys").map((code) => code.at(-1))).toEqual(["5", "4", "3"]);
});

test("code is unsaved until storage takes that very code", () => {
  const box = afterRunning("keys", python("small"));
  const large = python("x".repeat(500));
  room = 0;
  box.takeForRun();
  expect(box.store.isSaved.value).toBe(true);
  room = 200;
  paste(box, large);
  paste(box, SOURCES.cpp);
  expect([box.store.isSaved.value, stored("keys")]).toEqual([false, [python("small")]]);
  box.chooseLanguage("python");
  expect(box.code.value).toBe(large);
  room = Infinity;
  box.takeForRun();
  expect([box.store.isSaved.value, stored("keys")]).toEqual([true, [large, python("small")]]);
});

test("with storage blocked or damaged, the box still works", () => {
  items["gridlatch.program.keys.python.1"] = "{";
  items["gridlatch.program.keys.python.2"] = "null";
  expect(new CodeBox("keys").code.value).toBe("");
  vi.stubGlobal("localStorage", undefined);
  const box = afterRunning("keys", python("keys"));
  box.chooseKind("lights");
  box.chooseKind("keys");
  expect([box.code.value, box.store.isSaved.value]).toEqual([python("keys"), false]);
});

test("what version 0.1 stored is there, each program under its own language", () => {
  const frozen = {
    "gridlatch.code": "#include <cstdio>\nint main() {}",
    "gridlatch.code.keys": "import sys\nprint(0)",
    "gridlatch.code.lights": "x = 1",
    "gridlatch.code.jailbreak": "#include <cstdio>\nint main() {}",
    "gridlatch.codeLanguage": "javascript",
  };
  Object.assign(items, frozen);
  const opened = (kind: JudgedKind) => {
    const box = new CodeBox(kind);
    return [box.slot.value.language, box.code.value];
  };
  const wanted = [
    ["python", frozen["gridlatch.code.keys"]],
    ["javascript", "x = 1"],
    ["cpp", frozen["gridlatch.code"]],
  ];
  expect(FIRST_KINDS.map(opened)).toEqual(wanted);
  expect(FIRST_KINDS.map(opened)).toEqual(wanted);
  afterRunning("keys", python("new"));
  expect(stored("keys")).toEqual([python("new"), frozen["gridlatch.code.keys"]]);
  expect(items).toMatchObject(frozen);
});

test("code that version 0.1 kept for no problem is there too", () => {
  items["gridlatch.code"] = "print(0)";
  expect(new CodeBox("lights").code.value).toBe("print(0)");
});

test("what is stored today stays readable", () => {
  items["gridlatch.program.lights.java.12-34"] = '{"savedAt":1,"hasRun":true,"code":"class A {}"}';
  expect(new CodeBox("lights").code.value).toBe("class A {}");
});

/** Too few steps to fill a slot, so nothing may ever go. */
test("no sequence of actions in two tabs loses or changes a program", () => {
  for (let seed = 1; seed <= 80; seed++) {
    for (const key of Object.keys(items)) delete items[key];
    let state = seed * 7919;
    const pick = <T>(choices: readonly T[]) => {
      state = (state * 48271) % 2147483647;
      return choices[state % choices.length] as T;
    };
    const nameOf = ({ kind, language }: Slot) => `${kind} ${language}`;
    const open = () => ({ box: new CodeBox(pick(JUDGED_KINDS)), typed: "", hasPasted: false });
    const tabs = [open(), open()];
    /** Every text that has to be found again, with its slot. */
    const kept: [Slot, string][] = [];
    /** The program of each slot, where no travelling paste leaves a doubt. */
    const programs = new Map<string, string>();

    for (let step = 0; step < 50; step++) {
      const tab = pick(tabs);
      const { box } = tab;
      const keep = () => {
        kept.push([box.slot.value, box.code.value]);
        programs.set(nameOf(box.slot.value), box.code.value);
      };
      const action = pick(["paste", "type", "problem", "language", "run", "restore", "reload"]);
      const where = `seed ${seed}, step ${step}: ${action}`;
      const typed = tab.typed;
      tab.typed = "";
      if (action === "paste") {
        const language = pick(LANGUAGES);
        const code = `${SOURCES[language]}${step}`;
        paste(box, code);
        expect([box.slot.value.language, box.code.value], where).toEqual([language, code]);
        tab.hasPasted = true;
        keep();
      } else if (action === "type" && box.code.value) {
        // Going on typing changes the version that this tab was typing.
        const index = kept.findLastIndex(([, code]) => code === typed);
        if (index >= 0) kept.splice(index, 1);
        type(box, ` t${step}`);
        [tab.typed, tab.hasPasted] = [box.code.value, false];
        keep();
      } else if ((action === "run" || action === "restore") && box.code.value) {
        if (action === "run") box.takeForRun();
        else box.restore(pick(box.store.versions(box.slot.value)).code);
        tab.hasPasted = false;
        keep();
      } else if (action === "reload") {
        Object.assign(tab, open());
      } else if (action === "problem" || action === "language") {
        const before = box.slot.value;
        if (action === "problem") box.chooseKind(pick(JUDGED_KINDS));
        else box.chooseLanguage(pick(LANGUAGES));
        if (box.slot.value === before) tab.typed = typed;
        else expect(box.code.value, where).toBe(box.store.versions(box.slot.value)[0]?.code ?? "");
        const { language } = before;
        if (tab.hasPasted)
          for (const kind of JUDGED_KINDS) {
            for (const it of [language, box.slot.value.language])
              programs.delete(nameOf({ kind, language: it }));
          }
      }

      const found = new Map<string, string[]>();
      const versionsOf = (slot: Slot) => {
        if (!found.has(nameOf(slot))) found.set(nameOf(slot), stored(slot.kind, slot.language));
        return found.get(nameOf(slot)) ?? [];
      };
      const lost = kept.filter(([slot, code]) => !versionsOf(slot).includes(code));
      const replaced = [...programs].filter(([name, code]) => found.get(name)?.[0] !== code);
      expect([lost, replaced], where).toEqual([[], []]);
    }
  }
}, 60_000);
