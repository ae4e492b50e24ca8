import { inspect } from "node:util";
import { expect, test } from "vitest";
import { Replay } from "../testing/replay.ts";
import snippets from "../testing/snippets.js.txt?raw";
import { snippetsIn } from "../testing/snippets.ts";
import { instrument } from "./instrument.ts";
import { Recorder } from "./recorder.ts";

const ROOMY = { steps: 100_000, bytes: 1 << 22, milliseconds: 100_000 };
const HALT = "halted";

function run(code: string, hooksName = "unused", hooks?: object) {
  const output: string[] = [];
  const print = (...values: unknown[]) => output.push(inspect(values, { depth: 9 }));
  try {
    return { output, returned: new Function("print", hooksName, code)(print, hooks) };
  } catch (error) {
    return { output, error };
  }
}

function record(code: string, given: Partial<typeof ROOMY> = {}) {
  const limits = { ...ROOMY, ...given };
  const program = instrument(code);
  const halt = () => {
    throw HALT;
  };
  const host = { halt, isForeign: () => false };
  const recorder = new Recorder(program, limits, limits.milliseconds, host);
  const result = run(program.code, program.hooksName, recorder.hooks);
  recorder.stop();
  const { recording } = recorder;
  return { ...result, program, recording, replay: new Replay(recording) };
}

/** Describes a real value in the notation of `Replay`. */
function show(value: unknown, outer: unknown[] = []): string {
  if (typeof value === "string") return `'${value}'`;
  if (typeof value === "function" || value === Math || value instanceof Date) return "?";
  if (typeof value !== "object" || value === null) return String(value);
  if (outer.includes(value)) return "^";
  const inner = (item: unknown) => show(item, [...outer, value]);
  const pairs = (all: unknown[][]) => all.map((pair) => pair.map(inner).join(":")).sort();
  if (value instanceof Set) return `{${[...value].map(inner).sort()}}`;
  if (value instanceof Map) return `{${pairs([...value])}}`;
  if (Symbol.iterator in value) return `[${[...(value as unknown[])].map(inner)}]`;
  const fields = Object.entries(Object.getOwnPropertyDescriptors(value));
  return `<${pairs(fields.flatMap(([name, it]) => ("value" in it ? [[name, it.value]] : [])))}>`;
}

/** The variables that a snippet declares with `var` at the start of a line. */
function comparedIn(snippet: string): string[] {
  const declarations = snippet.match(/^var .*/gm) ?? [];
  const topLevel = declarations.flatMap((line) => instrument(`${line}`).variables);
  return topLevel.filter(({ scope }) => scope === 0).map(({ name }) => name);
}

test.each(snippetsIn(snippets))("%s: the log ends in the real state", (_, snippet) => {
  const code = `${snippet};return { ${comparedIn(snippet)} }`;
  const plain = run(code);
  const { output, error, program, replay } = record(code);
  expect([plain.error, error, output]).toEqual([undefined, undefined, plain.output]);
  const real = Object.entries(plain.returned).map(([name, value]) => [name, show(value)]);
  expect(real).not.toEqual([]);
  expect(replay.globals).toMatchObject(Object.fromEntries(real));
  expect(replay.depth).toBe(0);
  expect(program.code.split("\n")).toHaveLength(code.split("\n").length);
});

test.each([
  [
    "let a = [0]\na[0] = 0\na.push(1)\na.shift()",
    "1, a=@, 2, put 0 0, 3, splice 1 0 [1], 4, splice 0 1 []",
  ],
  ["let a = []\na[1] = 5\na[-1] = 5", "1, a=@, 2, splice 0 0 [undefined,undefined], put 1 5, 3"],
  ["for (const i of [0, 1]) {\nif (i) continue\n0 }", "1, i=0, 2, 3, 1, i=1, 2, 2, 1"],
  ["for (let i = 0; i < 2; i++)\n0", "1, i=0, 2, 1, i=1, 2, 1, i=2"],
  ["let n = 1\nwhile (n)\nn--", "1, n=1, 2, 3, n=0, 2"],
  ["if (0);\nelse if (0);\nelse\n0", "1, 2, 4"],
  [
    "const f = (a) => {\nreturn a }\nlet x = 0, y = f(1)",
    "1, f=?, 3, x=0, enter f, f.a=1, 2, leave, y=1",
  ],
  ["function* g() {\nyield 1 }\nfor (const x of g())\n0", "3, 2, 3, x=1, 4, 3"],
  [
    "class A { #n = 0\nup() { this.#n++ } }\nnew A().up()",
    "3, enter up, up.this=@, 2, put '#n' 1, leave",
  ],
  [
    "function f() { implicit = 1; delete globalThis.implicit }\nf()",
    "2, enter f, 1, implicit=1, 1, leave",
  ],
])("the events of %j", (code, story) => {
  expect(record(code).replay.story.join(", ").replaceAll("line ", "")).toBe(story);
});

test("fields are seen, be they private or defined after a base class has run", () => {
  const code = "class A { #a = [1]; constructor() {} }\nclass B extends A { b = 2 }\nlet x = new B";
  expect(record(code).replay.globals).toEqual({ x: "<'#a':[1],'b':2>" });
});

test("an overflow of the stack leaves a recording that can be read", () => {
  const { error, replay } = record("function f(n) { f([n[0] + 1]) }\nf([0])");
  expect(error).toBeInstanceOf(RangeError);
  expect(replay.steps).toBeGreaterThan(1000);
});

const STUBBORN = `const rows = [];
while (true) try { for (;;) rows.push(String(rows.length)); } catch {} finally { continue; }`;

test.each([
  ["steps", { steps: 1000 }],
  ["bytes", { bytes: 5000 }],
  ["time", { milliseconds: 20, steps: 1e9, bytes: 1e9 }],
] as const)("the limit of %s ends a program that catches everything", (cut, given) => {
  const limits = { ...ROOMY, ...given };
  const { error, recording, replay } = record(STUBBORN, limits);
  expect([recording.cut, error]).toEqual([cut, HALT]);
  expect(replay.steps).toBeGreaterThan(50);
  expect(replay.steps).toBeLessThanOrEqual(limits.steps);
  const bytes = recording.words.byteLength + recording.texts.join("").length;
  expect(bytes).toBeLessThanOrEqual(limits.bytes);
});

test("a table that is too large cuts the recording before it", () => {
  const { recording, replay } = record("let n = 1, rows = new Array(1e9); n = 2");
  expect([recording.cut, replay.globals]).toEqual(["bytes", { n: "1" }]);
});

test("the built-ins are put back", () => {
  const builtIns = () => [Array.prototype.push, Map.prototype.set, Object.assign, Proxy];
  const before = builtIns();
  record("while (true);", { steps: 10 });
  expect(builtIns()).toEqual(before);
});
