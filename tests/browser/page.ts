/** Ways to use the playground as a person would. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type FrameLocator, type Locator, type Page } from "@playwright/test";

export { expect };

/** Fails a test on any error that the page, or another tab beside it, did not catch. */
export const test = base.extend({
  page: async ({ page, context }, use) => {
    const errors: Error[] = [];
    context.on("weberror", (it) => errors.push(it.error()));
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** Row and column, counted from 1 as on the rulers. */
export type Cell = readonly [row: number, col: number];

/** A page or a part of one, such as a dialog or a figure. */
export type Scope = Page | FrameLocator | Locator;

export const www = join(__dirname, "..", "..", "www");

export const cases = join(__dirname, "..", "cases");

const problems = join(__dirname, "..", "..", "crates", "core", "src", "problem");

/** The judge text of an example of the gallery, such as `keys-tour`. */
export const example = (id: string) =>
  readFileSync(join(problems, id.split("-")[0], "examples", `${id}.txt`), "utf8");

export const everyExample = () =>
  readdirSync(problems, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".txt"))
    .sort()
    .map((file) => readFileSync(join(problems, file), "utf8"));

/** The folder of the judges' data. Without one, the test is reported as skipped. */
export function judgeData() {
  const folder = process.env.GRIDLATCH_JUDGE_DATA;
  test.skip(!folder, "needs GRIDLATCH_JUDGE_DATA");
  return folder;
}

export const button = (scope: Scope, name: string) =>
  scope.getByRole("button", { name, exact: true });

export const press = (scope: Scope, name: string) => button(scope, name).click();

/** Presses one key after another. Spaces part their names. */
export async function pressKeys(page: Page, keys: string) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

export const ink = (page: Page, name: string) =>
  press(page.getByRole("group", { name: "Palette" }), name);

export const judgeText = (page: Page) => page.getByRole("textbox", { name: "Judge text" });

export const title = (page: Page) => page.getByRole("textbox", { name: "Title" });

export const unfold = (page: Page, name: string) =>
  page.locator("summary", { hasText: name }).click();

export async function visit(page: Page, address = "./") {
  await page.goto(address);
  await page.locator("#board[data-cell]").waitFor();
}

export function paste(page: Page, text: string) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}

export function drop(target: Locator, name: string, content: string | Buffer) {
  return target.evaluate(
    (element, { name, base64 }) => {
      const dataTransfer = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));
      dataTransfer.items.add(new File([bytes], name));
      element.dispatchEvent(
        new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
      );
    },
    { name, base64: Buffer.from(content).toString("base64") },
  );
}

export const expectAnswer = (scope: Scope, value: number | string) =>
  expect(scope.locator("#answer")).toHaveAttribute("data-value", String(value));

/** Where the map lies on its canvas, once what is pending has been painted. */
export function placement(scope: Scope) {
  return scope.locator("#board").evaluate(async (board) => {
    await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
    const { x, y } = board.getBoundingClientRect();
    const { left, top, cell } = board.dataset;
    return { x, y, left: Number(left), top: Number(top), cell: Number(cell) };
  });
}

export async function centreOf(page: Page, [row, col]: Cell) {
  const { x, y, left, top, cell } = await placement(page);
  return { x: x + left + (col - 0.5) * cell, y: y + top + (row - 0.5) * cell };
}

export async function hover(page: Page, cell: Cell) {
  const { x, y } = await centreOf(page, cell);
  await page.mouse.move(x, y);
}

/** One stroke of the mouse that jumps from cell to cell; with one cell, a click. */
export async function drag(page: Page, first: Cell, ...rest: Cell[]) {
  await hover(page, first);
  await page.mouse.down();
  for (const cell of rest) await hover(page, cell);
  await page.mouse.up();
}

/** The colour painted at a spot in a cell, by default one that no sprite covers. */
export async function colourAt(page: Page, [row, col]: Cell, [down, across] = [0.5, 0.06]) {
  const { left, top, cell } = await placement(page);
  const spot = { x: left + (col - 1 + across) * cell, y: top + (row - 1 + down) * cell };
  return page.locator("#board").evaluate((board: HTMLCanvasElement, { x, y }) => {
    const pixel = board
      .getContext("2d")
      .getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1).data;
    const channels = [...pixel].slice(0, 3);
    return `#${channels.map((it) => it.toString(16).padStart(2, "0")).join("")}`;
  }, spot);
}

/** Mulberry32. */
export function seeded(seed: number) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Gives a way to touch the screen with any number of fingers. */
export async function fingers(page: Page) {
  const device = await page.context().newCDPSession(page);
  return async (
    type: "touchStart" | "touchMove" | "touchEnd",
    ...cells: (Cell | { x: number; y: number })[]
  ) => {
    const points = await Promise.all(cells.map((it) => ("x" in it ? it : centreOf(page, it))));
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    await device.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
}

/** The titles in the list of drafts, newest first. */
export async function expectDrafts(page: Page, titles: string[]) {
  await press(page, "Drafts");
  await expect(page.locator(".draft b")).toHaveText(titles);
  if (titles.length === 0) await expect(page.getByText("Nothing yet")).toBeVisible();
  await page.keyboard.press("Escape");
}

export async function openDraft(page: Page, name: string) {
  await press(page, "Drafts");
  await page.locator(".draft", { has: page.getByText(name, { exact: true }) }).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

export const expectSaved = (page: Page) => expect(page.locator(".save-status")).toHaveText("Saved");

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
}
