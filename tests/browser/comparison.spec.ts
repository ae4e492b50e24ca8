import type { Page } from "@playwright/test";
import { button, example, expect, paste, press, test, visit } from "./page.ts";

const choose = (page: Page, side: string, label: string) =>
  page.getByRole("combobox", { name: `${side} algorithm` }).selectOption({ label });

async function open(page: Page, id: string) {
  await paste(page, example(id));
  await press(page, "Compare");
}

const MISTAKES = [
  ["keys-forgotten-door", "Never returning to a door", 1, 0],
  ["keys-missed-entrance", "Missing entrances on the border", 1, 0],
  ["keys-recount", "Counting a document again", 1, 2],
  ["lights-count-visited", "Counting rooms visited", 2, 1],
  ["lights-late-light", "Missing a room lit later", 4, 3],
  ["jailbreak-plain-queue", "A plain queue", 0, 1],
  ["jailbreak-separate-escapes", "Adding separate escapes", 1, 2],
  ["jailbreak-door-thrice", "Not taking 2 off at a door", 2, 3],
  ["jailbreak-unreached-sum", "Adding the unreached -1", 0, -3],
] as const;

test("each mistake goes wrong beside the best algorithm on its map", async ({ page }) => {
  await visit(page);
  for (const [id, title, right, wrong] of MISTAKES) {
    await open(page, id);
    await choose(page, "Right", `Wrong: ${title}`);
    await expect(page.locator(".printed")).toHaveText([String(right), String(wrong)]);
    await expect(page.locator(".differences")).toContainText("They end up differing on");
    await expect(page.locator(".outcome .wrong-label")).toHaveCount(1);
  }
});

test("the cells that differ are marked at the end, on both maps", async ({ page }) => {
  await visit(page);
  await open(page, "lights-late-light");
  await choose(page, "Left", "Wrong: Missing a room lit later");
  await choose(page, "Right", "Search again and again");
  await expect(page.locator(".visited")).toHaveText(["2", "10"]);
  await expect(page.locator(".differences")).toHaveText("They end up differing on 2 cells.");
  await expect(page.locator(".legend")).toContainText("differs");

  await page.getByRole("slider").press("Home");
  await press(page, "Next event");
  await expect(page.locator(".side .sentence")).toHaveText([
    "A switch in (1,1) lights (1,2).",
    "A switch in (1,1) lights (1,2).",
  ]);
  await expect(page.locator(".legend")).not.toContainText("differs");
});

test("two right algorithms agree, and their maps zoom together", async ({ page }) => {
  await visit(page);
  await open(page, "keys-tour");
  await expect(page.locator(".differences")).toHaveText(
    "They end up agreeing on every cell of the map.",
  );
  const maps = page.locator(".side canvas[data-cell]");
  const fitted = await maps.last().getAttribute("data-cell");
  await button(page, "Zoom in").first().click();
  await expect(maps.last()).not.toHaveAttribute("data-cell", String(fitted));
  await expect(maps.first()).toHaveAttribute(
    "data-cell",
    String(await maps.last().getAttribute("data-cell")),
  );

  await press(page, "Step through it: Restart at each key");
  await expect(page.locator(".narration-head")).toContainText("Restart at each key");
});

test("a cell that would look the same on both sides shows how it differs", async ({ page }) => {
  await visit(page);
  await open(page, "keys-recount");
  await choose(page, "Left", "Restart at each key");
  await choose(page, "Right", "Wrong: Counting a document again");
  const fates = page.getByRole("region", { name: "How the cells differ" });
  await expect(fates.getByRole("cell")).toHaveText(["counted once", "counted 2 times"]);
  const pictures = () =>
    page
      .locator(".side canvas[data-cell]")
      .evaluateAll((maps: HTMLCanvasElement[]) => new Set(maps.map((it) => it.toDataURL())).size);
  await expect.poll(pictures).toBe(2);
  await choose(page, "Left", "Wrong: Counting a document again");
  await expect(fates).toHaveCount(0);
  await expect.poll(pictures).toBe(1);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 } });

  test("the cells are large enough for their numbers, and no sentence is cut", async ({ page }) => {
    await visit(page);
    await open(page, "jailbreak-tour");
    const maps = page.locator(".side canvas[data-cell]");
    await expect(maps).toHaveCount(2);
    for (const map of await maps.all()) {
      expect(Number(await map.getAttribute("data-cell"))).toBeGreaterThanOrEqual(16);
    }
    await page.getByRole("slider").fill("3");
    for (const sentence of await page.locator(".side .sentence").all()) {
      await expect(sentence).toContainText("gets distance");
      expect(await sentence.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
    }
  });
});
