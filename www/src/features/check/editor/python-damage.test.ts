import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { damageIn, withPlainSpaces } from "./python-damage.ts";

const PROGRAMS = ["../../../../../tests/cases/programs/", "../starters/"].flatMap((path) => {
  const folder = new URL(path, import.meta.url);
  const names = readdirSync(folder).filter((name) => name.endsWith(".py"));
  return names.map((name) => readFileSync(new URL(name, folder), "utf8"));
});

test("whole programs are sound, and each way of spoiling them is named", () => {
  expect(PROGRAMS.length).toBeGreaterThan(8);
  for (const code of PROGRAMS) {
    expect(damageIn(code), code).toBeUndefined();
    expect(damageIn(code.replace(/^ +/gm, "")), code).toBe("unindented");
    expect(damageIn(code.replace(/\s+/g, " ")), code).toBe("oneLine");
    expect(damageIn(code.replaceAll("\n", "")), code).toBe("oneLine");
    const fromBlog = code.replaceAll(" ", "\u00a0");
    expect(damageIn(fromBlog), code).toBe("oddSpaces");
    expect(withPlainSpaces(fromBlog)).toBe(code);
  }
});

test.each([
  "",
  "for i in range(3): print(i)",
  "async def f(): pass",
  "import sys; import os; print([x for x in sys.argv if x][1:])",
  "from os import path",
  "f = lambda x: 1 if x else 2",
  "if x: print(1)\nelse: print(2)",
  "# Input:\nprint(1)",
  '"""\nInput:\n3 4\n"""\nprint(1)',
  "'''it's:\nso'''\nprint('a:')\nprint(2)",
  'steps = {\n"a":\n1}\nprint(steps)',
  "f = lambda: \\\n1\nprint(f())",
  'print("wait for it: \\" while x:")',
  'print("a\u00a0b")  # c\u3000d',
  "\ufeffimport sys\nprint(1)",
  "if x:\n\tprint(1)",
  "while True:\n",
])("%j raises no alarm", (code) => {
  expect(damageIn(code)).toBeUndefined();
});

test("comments and continued lines do not count as indentation", () => {
  expect(damageIn("if x:  # why\n  # so\nprint(1,\n  2)")).toBe("unindented");
});

test("invisible spaces are removed", () => {
  expect(damageIn("x = 1\n\u200b\nprint(x)")).toBe("oddSpaces");
  expect(withPlainSpaces("x\u200b =\u30001")).toBe("x = 1");
});
