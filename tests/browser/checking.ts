/** Ways to use My code. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { button, cases, expect, press, visit } from "./page.ts";

export const program = (name: string) => readFileSync(join(cases, "programs", name), "utf8");

export const code = (page: Page) => page.getByRole("textbox", { name: "Your code" });
export const result = (page: Page) => page.getByRole("region", { name: "Result" });
export const verdict = (page: Page) => page.locator("output#verdict");
export const field = (page: Page, name: string) => result(page).getByRole("textbox", { name });
export const startButton = (page: Page) => button(page, "Find a counter-example");
export const chooseKind = (page: Page, kind: string) =>
  page.getByLabel("The puzzle that it solves").selectOption(kind);

/** The whole program. The editor's `innerText` would have only the lines in sight. */
export const expectCode = (page: Page, source: string) =>
  expect(code(page)).toHaveJSProperty("value", source);

export const expectVerdict = (page: Page, value: string | undefined) =>
  value
    ? expect(verdict(page)).toHaveAttribute("data-value", value, { timeout: 90_000 })
    : expect(verdict(page)).not.toHaveAttribute("data-value");

/** The default limit is one that no loaded machine makes a right program miss. */
export async function openChecker(page: Page, seconds = 100, address?: string) {
  await visit(page, address);
  await press(page, "My code");
  await page.getByText("Options", { exact: true }).click();
  await page.getByLabel("Time limit").fill(String(seconds));
}

/** Pastes a program, presses the button and gives what the result says. */
export async function check(page: Page, kind: string, source: string, language?: string) {
  await chooseKind(page, kind);
  if (language) await press(page, language);
  await code(page).fill(source);
  await startButton(page).click();
  await result(page).getByRole("heading").waitFor({ timeout: 240_000 });
  return verdict(page).innerText();
}
