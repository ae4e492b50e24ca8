import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import {
  cases,
  drag,
  example,
  expect,
  expectAnswer,
  judgeData,
  judgeText,
  paste,
  press,
  test,
  visit,
} from "./page.ts";

function inputsIn(folder: string) {
  const names = readdirSync(folder).filter((name) => name.endsWith(".in"));
  expect(names, folder).not.toEqual([]);
  return names.map((name) => join(folder, name));
}

async function expectAnswers(page: Page, answersFile: string) {
  const answers = readFileSync(answersFile, "utf8").trim().split(/\s+/);
  await expectAnswer(page, answers[0]);
  await expect(page.locator(".case-list b")).toHaveText(answers.length > 1 ? answers : []);
  if (answers.length === 1) return;
  await page.locator(".case-list button").last().click();
  await expectAnswer(page, answers.at(-1) ?? "");
}

function drop(page: Page, bytes: Uint8Array) {
  return page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "input.txt"));
      document.body.dispatchEvent(
        new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
      );
    },
    [...bytes],
  );
}

test("every pasted fixture is answered, or refused with the drawing untouched", async ({
  page,
}) => {
  await visit(page);
  const marker = "9 8\n1 1 1 2\n1 1 1 3\n1 1 1 4\n1 1 1 5\n1 1 1 6\n1 1 1 7\n1 1 1 8\n1 1 1 9\n";
  for (const file of inputsIn(join(cases, "pasted"))) {
    await test.step(file, async () => {
      await paste(page, marker);
      await expectAnswer(page, 9);
      await drop(page, readFileSync(file));
      const answers = file.replace(/in$/, "out");
      if (existsSync(answers)) return expectAnswers(page, answers);
      await expect(page.getByRole("alert")).toBeVisible();
      await expect(judgeText(page)).toHaveValue(marker);
    });
  }
});

test("a dropped picture is named for what it is", async ({ page }) => {
  await visit(page);
  await drop(page, await page.screenshot({ clip: { x: 0, y: 0, width: 8, height: 8 } }));
  await expect(page.getByRole("alert")).toContainText("a picture (PNG)");
});

test("a dropped draft may be longer than other text", async ({ page }) => {
  await visit(page);
  const dropPadded = (text: string) =>
    page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text, " ".repeat(2 ** 26)], "input.txt"));
      document.body.dispatchEvent(
        new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
      );
    }, text);
  await dropPadded("2 1\n1 1 1 2\n");
  await expect(page.getByRole("alert")).toContainText("64 MiB");
  await dropPadded("gridlatch draft 1\nkind lights\ncases 1\nshown 1\ntext\n2 1\n1 1 1 2\nend\n");
  await expectAnswer(page, 2);
});

for (const kind of ["keys", "lights", "jailbreak"]) {
  test(`the judges' ${kind} data gives the juries' answers`, async ({ page }) => {
    const data = judgeData();
    await visit(page);
    for (const file of inputsIn(join(data, kind))) {
      await paste(page, readFileSync(file, "utf8"));
      await expectAnswers(page, file.replace(/in$/, "out"));
      await expect(page.locator(".repairs")).toHaveCount(0);
    }
  });
}

test("Ctrl+V imports, lists its repairs and compares the sample output", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(page);
  const sample = "예제 입력 1 복사\n1\n3 6\n******\n…C\\$*\n******\nc\n예제 출력 1 복사\n";
  await page.evaluate((text) => navigator.clipboard.writeText(text), `${sample}1\n`);
  await page.keyboard.press("ControlOrMeta+v");
  await expectAnswer(page, 1);
  await expect(page.locator(".repairs")).toContainText("…");
  await expect(page.getByText("Matches the sample output.")).toBeVisible();
  await page.evaluate((text) => navigator.clipboard.writeText(text), `${sample}7\n`);
  await press(page, "Paste");
  await expect(page.getByText("the sample output says 7, and the answer is 1")).toBeVisible();
});

test("an ambiguous map is asked about", async ({ page }) => {
  await visit(page);
  await paste(page, "*.*\n$.$\n***\n");
  await expectAnswer(page, 4);
  await page.getByRole("alert").getByRole("button", { name: "Jailbreak" }).click();
  await expectAnswer(page, 0);
});

test("a bad paste can be mended in the judge text", async ({ page }) => {
  await visit(page);
  await paste(page, "1\n2 3\n*?*\n.a$\n0\n");
  await press(page, "Edit the text");
  await expect(judgeText(page)).toBeFocused();
  await expect(judgeText(page)).toHaveValue("1\n2 3\n*?*\n.a$\n0\n");
  await expect(page.getByRole("alert")).toContainText(/line 3, column 2/i);
  await expectAnswer(page, 4);
  await judgeText(page).fill("1\n2 3\n*$*\n.a$\n0\n");
  await expectAnswer(page, 2);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the judge text and the map follow each other", async ({ page }) => {
  await visit(page);
  await judgeText(page).fill("1\n1 3\n$.\n0");
  await expect(page.getByRole("alert")).toContainText(/line 3/i);
  await judgeText(page).evaluate((field: HTMLTextAreaElement) => field.setSelectionRange(8, 8));
  await page.keyboard.type("$");
  await expectAnswer(page, 2);
  await expect(judgeText(page)).toHaveValue("1\n1 3\n$.$\n0");
  await drag(page, [1, 1]);
  await expect(judgeText(page)).toHaveValue("1\n1 3\n*.$\n0\n");
});

test("a long text is an excerpt, and is copied and saved whole", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(page);
  const text = `1\n400 400\n${`${"$".repeat(400)}\n`.repeat(400)}0\n`;
  await paste(page, text);
  await expectAnswer(page, 160_000);
  await expect(judgeText(page)).not.toBeEditable();
  expect((await judgeText(page).inputValue()).length).toBeLessThan(2000);
  await press(page, "Copy");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  expect(readFileSync(await saved.path(), "utf8")).toBe(text);
  await drag(page, [200, 200]);
  await expectAnswer(page, 159_999);
});

test("a CP949 file opens", async ({ page }) => {
  await visit(page);
  const heading = Buffer.from("bfb9c1a620c0d4b7c220310d0a", "hex");
  const buffer = Buffer.concat([heading, Buffer.from(example("jailbreak-tour"))]);
  await press(page, "Drafts");
  const choosing = page.waitForEvent("filechooser");
  await press(page, "Open a file");
  await (await choosing).setFiles({ name: "예제.txt", mimeType: "text/plain", buffer });
  await expectAnswer(page, 5);
});
