/** The search over (cell, keys): one small map for each set of keys. */

import type { Locator, Page } from "@playwright/test";
import {
  button,
  colourAt,
  expect,
  expectAccessible,
  PHONE,
  paste,
  press,
  type Scope,
  visit,
} from "./page.ts";
import { choose, decode, offered, previewed, saved, share, test, tick } from "./sharing.ts";

const maze = (rows: string[]) => `${rows.length} ${rows[0].length}\n${rows.join("\n")}\n`;
const TWO_KEYS = maze(["a.0.b", "##A##", "1B.##"]);

/** Open floor with no exit, so that every set of these keys is reached. */
function field(side: number, keys: string) {
  const rows = Array.from({ length: side }, () => ".".repeat(side));
  rows[0] = `0.${[...keys].join(".")}`.padEnd(side, ".");
  return maze(rows);
}

const list = (scope: Scope) => scope.getByRole("list", { name: "A map for each set of keys" });
const maps = (scope: Scope) => list(scope).getByRole("button");
const heading = (scope: Scope) => scope.locator(".slice-heading p");
const sentence = (page: Page) => page.locator(".narration .sentence");
const scrubber = (scope: Scope) => scope.getByRole("slider", { name: "Step" });
const pixels = (map: Locator) =>
  map.locator("canvas").evaluate(async (canvas: HTMLCanvasElement) => {
    await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
    return canvas.toDataURL();
  });

async function open(page: Page, text: string) {
  await visit(page);
  await paste(page, text);
  await press(page, "Steps");
  await expect(page.locator(".deck, .panel .callout").first()).toBeVisible();
}

test("a small map appears with each set of keys, and the main map follows", async ({ page }) => {
  await open(page, TWO_KEYS);
  await expect(maps(page)).toHaveText(["no keys"]);
  await press(page, "Next event");
  await expect(sentence(page)).toHaveText("Pick up key a at (1,1). A new map begins, for key a.");
  await expect(maps(page)).toHaveText(["no keys", "a"]);
  await expect(maps(page).last()).toHaveAccessibleName(
    "Map for a: 1 cell reached, 1 in the queue.",
  );
  await expect(page.locator(".queue li")).toHaveText(["(1,4)[no keys]1", "(1,1)a[a]2"]);
  await expect(heading(page)).toHaveText("Map for no keys");

  await scrubber(page).fill("10");
  await expect(sentence(page)).toHaveText("Take (1,1) with key a, at distance 2.");
  await expect(heading(page)).toHaveText("Map for a");
  await expect(list(page).locator("[aria-current]")).toHaveText("a");
  await expectAccessible(page);

  const early = await pixels(maps(page).nth(1));
  await scrubber(page).press("End");
  await expect(maps(page)).toHaveText(["no keys", "a", "b", "a b"]);
  await expect(heading(page)).toHaveText("All sets of keys");
  expect(await pixels(maps(page).nth(1))).not.toBe(early);
  await scrubber(page).fill("10");
  await expect(maps(page)).toHaveText(["no keys", "a", "b"]);
  await expect.poll(() => pixels(maps(page).nth(1))).toBe(early);
});

test("a small map that is picked stays on the main map", async ({ page }) => {
  await open(page, TWO_KEYS);
  await scrubber(page).fill("10");
  const unvisited = await colourAt(page, [1, 4]);
  await maps(page).first().click();
  await press(page, "Step forward");
  await expect(heading(page)).toHaveText("Map for no keys");
  await expect(maps(page).first()).toHaveAttribute("aria-pressed", "true");
  expect(await colourAt(page, [1, 4])).not.toBe(unvisited);
  await press(page, "Unpin");
  await expect(heading(page)).toHaveText("Map for a");
  await expect(maps(page).nth(1)).not.toHaveAttribute("aria-pressed", "true");
});

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`on a ${device}`, () => {
    test.use(options);
    test("nothing moves as 64 maps appear", async ({ page }) => {
      await open(page, field(50, "abcdef"));
      const places = () =>
        page.evaluate(() =>
          [...document.querySelectorAll("#board, .small-maps, .small-maps li, .transport")].map(
            (it) => [it.getBoundingClientRect().x, it.getBoundingClientRect().y + scrollY],
          ),
        );
      await pixels(maps(page).first());
      const before = await places();
      await scrubber(page).press("End");
      await expect(maps(page)).toHaveCount(64);
      await expect(sentence(page)).toContainText("the answer is -1");
      expect(await places()).toEqual(before);
      expect(await page.evaluate(() => document.body.scrollWidth <= innerWidth)).toBe(true);
    });
  });
}

test("too many sets of keys, and several walkers, each say why", async ({ page }) => {
  await open(page, field(20, "abcdefgh"));
  await scrubber(page).press("End");
  await expect(sentence(page)).toContainText("cut at the limit of 128 sets of keys");
  await open(page, "@.a#\n#.@b\n");
  await expect(page.locator(".panel .callout")).toContainText("With several walkers");
});

test("a mistake is compared by the distances of its cells", async ({ page }) => {
  await open(page, maze(["0..A1", "#.###", "#a###"]));
  await page.locator(".steps-choice").getByRole("button", { name: "Compare" }).click();
  await expect(page.locator(".figures .printed")).toHaveText(["8", "-1"]);
  await expect(page.locator(".figures").getByText("states visited")).toHaveCount(2);
  await expect(page.getByText("They end up differing on 2 cells.")).toBeVisible();
});

test("Share pictures the small maps, still and moving", async ({ page }) => {
  await open(page, TWO_KEYS);
  await press(page, "Next event");
  await share(page, "GitHub");
  const alt = async () => {
    await previewed(page);
    return offered(page, "Alt text");
  };
  await page.getByRole("dialog").locator("summary", { hasText: "Alt text" }).click();
  await expect.poll(alt).toContain("Map for a: 1 cell reached");
  await tick(page, "A map for each set of keys", false);
  await expect.poll(alt).not.toContain("Map for a:");
  await choose(page, "Panels");
  await expect.poll(alt).toContain("Map for a b:");

  await choose(page, "Steps");
  await tick(page, "A map for each set of keys", true);
  await choose(page, "GIF", "Make the GIF");
  const { download, bytes } = await saved(page, "Save GIF");
  expect(download.suggestedFilename()).toContain("key-sets-maps-steps-0-");
  expect((await decode(page, bytes, "image/gif", [])).frameCount).toBeGreaterThan(10);
});

test("a live figure has the small maps, framed or as an element", async ({ page, blog }) => {
  await open(page, TWO_KEYS);
  await press(page, "Next event");
  await share(page, "My own site");
  const frame = await offered(page, "HTML");
  await choose(page, "Element");
  await page.goto(blog(frame + (await offered(page, "HTML"))));
  for (const figure of [page.frameLocator("iframe"), page.locator("gridlatch-puzzle")]) {
    await expect(maps(figure)).toHaveText(["no keys", "a"]);
    await maps(figure).last().click();
    await expect(heading(figure)).toHaveText("Map for a");
    await expect(button(figure, "Unpin")).toBeVisible();
  }

  // In a low frame they give way to the main map.
  await page.locator("iframe").evaluate((it) => it.setAttribute("height", "320"));
  await expect(list(page.frameLocator("iframe"))).toBeHidden();
  const main = await page.frameLocator("iframe").locator("#board").boundingBox();
  expect(main.height).toBeGreaterThan(120);
});
