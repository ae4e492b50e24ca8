import type { Page } from "@playwright/test";
import { button, expect, paste, placement, seeded, test, visit } from "../page.ts";
import { input, report } from "./files.ts";
import { timeEvents, watchLongTasks } from "./timing.ts";

const FRAME_MS = 1000 / 60;
const rows = [];

test.use({ viewport: { width: 1440, height: 900 } });
test.setTimeout(180_000);
test.afterAll(() => report("page", rows));

const solved = (page: Page) => page.locator('#answer[aria-busy="false"]').waitFor();

const notesOn = (page: Page) => page.getByLabel("Notes on the map").locator("li");

async function open(page: Page, name: string, notes = 0) {
  await visit(page);
  await paste(page, notes > 0 ? withNotes(input(name), notes) : input(name));
  await solved(page);
  await expect(notesOn(page)).toHaveCount(notes);
  await page.waitForTimeout(1000);
}

/** Short strokes all over the map, each event in a frame of its own, as `timeEvents` needs. */
async function scribble(page: Page, side: number, strokes: number) {
  const { x, y, left, top, cell } = await placement(page);
  const moveTo = async (down: number, across: number) => {
    await page.mouse.move(x + left + across * side * cell, y + top + down * side * cell);
    await placement(page);
  };
  for (let stroke = 1; stroke <= strokes; stroke++) {
    const [down, across] = [0.1 + ((stroke * 0.618) % 0.6), 0.1 + ((stroke * 0.414) % 0.6)];
    await moveTo(down, across);
    await page.mouse.down();
    await placement(page);
    for (let step = 1; step <= 4; step++) await moveTo(down + step / 50, across + step / 30);
    await page.mouse.up();
    await placement(page);
  }
}

/** Arrows, labels and boxes all over a map of 100×100, each with a text. */
function withNotes(text: string, count: number) {
  const random = seeded(1);
  const notes = Array.from({ length: count }, (_, index) => {
    const [row, col] = [random(), random()].map((share) => 1 + Math.floor(share * 90));
    const shape = [
      `arrow ${row} ${col} ${row} ${col + 6} ${row + 8} ${col + 6}`,
      `label ${row} ${col}`,
      `box ${row} ${col} ${row + 4} ${col + 6}`,
    ][index % 3];
    const hue = ["red", "blue", "green", "purple"][index % 4];
    return `note 1 ${shape} "${index % 2 ? "note" : "메모"} ${index}" ${hue} numbered\n`;
  });
  return `gridlatch draft 2\nkind keys\ncases 1\nshown 1\n${notes.join("")}text\n${text}end\n`;
}

async function timeStrokes(page: Page, what: string, side = 100) {
  const timer = await timeEvents(page, "pointerdown", "pointermove", "pointerup");
  await scribble(page, side, 20);
  const times = (await timer.settled()).sort((a, b) => a - b);
  rows.push({ what, ms: times[Math.floor(0.95 * times.length)], limit: FRAME_MS });
}

for (const [name, file, notes] of [
  ["Keys", "keys-100", 0],
  ["Keys with 200 notes", "keys-100", 200],
  ["Jailbreak", "jailbreak-100", 0],
  ["Lights with 20,000 switches", "lights-100", 0],
] as const) {
  test(`strokes on ${name}`, async ({ page }) => {
    await open(page, file, notes);
    await timeStrokes(page, `Stroke to overlay, 95th percentile, 100×100: ${name}`);
  });
}

test("strokes on Maze", async ({ page }) => {
  await open(page, "maze-50");
  await timeStrokes(page, "Stroke to walk, 95th percentile, 50×50: Maze with six keys", 50);
  await expect(page.locator(".legs button")).toHaveCount(7);
});

test("a search to the end of its budget", async ({ page }) => {
  await visit(page);
  const longestTask = await watchLongTasks(page);
  await paste(page, input("vault-hard"));
  await expect(page.locator("#answer")).toContainText("limit of", { timeout: 150_000 });
  const what = "Longest task while a Vault is searched to the end of its budget";
  rows.push({ what, ms: await longestTask(), limit: 100 });
});

test("arrows among notes", async ({ page }) => {
  await open(page, "keys-100", 180);
  await button(page, "Notes").click();
  await button(page, "Arrow").waitFor();
  await timeStrokes(page, "Drawing the last 20 of 200 notes, 95th percentile, 100×100");
  await expect(notesOn(page)).toHaveCount(200);
});

for (const [name, file] of [
  ["Keys", "keys-1000"],
  ["Jailbreak", "jailbreak-1000"],
  ["Lights with a million switches", "lights"],
]) {
  test(`long tasks on ${name}`, async ({ page }) => {
    await open(page, file);
    await page.waitForTimeout(2000);
    const longestTask = await watchLongTasks(page);
    await scribble(page, 1000, 4);
    await page.keyboard.down("Control");
    for (let notch = 0; notch < 20; notch++) {
      await page.mouse.wheel(0, -30);
      await placement(page);
    }
    await page.keyboard.up("Control");
    const zoomed = await placement(page);
    expect(zoomed.cell).toBeGreaterThan(8);
    await page.mouse.down({ button: "middle" });
    await page.mouse.move(zoomed.x + 50, zoomed.y + 50, { steps: 10 });
    await page.mouse.up({ button: "middle" });
    expect((await placement(page)).left).not.toBe(zoomed.left);
    // What follows a stroke counts too: solving it, and saving the draft.
    await solved(page);
    await page.waitForTimeout(3000);
    const ms = await longestTask();
    rows.push({
      what: `Longest task in drawing, zooming and panning, 1,000×1,000: ${name}`,
      ms,
      limit: 100,
    });
  });
}

test("eight prisoners", async ({ page }) => {
  await visit(page);
  const timer = await timeEvents(page, "paste");
  await paste(page, input("prisoners-8"));
  const [ms] = await timer.settled();
  await expect(button(page, "Jailbreak")).toHaveAttribute("aria-pressed", "true");
  rows.push({ what: "Paste to overlay, 8 prisoners on 100×100", ms, limit: 500 });
});

test("seeking", async ({ page }) => {
  let ms = 0;
  for (const file of ["keys-100", "jailbreak-100", "lights-100"]) {
    await open(page, file);
    await button(page, "Steps").click();
    const picker = page.getByRole("combobox", { name: "Algorithm" });
    const scrubber = page.getByRole("slider");
    await picker.waitFor();
    const timer = await timeEvents(page, "input");
    for (let index = 0; index < (await picker.locator("option").count()); index++) {
      await picker.selectOption({ index });
      const skipped = (await timer.settled()).length;
      const last = Number(await scrubber.getAttribute("max"));
      // The far jump first, and then backwards, which is the dear direction.
      for (const part of [1, 0.83, 0.51, 0.17, 0]) {
        await scrubber.fill(String(Math.round(part * last)));
        await timer.settled();
      }
      ms = Math.max(ms, ...(await timer.settled()).slice(skipped));
    }
  }
  rows.push({ what: "Slowest seek, every algorithm, the judges' largest sizes", ms, limit: 50 });
});
