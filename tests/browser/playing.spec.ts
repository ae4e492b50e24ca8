import type { Page } from "@playwright/test";
import {
  type Cell,
  centreOf,
  drag,
  expect,
  expectAnswer,
  judgeText,
  paste,
  press,
  pressKeys,
  test,
  visit,
} from "./page.ts";

const report = (page: Page) => page.locator(".deck").getByRole("status");
const score = (page: Page) => page.locator(".scoreboard .score");

async function open(page: Page, text: string) {
  await visit(page);
  await paste(page, text);
  await press(page, "Play");
  await expect(score(page)).toBeVisible();
}

const DOOR_FIRST = "1\n3 3\n*A*\n*$*\n**a\n0\n";

test("Keys is played on a copy with the answer hidden", async ({ page }) => {
  await open(page, DOOR_FIRST);
  await expect(page.locator("#answer")).not.toHaveAttribute("data-value");
  await pressKeys(page, "ArrowRight ArrowRight ArrowDown");
  await expect(report(page)).toHaveText("Door A needs key a.");
  await press(page, "Check my score");
  await expect(report(page)).toHaveText("You collected 0 documents. The best is 1.");

  await drag(page, [3, 3]);
  await press(page, "Ask");
  await press(page, "Play");
  await expect(report(page)).toHaveText("You are at (3,3). You found key a.");
  await drag(page, [2, 2]);
  await expect(report(page)).toHaveText("You collected 1 document. Nobody can do better!");
  await pressKeys(page, "Control+z");
  await expect(score(page)).toHaveText("0");
  await expect(page.locator(".letters li")).toHaveText(["a"]);
  await press(page, "Restart");
  await expect(page.locator(".letters li")).toHaveText(["none"]);

  await press(page, "Check my score");
  await press(page, "See the solution");
  await expectAnswer(page, 1);
  await expect(judgeText(page)).toHaveValue(DOOR_FIRST);
});

test("walking presses the switches of Lights", async ({ page }) => {
  await open(page, "2 3\n1 1 1 2\n1 2 2 1\n2 1 2 2\n");
  await pressKeys(page, "ArrowDown");
  await expect(report(page)).toHaveText("(2,1) is dark.");
  await pressKeys(page, "ArrowRight ArrowLeft");
  await expect(score(page)).toHaveText("3");
  await pressKeys(page, "ArrowDown");
  await expect(report(page)).toHaveText("You lit 4 rooms. Nobody can do better!");
  await press(page, "Undo");
  await expect(score(page)).toHaveText("3");
});

test("the keyboard alone opens Jailbreak's doors", async ({ page }) => {
  await open(page, "1\n3 4\n*#**\n*$$*\n****\n");
  await pressKeys(page, "ArrowUp");
  await expect(report(page)).toHaveText("(1,2) is a closed door.");
  await pressKeys(page, "Enter");
  await expect(report(page)).toHaveText("You opened 1 door. Nobody can do better!");
});

test("a best score of 0 is announced", async ({ page }) => {
  await open(page, "1\n3 4\n*.**\n*$$#\n****\n");
  await expect(report(page)).toHaveText("No door needs opening. Nobody can do better!");
  await drag(page, [2, 4]);
  await expect(report(page)).toHaveText("Everybody is out. Can it be done with fewer doors?");
  await paste(page, "1\n3 3\n*A*\n*$*\n***\n0\n");
  await press(page, "Play");
  await expect(report(page)).toHaveText("No document can be collected. Nobody can do better!");
});

test("Ctrl+Z takes back a turn with Caps Lock on", async ({ page }) => {
  await open(page, DOOR_FIRST);
  await drag(page, [3, 3]);
  await page.locator("#board").dispatchEvent("keydown", { key: "Z", code: "KeyZ", ctrlKey: true });
  await expect(report(page)).toHaveText("You took that back.");
});

test("the address of a game opens as a challenge", async ({ page, browser }) => {
  await open(page, DOOR_FIRST);
  const reader = await browser.newPage();
  await expect(async () => {
    await reader.goto("about:blank");
    await visit(reader, page.url());
    await expect(score(reader)).toHaveText("0", { timeout: 1000 });
  }).toPass();
  await expect(reader.locator("#answer")).toContainText("hidden");
  await reader.close();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("a finger chooses doors", async ({ page }) => {
    const tap = async (cell: Cell) => {
      const { x, y } = await centreOf(page, cell);
      await page.touchscreen.tap(x, y);
    };
    await open(page, "1\n3 5\n*#*#*\n*$.$*\n*****\n");
    await tap([1, 2]);
    await tap([1, 4]);
    await expect(report(page)).toHaveText("Everybody is out. Can it be done with fewer doors?");
    await tap([1, 2]);
    await expect(report(page)).toHaveText("You opened 1 door. Nobody can do better!");
  });
});
