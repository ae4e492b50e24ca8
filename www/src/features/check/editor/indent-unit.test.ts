import { expect, test } from "vitest";
import { indentUnitOf } from "./indent-unit.ts";

test.each([
  ["", "    "],
  ["a\n  b\n\n    c\nd", "  "],
  ["a\n\tb\n\t\tc", "\t"],
  ["/*\n * a\n */\nb\n    c", "    "],
  ["f(a,\n  b)\nif c:\n    if d:\n        e", "    "],
])("%j is indented by %j", (code, unit) => {
  expect(indentUnitOf(code.split("\n"))).toBe(unit);
});
