/** A frame starts with a lean wasm, and loads the full one for a problem that it lacks. */

import type { Page } from "@playwright/test";
import { example, expect, expectAnswer, press, visit } from "./page.ts";
import { fragmentOf, test } from "./sharing.ts";

const KEYS = "1\n3 3\n*A*\n*$*\n**a\n0\n";
const MAZE_MOVES = 53;
const FULL_WASM = "**/element_bg*.wasm";

const alert = (page: Page) => page.getByRole("alert");
const map = (page: Page) => page.locator("#board[data-cell]");

async function fragments(page: Page) {
  const keys = await fragmentOf(page, KEYS);
  const maze = await fragmentOf(page, example("maze-tour"));
  await page.goto("about:blank");
  return { keys, maze };
}

/** Without a reload. */
const goTo = (page: Page, fragment: string) =>
  page.evaluate((fragment) => {
    location.hash = fragment;
  }, fragment);

test("the full wasm is fetched once, and only for a link that needs it", async ({ page }) => {
  const { keys, maze } = await fragments(page);
  const fetched: string[] = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && fetched.push(request.url()));
  await visit(page, `./embed.html${keys}`);
  await expectAnswer(page, 1);
  expect(fetched).toHaveLength(1);

  for (let round = 0; round < 2; round++) {
    await goTo(page, maze);
    await expectAnswer(page, MAZE_MOVES);
    await expect(map(page)).toBeVisible();
    await goTo(page, keys);
    await expectAnswer(page, 1);
  }
  expect(fetched).toHaveLength(2);
});

for (const files of ["**/assets/full-*.js", FULL_WASM]) {
  test(`a failed load of ${files} is retried in place`, async ({ page }) => {
    const { maze } = await fragments(page);
    await page.route(files, (route) => route.abort());
    await page.goto(`./embed.html${maze}`);
    await expect(alert(page)).toContainText("could not be loaded");
    await page.unrouteAll();
    await press(page, "Try again");
    await expectAnswer(page, MAZE_MOVES);
    await expect(alert(page)).toHaveCount(0);
  });
}

test("a load that outlasts its link leaves the next figure alone", async ({ page }) => {
  const { keys, maze } = await fragments(page);
  let letThrough: () => void;
  const isLetThrough = new Promise<void>((resolve) => {
    letThrough = resolve;
  });
  await page.route(FULL_WASM, (route) => isLetThrough.then(() => route.continue()));
  await Promise.all([page.waitForRequest(FULL_WASM), page.goto(`./embed.html${maze}`)]);
  await expect(page.getByRole("status")).toHaveText("Loading…");
  await goTo(page, keys);
  await expectAnswer(page, 1);

  await Promise.all([page.waitForEvent("requestfinished"), letThrough()]);
  await page.getByRole("slider").fill("3");
  await expect(map(page)).toBeVisible();
  await expectAnswer(page, 1);
  await goTo(page, maze);
  await expectAnswer(page, MAZE_MOVES);
});
