import { button, example, expect, paste } from "./page.ts";
import {
  AWKWARD,
  choose,
  decode,
  dialog,
  offered,
  openPuzzle,
  previewed,
  saved,
  share,
  test,
  tick,
} from "./sharing.ts";

const WALL = [0x56, 0x60, 0x74];
const FLOOR = [0xff, 0xff, 0xff];
const REACHED = [0xdb, 0xe8, 0xfd];
const DARK = [0x1c, 0x21, 0x40];
const LIT = [0xff, 0xf8, 0xdc];
const LIT_AND_REACHED = [0xff, 0xdf, 0x7e];

/** Of 7×7 rooms, (1,2) is lit and reached, and (7,7) only lit. */
const LIGHTS = "7 2\n1 1 1 2\n1 2 7 7\n";
const KEYS = "1\n3 7\n*.*****\n*.$*..*\n*******\n0\n";

/** A spot near the left edge of a cell, for a map of `columns` that has `outside` cells around it. */
function spot([row, col]: number[], columns: number, outside: number, ruler = 22, cell = 56) {
  const width = (columns + 2 * outside) * cell + 2 * ruler;
  return [col - 0.94, row - 0.5].map((cells) => (ruler + (outside + cells) * cell) / width);
}

/** A GIF has 256 colours, so its own are near the true ones. */
function expectNear(found: number[][], expected: number[][]) {
  const errors = found.flat().map((channel, at) => Math.abs(channel - expected.flat()[at]));
  expect(Math.max(...errors), JSON.stringify(found)).toBeLessThan(6);
}

/** Rooms with doors and keys, all in reach. */
function rooms(side: number) {
  const tile = (row: number, col: number) => {
    if (row % 5 === 2 && col % 5 === 2) return "abcd$"[((row + 2 * col + (row / 5) * 7) % 5) | 0];
    if (row % 5 < 4 && col % 5 < 4) return ".";
    return row % 5 === 1 || col % 5 === 1 ? "ABCD"[(row + col) % 4] : "*";
  };
  const line = (row: number) => Array.from({ length: side }, (_, col) => tile(row, col)).join("");
  return `1\n${side} ${side}\n${Array.from({ length: side }, (_, row) => line(row)).join("\n")}\n0\n`;
}

test("the PNG shows the solved map at 2×, saved and copied alike", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openPuzzle(page, KEYS, "열쇠: 첫 번째 / 예제");
  await share(page, "velog");
  const spots = [
    [1, 1],
    [2, 2],
    [2, 5],
  ].map((cell) => spot(cell, 7, 0.6));
  const { bytes, download } = await saved(page, "Save PNG");
  expect(download.suggestedFilename()).toMatch(/^열쇠-첫-번째-예제-solution-\w{5}\.png$/);
  const [full] = (await decode(page, bytes, "image/png", spots)).frames;
  expect(full.colours).toEqual([WALL, REACHED, FLOOR]);
  expect(full.width).toBe(2 * Number(await (await previewed(page)).getAttribute("width")));

  await choose(page, "Copy the picture");
  await expect(button(page, "Copied")).toBeVisible();
  const copied = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return [...new Uint8Array(await (await item.getType("image/png")).arrayBuffer())];
  });
  expect((await decode(page, Buffer.from(copied), "image/png", spots)).frames).toEqual([full]);

  await choose(page, "Challenge");
  await tick(page, "Legend", false);
  const challenge = await saved(page, "Save PNG");
  const [bare] = (await decode(page, challenge.bytes, "image/png", spots)).frames;
  expect(bare.colours).toEqual([WALL, FLOOR, FLOOR]);
  expect(bare.height).toBeLessThan(full.height);
});

test("Hangul in a caption is drawn as letters, and not as one box for all", async ({ page }) => {
  await openPuzzle(page, KEYS);
  await share(page, "Naver");
  const pictures = new Set();
  for (const caption of ["열쇠", "탈옥"]) {
    await dialog(page).getByRole("textbox", { name: "Caption" }).fill(caption);
    pictures.add((await saved(page, "Save PNG")).bytes.toString("base64"));
  }
  expect(pictures.size).toBe(2);

  // The caption lasts as long as the puzzle.
  const reopened = async (text?: string) => {
    await page.keyboard.press("Escape");
    if (text) await paste(page, text);
    await share(page);
    return offered(page, "Caption");
  };
  expect([await reopened(), await reopened(LIGHTS)]).toEqual(["탈옥", ""]);
});

test("the SVG keeps any caption as text inside the picture, and labels a mistake", async ({
  page,
}) => {
  await openPuzzle(page, KEYS);
  await share(page, "GitHub", "SVG", "Steps");
  const caption = `${AWKWARD} \u0007 ${"가나다라마바사".repeat(6)} ${"W".repeat(50)}`;
  await dialog(page).getByRole("textbox", { name: "Caption" }).fill(caption);
  await dialog(page).getByRole("combobox").selectOption("Wrong: Never returning to a door");
  await tick(page, "Narration", false);
  const { download } = await saved(page, "Save SVG");
  const file = test.info().outputPath("picture.svg");
  await download.saveAs(file);

  await page.goto(`file://${file}`);
  await expect(page.locator("parsererror, img, script")).toHaveCount(0);
  const lines = await page.locator("svg > text").evaluateAll((all: SVGTextElement[]) =>
    all.map((line) => {
      const [{ x, width }, sheet] = [line.getBBox(), line.ownerSVGElement.width.baseVal.value];
      return { text: line.textContent, fits: x >= 0 && x + width <= sheet };
    }),
  );
  expect(lines.filter((line) => !line.fits)).toEqual([]);
  const written = lines.map((line) => line.text).join("");
  expect(written).toContain("Wrong: Never returning to a door");
  expect(written.replaceAll(" ", "")).toContain(caption.replaceAll(" ", "").replace("\u0007", ""));
});

test("a challenge's pictures have their wires, and give nothing away", async ({ page }) => {
  const switches = Array.from({ length: 32 }, (_, at) => `1 1 ${2 + (at >> 3)} ${1 + (at % 8)}`);
  await openPuzzle(page, `8 32\n${switches.join("\n")}\n`);
  await page.setViewportSize({ width: 360, height: 740 });
  await share(page, "GitHub", "SVG");
  await expect(dialog(page).getByRole("button", { name: "Challenge" })).toBeInViewport();
  await choose(page, "Challenge");
  const wired = String((await saved(page, "Save SVG")).bytes);
  expect(wired).toContain("lit at the start");
  expect(wired).not.toMatch(/not (drawn|reached|pressed)/);
  await tick(page, "Wires", false);
  await expect(dialog(page)).toContainText("The wires are left out");
  const bare = String((await saved(page, "Save SVG")).bytes);
  expect(bare).toContain("The wires of 32 switches are not drawn.");
  expect(bare.length).toBeLessThan(wired.length);

  await choose(page, "Picture");
  await expect(button(page, "Copy the link")).toBeVisible();
  const unsolved = await (await previewed(page)).getAttribute("src");
  await choose(page, "GIF");
  await expect(await previewed(page)).toHaveAttribute("src", unsolved);
  await expect(dialog(page)).not.toContainText("steps are skipped");
});

test("the GIF plays the search, or a range of it, with its narration", async ({ page }) => {
  await openPuzzle(page, LIGHTS);
  await share(page, "velog", "GIF");
  const last = Number(await dialog(page).getByLabel("To step").inputValue());
  const spots = [
    [1, 2],
    [7, 7],
    [4, 4],
  ].map((cell) => spot(cell, 7, 0));
  const make = async () => {
    await choose(page, "Make the GIF");
    return decode(page, (await saved(page, "Save GIF")).bytes, "image/gif", spots);
  };

  const { frames, loops } = await make();
  expect([frames.length, loops]).toEqual([last + 1, true]);
  expectNear(frames[0].colours, [DARK, DARK, DARK]);
  expectNear(frames[last].colours, [LIT_AND_REACHED, LIT, DARK]);
  expect(new Set(frames.map((frame) => frame.words)).size).toBe(frames.length);
  await expect(dialog(page).getByAltText("The finished GIF")).toBeVisible();

  await dialog(page).getByLabel("From step").fill("2");
  await dialog(page).getByLabel("To step").fill("4");
  await tick(page, "Narration", false);
  const range = (await make()).frames;
  expect(range).toHaveLength(3);
  expectNear(range[0].colours, frames[2].colours);
  expectNear(range[2].colours, frames[4].colours);
  expect(new Set(range.map((frame) => frame.words)).size).toBe(1);
});

test("a GIF can be cancelled, and that of a 20×20 map is under 2 MB", async ({ page }) => {
  await openPuzzle(page, rooms(20));
  await share(page, "velog", "GIF");
  // Each restart wipes the map, which makes for the heaviest frames.
  await dialog(page).getByRole("combobox").selectOption("Restart at each key");
  await choose(page, "Make the GIF");
  await expect(dialog(page).getByRole("progressbar")).not.toHaveJSProperty("value", 0);
  await choose(page, "Cancel");
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(dialog(page).getByRole("alert")).toHaveCount(0);

  await choose(page, "Make the GIF");
  const { bytes } = await saved(page, "Save GIF");
  expect(bytes.length).toBeLessThan(2_000_000);
  await expect(dialog(page)).toContainText("steps are skipped");
  expect((await decode(page, bytes, "image/gif", [])).frameCount).toBeGreaterThan(60);
});

test("the largest map gives a picture that a phone can hold, and says what it lacks", async ({
  page,
}) => {
  await openPuzzle(page, rooms(1000));
  await share(page, "Naver");
  await expect(dialog(page)).toContainText("only a dot of colour");
  const image = await previewed(page);
  const size = await image.evaluate((it: HTMLImageElement) => [it.naturalWidth, it.naturalHeight]);
  expect(Math.min(...size)).toBeGreaterThan(2000);
  expect(Math.max(...size)).toBeLessThan(4096);
});

test("a map with no playback is offered no GIF", async ({ page }) => {
  await openPuzzle(page, example("jailbreak-crowd"));
  await share(page, "Naver");
  await previewed(page);
  await expect(dialog(page).getByRole("button", { name: /GIF|Steps/ })).toHaveCount(0);
});
