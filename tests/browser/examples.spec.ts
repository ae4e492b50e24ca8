import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  button,
  cases,
  example,
  expect,
  expectAccessible,
  expectAnswer,
  judgeText,
  press,
  test,
  visit,
} from "./page.ts";

test("the gallery has drawn examples of every kind, and opens one by keyboard", async ({
  page,
}) => {
  await visit(page);
  await button(page, "Examples").press("Enter");
  const dialog = page.getByRole("dialog");
  for (const kind of ["Mixed", "Jailbreak", "Keys", "Lights"]) {
    await button(dialog, kind).press("Enter");
    const pictures = await dialog.locator("img").all();
    expect(pictures.length).toBeGreaterThanOrEqual(4);
    for (const picture of pictures) await picture.evaluate((it: HTMLImageElement) => it.decode());
  }
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Back and forth" }).press("Enter");
  await expect(dialog).toHaveCount(0);
  await expectAnswer(page, 8);
  await expect(judgeText(page)).toHaveValue(example("lights-back-and-forth"));
});

test("a seed gives the map that it gives natively", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page);
  const dialog = page.getByRole("dialog");
  for (const [kind, style, name = style] of [
    ["Keys", "Rooms"],
    ["Jailbreak", "Winding", "maze"],
    ["Mixed", "Caves"],
    ["Lights", "Noise"],
  ] as const) {
    await press(page, "Examples");
    await press(dialog, kind);
    await press(page, "Random map");
    await press(page, style);
    await dialog.getByLabel(/^Rows|^Rooms a side/).fill("9");
    if (kind !== "Lights") await dialog.getByLabel("Columns").fill("9");
    await dialog.getByLabel("Seed").fill("42");
    await dialog.getByLabel("Density").fill("70");
    if (kind === "Keys") await expectAccessible(page);
    await press(page, "Open this map");
    const frozen = join(cases, "generated", `${kind}-${name}.txt`.toLowerCase());
    await expect(judgeText(page)).toHaveValue(readFileSync(frozen, "utf8"));
  }
});

test("a mistake's map opens beside the right algorithm, by touch", async ({ browser }) => {
  const page = await browser.newPage({ hasTouch: true, viewport: { width: 360, height: 740 } });
  await visit(page);
  await button(page, "Examples").tap();
  await page.getByRole("button", { name: "One document, counted twice" }).tap();
  await expectAnswer(page, 1);
  await expect(button(page, "Compare")).toHaveAttribute("aria-pressed", "true");
  await expect(
    page.locator("option:checked", { hasText: "Counting a document again" }),
  ).toHaveCount(1);
  await page.close();
});
