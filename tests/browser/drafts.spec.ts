/** A draft has one identity, and looking never changes it. */

import { readFileSync } from "node:fs";
import {
  button,
  drag,
  example,
  expect,
  expectAnswer,
  expectDrafts,
  judgeText,
  openDraft,
  paste,
  press,
  test,
  title,
  unfold,
  visit,
} from "./page.ts";

const TWO_CASES = "2\n1 3\n$$$\n0\n1 2\n$$\n0\n";
const THREE_CASES = "3\n1 1\n$\n0\n1 2\n$$\n0\n1 3\n$$$\n0\n";
const WITH_OUTPUT = "Sample Input\n1\n2 3\n$$$\n...\n0\nSample Output\n3\n";

test("a title and the map are apart, whatever tool is in hand", async ({ page }) => {
  await visit(page);
  for (const tool of ["Brush", "Line", "Rectangle", "Fill", "Move an item"]) {
    await paste(page, WITH_OUTPUT);
    await press(page, tool);
    await title(page).click();
    await page.keyboard.type(tool);
    await expect(page.getByText("Matches the sample output")).toBeVisible();
    await drag(page, [1, 1], [2, 2]);
    await expect(page.getByText("sample output")).toHaveCount(0);
    await expect(title(page)).toHaveValue(tool);
  }
  await page.reload();
  await expectDrafts(page, ["Move an item", "Fill", "Rectangle", "Line", "Brush"]);
});

test("a tab goes to its problem's latest draft, and New keeps the problem", async ({ page }) => {
  await visit(page);
  const drawn = new Map();
  for (const [kind, name] of [
    ["Keys", "One"],
    ["Lights", "Two"],
    ["Mixed", "Three"],
  ]) {
    await press(page, kind);
    await press(page, "New");
    await title(page).fill(name);
    await drag(page, [1, 1], [1, 2]);
    drawn.set(kind, [name, await judgeText(page).inputValue()]);
  }
  await press(page, "Keys");
  await expect(button(page, "Undo")).toBeEnabled();
  await page.reload();
  for (const [kind, [name, text]] of drawn) {
    await press(page, kind);
    await expect(title(page)).toHaveValue(name);
    await expect(judgeText(page)).toHaveValue(text);
  }
  await expectDrafts(page, ["Three", "Two", "One"]);
});

test("looking at other problems, modes and cases saves nothing", async ({ page }) => {
  await visit(page);
  await press(page, "Lights");
  await page.reload();
  await press(page, "Jailbreak");
  await expect(judgeText(page)).toHaveValue(example("jailbreak-tour"));
  await drag(page, [0, 0]);
  await drag(page, [1, 1]);
  await expectDrafts(page, []);

  await paste(page, WITH_OUTPUT);
  for (const name of ["Mixed", "Jailbreak", "Steps", "Keys", "Draw"]) await press(page, name);
  await expect(page.getByText("Matches the sample output")).toBeVisible();
  await expectDrafts(page, ["Untitled"]);
});

test("converting makes a new draft", async ({ page }) => {
  const keys = "1\n2 3\naA$\n***\nz\n";
  await visit(page);
  await paste(page, keys);
  await title(page).fill("Mine");
  await unfold(page, "Convert");
  await button(page, "Convert to Jailbreak").dblclick();
  await expect(judgeText(page)).toHaveValue("1\n2 3\n.#$\n***\n");
  await expect(button(page, "Undo")).toBeDisabled();
  await expectDrafts(page, ["Mine", "Mine"]);
  await press(page, "Keys");
  await expect(judgeText(page)).toHaveValue(keys);
});

test("typing never converts: a text of another problem is offered as a new draft", async ({
  page,
}) => {
  await visit(page);
  await paste(page, "1\n1 3\n$.$\n0\n");
  await title(page).fill("Mine");
  await judgeText(page).evaluate((field: HTMLTextAreaElement) => {
    field.focus();
    field.setSelectionRange(7, 11);
  });
  await page.keyboard.insertText("#$");
  await expectAnswer(page, 2);
  await press(page, "Open as Jailbreak");
  await expectAnswer(page, 0);
  await expectDrafts(page, ["Untitled", "Mine"]);
});

test("Undo stays inside one draft", async ({ page }) => {
  await visit(page);
  await press(page, "New");
  await title(page).fill("One");
  await drag(page, [1, 1]);
  for (const [name, begin] of [
    ["Two", () => press(page, "New")],
    ["Three", () => paste(page, TWO_CASES)],
  ] as const) {
    await begin();
    const begun = await judgeText(page).inputValue();
    await title(page).fill(name);
    await drag(page, [1, 2]);
    for (const _ of [1, 2, 3]) await page.keyboard.press("ControlOrMeta+z");
    await expect(judgeText(page)).toHaveValue(begun);
  }
  await page.reload();
  await expectDrafts(page, ["Three", "Two", "One"]);
  await openDraft(page, "One");
  await expect(judgeText(page)).toHaveValue(/^1\n7 7\n\*\.{6}\n/);
});

test("a draft has a name whichever case is on show, and titles follow their cases", async ({
  page,
}) => {
  const expectTitles = async (titles: string[]) => {
    await expect(page.locator(".case-list b")).toHaveCount(titles.length);
    for (const [index, name] of titles.entries()) {
      await page.locator(".case-list button").nth(index).click();
      await expect(title(page)).toHaveValue(name);
    }
  };
  await visit(page);
  await paste(page, THREE_CASES);
  await title(page).fill("A");
  await press(page, "Next case");
  await expectDrafts(page, ["A"]);
  await title(page).fill("B");
  await press(page, "Next case");
  await title(page).fill("C");

  await judgeText(page).selectText();
  await page.keyboard.press("ControlOrMeta+x");
  await page.keyboard.press("ControlOrMeta+v");
  await expect(judgeText(page)).toHaveValue(THREE_CASES);
  await expectTitles(["A", "B", "C"]);

  await judgeText(page).evaluate((field: HTMLTextAreaElement) => {
    field.focus();
    field.setSelectionRange(0, 9);
  });
  await page.keyboard.type("2");
  await page.reload();
  await expectTitles(["B", "C"]);
  await expectDrafts(page, ["B"]);
});

test("Back and Forward go through the drafts shown", async ({ page }) => {
  await visit(page);
  await paste(page, TWO_CASES);
  await press(page, "Next case");
  await press(page, "Examples");
  await page.locator(".example-card").nth(1).dblclick();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  const opened = await judgeText(page).inputValue();
  await page.goBack();
  await expect(judgeText(page)).toHaveValue(TWO_CASES);
  await expectAnswer(page, 2);
  await page.reload();
  await page.goForward();
  await expect(judgeText(page)).toHaveValue(opened);
  await expectDrafts(page, ["Untitled"]);
});

test("a double click deletes a draft, and one that opens a draft paints nothing", async ({
  page,
}) => {
  await visit(page);
  for (const name of ["first", "second", "third"]) {
    await press(page, "New");
    await title(page).fill(name);
  }
  const blank = await judgeText(page).inputValue();
  await press(page, "Drafts");
  await button(page, "Delete first").dblclick({ delay: 60 });
  await page.locator(".draft", { hasText: "second" }).dblclick({ delay: 60 });
  await expect(title(page)).toHaveValue("second");
  await expect(judgeText(page)).toHaveValue(blank);
  await expectDrafts(page, ["third", "second"]);
});

test("three Lights cases are all saved as judge text", async ({ page }) => {
  const inputs = "2 1\n1 1 1 2\n\n3 1\n1 1 2 2\n\n4 1\n1 1 4 4\n";
  await visit(page);
  await paste(page, inputs);
  await expect(page.getByText("Save writes them all")).toBeVisible();
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  expect(readFileSync(await saved.path(), "utf8")).toBe(inputs);
});

test("a paste starts another draft; earlier ones open, and are deleted and restored", async ({
  page,
}) => {
  await visit(page);
  await expectDrafts(page, []);
  await title(page).fill("first");
  await paste(page, TWO_CASES);
  await expectDrafts(page, ["Untitled", "first"]);
  await press(page, "Drafts");
  await press(page, "Delete first");
  await press(page, "Restore");
  await page.locator(".draft", { hasText: "first" }).click();
  await expectAnswer(page, 4);
  await press(page, "Drafts");
  await press(page, "Delete Untitled");
  await expect(button(page, "Restore")).toBeVisible();
  await page.keyboard.press("Escape");
  await expectDrafts(page, ["first"]);
});

test("typing over the judge text loses neither the drawing nor the typing", async ({ page }) => {
  await visit(page);
  await title(page).fill("mine");
  await judgeText(page).selectText();
  await page.keyboard.type("1\n2 2\n$a\n");
  await drag(page, [2, 2]);
  await page.reload();
  await press(page, "Go on with it");
  await expect(judgeText(page)).toBeFocused();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type("A$\n0");
  await expectAnswer(page, 2);
  await expectDrafts(page, ["Untitled", "mine"]);
});

test("Back to a deleted draft says that it is gone", async ({ page }) => {
  await visit(page);
  await title(page).fill("first");
  await press(page, "New");
  await press(page, "Drafts");
  await press(page, "Delete first");
  await expect(button(page, "Restore")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.goBack();
  await expect(page.getByText("That draft has been deleted.")).toBeVisible();
  await expectDrafts(page, []);
});

test("an example keeps its step while another problem is looked at", async ({ page }) => {
  await visit(page);
  await press(page, "Steps");
  await page.getByRole("slider").fill("17");
  await page.locator(".kinds").getByRole("button", { name: "Lights" }).click();
  await expect(page.getByRole("slider")).toHaveValue("0");
  await page.locator(".kinds").getByRole("button", { name: "Keys" }).click();
  await expect(page.getByRole("slider")).toHaveValue("17");
});

test("a draft file keeps titles and cases", async ({ page }) => {
  await visit(page);
  await paste(page, TWO_CASES);
  await title(page).fill("a/b: 탈옥");
  await press(page, "Drafts");
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Save draft file"),
  ]);
  expect(saved.suggestedFilename()).toBe("a-b-탈옥.gridlatch");
  await page.keyboard.press("Escape");
  await press(page, "New");
  await paste(page, readFileSync(await saved.path(), "utf8"));
  await expect(title(page)).toHaveValue("a/b: 탈옥");
  await expect(judgeText(page)).toHaveValue(TWO_CASES);
});
