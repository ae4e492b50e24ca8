import { expect, test } from "vitest";
import { guessLanguage } from "./detection.ts";

test.each([
  ["import sys\nprint(1)", "python"],
  ["# include the border\nfor _ in range(3):\n  print(1)", "python"],
  ["const lines = require('fs').readFileSync(0);\nfunction print(x) {}", "javascript"],
  ["#include <bits/stdc++.h>\nint main() { print(); }", "cpp"],
  ["import java.util.*;\npublic class Main {}", "java"],
  ["import java.util.*\nfun main() {}", "other"],
  ["\uFEFFimport sys\r\nprint(1)", "python"],
  ['import fs from "fs";\nprint(input());', "javascript"],
  ["#include <cstdio>\nfn main() {}", "cpp"],
  ["import java.util.*;\nrequire('fs');", "java"],
  ["import sys\nrequire('fs');", "javascript"],
  ["import sys\nconsole.log(1)", "python"],
  ["int main() {\n  const n = 1;\n}", "cpp"],
  ["let n = input();", "javascript"],
  ["Sample input:\n2 1\n1 1 1 2", undefined],
])("%j is %s", (code, language) => {
  expect(guessLanguage(code)).toBe(language);
});
