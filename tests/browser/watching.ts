/** Ways to use Run on this map. */

import type { Page } from "@playwright/test";
import { code, openChecker, program } from "./checking.ts";
import { button, expect, paste, press } from "./page.ts";

export const watched = (page: Page) => page.locator("#watched");
export const difference = (page: Page) => page.locator("#difference");
export const runResult = (page: Page) => page.getByRole("region", { name: "Run", exact: true });
export const runField = (page: Page, name: string) =>
  runResult(page).getByRole("textbox", { name });
export const sentence = (page: Page) => page.locator(".watch-deck .sentence");
export const litLine = (page: Page) => page.locator(".cm-line.line-lit");
export const runButton = (page: Page) => button(page, "Run on this map");

export const edited = (file: string, edits: string[][]) =>
  edits.reduce((source, [old, replacement]) => {
    expect(source).toContain(old);
    return source.replace(old, () => replacement);
  }, program(file));

/** Opens an input, and goes to My code. */
export async function openInput(page: Page, input: string) {
  await paste(page, input);
  await press(page, "My code");
}

export const settled = (page: Page) =>
  expect(watched(page)).toHaveAttribute("data-value", { timeout: 90_000 });

/** Runs a program on the input on show, and waits for its recording. */
export async function run(page: Page, source?: string) {
  if (source) await code(page).fill(source);
  await runButton(page).click();
  await settled(page);
}

export async function watch(page: Page, input: string, source: string, seconds?: number) {
  await openChecker(page, seconds);
  await openInput(page, input);
  await run(page, source);
}
