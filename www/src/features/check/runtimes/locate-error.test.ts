import { describe, expect, test } from "vitest";
import { javascript } from "./javascript.ts";
import { python } from "./python.ts";

describe("Python", () => {
  const locate = (...lines: string[]) => python.inPage?.locateErrors(`${lines.join("\n")}\n`)[0];

  test("a crash is at the deepest frame of the program, not of a module", () => {
    const found = locate(
      "debugging",
      "Traceback (most recent call last):",
      '  File "main.py", line 9, in <module>',
      "    solve()",
      '  File "main.py", line 4, in solve',
      "    random.choice([])",
      '  File "/lib/python314.zip/random.py", line 351, in choice',
      "IndexError: Cannot choose from an empty sequence",
    );
    expect(found).toEqual({ line: 4, message: "IndexError: Cannot choose from an empty sequence" });
  });

  test("a syntax error has a frame with no function", () => {
    const found = locate(
      '  File "main.py", line 2',
      "    if x",
      "        ^",
      "SyntaxError: no ':'",
    );
    expect(found).toEqual({ line: 2, message: "SyntaxError: no ':'" });
  });

  test("of chained errors the last counts", () => {
    const found = locate(
      '  File "main.py", line 2, in <module>',
      "KeyError: 1",
      "During handling of the above exception, another exception occurred:",
      '  File "main.py", line 4, in <module>',
      "  [Previous line repeated 9 more times]",
      "RecursionError: too deep",
    );
    expect(found).toEqual({ line: 4, message: "RecursionError: too deep" });
  });

  test("a stopped run or an exit status is no error on a line", () => {
    expect(locate('  File "main.py", line 2, in <module>', "    pass")).toBeUndefined();
    expect(locate("(exit status: 1)")).toBeUndefined();
  });
});

describe("JavaScript", () => {
  const locate = (errors: string) => javascript.inPage?.locateErrors(errors)[0];

  test.each([
    ["Chromium", "TypeError: no\n    at f (main.js:3:9)\n    at Object.eval (main.js:7:1)"],
    ["Chromium, with no name", "TypeError: no\n    at main.js:3:9"],
    ["Firefox", "TypeError: no\nf@main.js:3:9\n@main.js:7:1"],
    ["WebKit", "TypeError: no\n    at main.js:3"],
    ["a log", "Error: logged\n    at g (main.js:1:1)\nTypeError: no\nmore\n    at main.js:3:9"],
  ])("a crash is at its first frame: %s", (_, errors) => {
    expect(locate(errors)).toEqual({ line: 3, message: "TypeError: no" });
  });

  test("a syntax error follows its place", () => {
    expect(locate("main.js:12\nSyntaxError: no")).toEqual({ line: 12, message: "SyntaxError: no" });
  });

  test("a thrown value has no line", () => {
    for (const errors of ["", "5", "(exit status: 1)"]) expect(locate(errors)).toBeUndefined();
  });
});
