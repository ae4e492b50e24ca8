/** C and C++ in the page. The tests share one, since loading the compiler is most of their cost. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { check, code, expectVerdict, field, openChecker, program, verdict } from "./checking.ts";
import { expect, press, test, www } from "./page.ts";
import { difference, edited, openInput, run, runField, runResult, watched } from "./watching.ts";

let page: Page;
const uncaught: Error[] = [];

test.describe.configure({ mode: "default" });
test.beforeAll(async ({ browser }) => {
  page = await (await browser.newContext()).newPage();
  page.context().on("weberror", (it) => uncaught.push(it.error()));
  await openChecker(page);
  await page.getByLabel("Inputs").selectOption("Few");
});
test.afterEach(() => expect(uncaught).toEqual([]));
test.afterAll(() => page.context().close());

const markedLines = () => page.locator(".cm-line.line-failed");

// The command line's tests hold g++ to the same list.
for (const { name, file, edits = [], verdict: expected, says, errors } of JSON.parse(
  program("cpp/verdicts.json"),
)) {
  test(`${name}: ${expected}`, async () => {
    await page.getByLabel("Time limit").fill(expected === "timeout" ? "1" : "100");
    await check(page, file.split(".")[0], edited(`cpp/${file}`, edits), "C++");
    await expectVerdict(page, expected);
    if (says) await expect(verdict(page)).toContainText(says);
    if (errors) expect(await field(page, "Error text").inputValue()).toContain(errors);
  });
}

test.describe("on one map", () => {
  test.beforeAll(async () => {
    await page.getByLabel("Time limit").fill("100");
    await press(page, "Draw");
    await openInput(page, "1\n3 7\n*.*****\n*.A$*a.\n*******\n0\n");
    await press(page, "C++");
  });

  test("a printed grid is laid on the map, and its first wrong cell is named", async () => {
    await run(page, readFileSync(join(www, "src/features/check/starters/keys.cpp"), "utf8"));
    await expect(runResult(page)).toContainText("Wrong answer");
    await expect(difference(page)).toHaveAttribute("data-value", "2,4");
    await expect(difference(page)).toContainText("has no mark at (2,4)");
    await expect(watched(page)).toHaveAttribute("data-value", "none");
    await expect(page.getByLabel("Show the printed grid")).toBeChecked();
  });

  test("what g++ and Visual C++ allow works, and a container's index is checked", async () => {
    await run(page, program("cpp/dialect.cpp"));
    expect((await runField(page, "Debug prints").inputValue()).split("\n")).toEqual([
      "read 1 3 7 *.*****",
      "wide -1 4294967296 0",
      "caught 5 stoi deep",
      "sum 1250025000",
    ]);
    await expect(runResult(page).getByRole("heading")).toContainText("Index out of range");
    await expect(runResult(page)).toContainText(
      "index 3 in table[1][h], but the array goes from 0 to 2",
    );
    await expect(markedLines()).toContainText("table[1][h]");
  });

  test("each compile error is marked on its line", async () => {
    await run(page, "#include <iostream>\nint main() {\n  one();\n  int fine;\n  two();\n}\n");
    await expect(markedLines()).toHaveText(["  one();", "  two();"]);
    await expect(page.locator(".line-message").first()).toContainText(
      "undeclared identifier 'one'",
    );
  });

  for (const [what, source, says] of [
    [
      "GCC's own containers",
      "#include <ext/rope>\nint main() {}",
      "It uses ext/rope, which the page lacks",
    ],
    [
      "runaway memory",
      "#include <stdlib.h>\nvoid *volatile kept;\nint main() { for (;;) kept = malloc(1 << 20); }",
      "Too much memory",
    ],
    [
      "a recursion with no end",
      "#include <stdio.h>\nvoid f(int n) { f(n + 1); getchar(); }\nint main() { f(0); }",
      "Crash",
    ],
  ]) {
    test(`${what}: ${says}`, async () => {
      await run(page, source);
      await expect(runResult(page)).toContainText(says);
      await expect(code(page)).toBeEditable();
    });
  }
});
