import type { Page } from "@playwright/test";
import { colourAt, drag, expect, paste, press, test, visit } from "./page.ts";

const reasons = (page: Page) =>
  page.getByRole("list", { name: "Explanation" }).getByRole("listitem");

async function open(page: Page, text: string) {
  await visit(page);
  await paste(page, text);
  await press(page, "Ask");
  await expect(page.locator(".panel")).toContainText("Pick a cell");
}

test("a click follows the doors to the missing key, in either language", async ({ page }) => {
  await open(page, "1\n3 5\n*B*C*\n*$*b*\n*****\n0\n");
  await drag(page, [2, 2]);
  await expect(reasons(page)).toHaveText([
    "(2,2) is behind door B at (1,2).",
    "The only key b is at (2,4).",
    "(2,4) is behind door C at (1,4).",
    "There is no key c.",
  ]);
  await press(page, "한국어");
  await expect(page.locator(".reasons li").last()).toHaveText("c 열쇠는 어디에도 없습니다.");
});

test("the route to a cell is drawn on the map", async ({ page }) => {
  await open(page, "1\n3 5\n*****\n...$*\n*****\n0\n");
  const onRoute = () => colourAt(page, [2, 2], [0.5, 0.25]);
  const before = await onRoute();
  await drag(page, [2, 4]);
  await expect(reasons(page)).toHaveText([
    "(2,4) is reached by the route shown: 4 moves from outside.",
  ]);
  expect(await onRoute()).not.toBe(before);
});

test("the keyboard asks about a dark room, and a cycle is named", async ({ page }) => {
  await open(page, "2 2\n1 2 2 1\n2 1 1 2\n");
  await page.locator("#board").press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(reasons(page).first()).toHaveText("(1,2) is dark.");
  await expect(reasons(page).last()).toContainText("That is a cycle");
  await page.keyboard.press("Escape");
  await expect(reasons(page)).toHaveCount(0);
});

test("a cell of Jailbreak gives its three distances", async ({ page }) => {
  await open(page, "1\n3 5\n**#**\n*$#$*\n*****\n");
  await drag(page, [1, 3]);
  await expect(reasons(page)).toHaveText([
    "From outside: 1 door.",
    "From prisoner 1 at (2,2): 2 doors.",
    "From prisoner 2 at (2,4): 2 doors.",
    /^Meeting here costs 5 − 2 = 3.* The cheapest cell costs 2\.$/,
  ]);
});
