/** Programs in every style are lined up with no alarm, and each mistake is traced to its cell. */

import { openChecker, program } from "./checking.ts";
import { example, expect, test } from "./page.ts";
import { difference, edited, openInput, run, runResult, watched } from "./watching.ts";

const STYLES = JSON.parse(program("styles/expected.json"));
const SLIPS = JSON.parse(program("slips/slips.json"));

/** Each puts a 1 before a program's answer. */
const MISCOUNTS = {
  py: 'import sys\nsys.stdout.write("1")\n',
  js: 'process.stdout.write("1");\n',
};

test.describe.configure({ timeout: 600_000 });

for (const ending of ["py", "js"]) {
  test(`every style of .${ending} is lined up, and agrees with the reference`, async ({ page }) => {
    await openChecker(page);
    const styles = Object.keys(STYLES).filter((file) => file.endsWith(ending));
    expect(styles.length).toBeGreaterThan(20);
    for (const file of styles) {
      await test.step(file, async () => {
        const { table, frontier } = STYLES[file];
        const source = program(`styles/${file}`);
        await openInput(page, example(`${file.split("-")[0]}-tour`));
        await run(page, source);
        await expect(runResult(page).getByRole("heading")).toContainText("Right answer");
        await expect(difference(page)).toHaveAttribute("data-value", "none");
        expect(table).toContain(await watched(page).getAttribute("data-value"));
        await expect(watched(page)).toContainText(
          frontier === "recursion" ? "()" : `Frontier: ${frontier}`,
        );
        // A search for an exit stops with entries left.
        if (!file.startsWith("maze"))
          await expect(page.locator(".watch-deck .queue ol")).toHaveText("empty");

        // Only a wrong answer has the table compared cell by cell, which one laid askew would not pass.
        await run(page, MISCOUNTS[ending] + source);
        await expect(difference(page)).toContainText("in the counting or the printing");
        await expect(difference(page)).toHaveAttribute("data-value", "none");
      });
    }
  });

  test(`each slip in .${ending} is traced to its cell`, async ({ page }) => {
    await openChecker(page);
    for (const slip of SLIPS.filter(({ file }) => file.endsWith(ending))) {
      await test.step(`${slip.mistake} in ${slip.file}`, async () => {
        await openInput(page, slip.input);
        if (slip.case)
          await page
            .locator(".case-list button")
            .nth(slip.case - 1)
            .click();
        if (slip.ends === "never") {
          await page.getByText("Options", { exact: true }).click();
          await page.getByLabel("Time limit").fill("1");
        }
        await run(page, edited(slip.file, slip.edits));
        const cell = await difference(page).getAttribute("data-value");
        expect([slip.cell, ...(slip.also ?? [])]).toContain(cell);
        if (cell !== "none") await expect(difference(page)).toContainText(`(${cell})`);
        const says = slip.says ?? (cell === "none" && "in the counting or the printing");
        if (says) await expect(difference(page)).toContainText(says);
      });
    }
  });
}

test("the slips have each usual mistake in both languages", () => {
  for (const { mistake, file } of JSON.parse(program("mistakes.json"))) {
    const isLike = (slip) => slip.mistake === mistake && slip.file.endsWith(file.slice(-3));
    expect(SLIPS.some(isLike), mistake).toBe(true);
  }
});
