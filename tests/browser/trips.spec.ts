/** Checking a program that the user runs herself. The commands on the page are really run. */

import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { chooseKind, code, expectVerdict, field, program, result } from "./checking.ts";
import {
  button,
  drop,
  expect,
  expectAccessible,
  paste,
  press,
  test,
  title,
  unfold,
  visit,
} from "./page.ts";

const JAVA = "package boj;\npublic class Keys { public static void main(String[] args) {} }";

const inFolder = (name: string) => test.info().outputPath(name);
const lines = (page: Page, name: string) =>
  page.getByRole("figure", { name, exact: true }).locator("code");
const outputField = (page: Page) => page.getByRole("textbox", { name: "The output" });

/** Sets out with a Node.js program in place of the Java one, which not every machine could run. */
async function setOut(page: Page, kind: string, source: string) {
  await visit(page);
  await press(page, "My code");
  await chooseKind(page, kind);
  await code(page).fill(JAVA);
  writeFileSync(inFolder("main.cjs"), source);
  await unfold(page, "Use my own command");
  await page.getByLabel("The command that starts your program").fill("node main.cjs");
}

async function runCommands(page: Page, kind: string) {
  const downloading = page.waitForEvent("download");
  await press(page, "Download");
  const download = await downloading;
  await download.saveAs(inFolder(download.suggestedFilename()));
  const commands = await lines(page, "Commands").allTextContents();
  spawnSync("sh", ["-c", commands.join("\n")], { cwd: inFolder("") });
  return readFileSync(inFolder(`${kind}-output.txt`), "utf8");
}

test("one input checks a program, and only its own output gets a verdict", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await setOut(page, "keys", program("keys.js"));
  const output = await runCommands(page, "keys");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(page);

  await drop(outputField(page), "keys-input.txt", readFileSync(inFolder("keys-input.txt")));
  await expect(result(page)).toContainText("That is the input");
  await expectVerdict(page, undefined);
  await drop(outputField(page), "out.txt", Buffer.alloc(8e6 + 1));
  await expect(page.getByRole("alert")).toContainText("over 8 MB");

  // As PowerShell saves it, and on the editor, which takes any other file for a program.
  const wide = Buffer.from(`\ufeff${output.replaceAll("\n", "\r\n")}`, "utf16le");
  await drop(code(page), "out.txt", wide);
  await expectVerdict(page, "passed");
  await code(page).press("End");
  await page.keyboard.type(" ");
  await expectVerdict(page, undefined);
  await paste(page, output);
  await expectVerdict(page, "passed");
  await chooseKind(page, "jailbreak");
  await expectVerdict(page, undefined);
  await page.getByRole("button", { name: /Java.*…/ }).click();
  await outputField(page).fill(output);
  await press(page, "Check it");
  await expect(result(page)).toContainText("another trip or another problem");
  await expectVerdict(page, undefined);
});

test("an archive shrinks a failure to the cases that it needs, across a reload", async ({
  page,
}) => {
  test.skip(spawnSync("unzip", ["-v"]).status !== 0, "needs unzip");
  const printsOnlyTheFirst = `const log = console.log;
    console.log = (all) => { log(String(all).split("\\n")[0]); console.log = () => {}; };`;
  await setOut(page, "keys", printsOnlyTheFirst + program("keys.js"));
  const first = await runCommands(page, "keys");
  await drop(page.locator("#board"), "out.txt", first);
  await expectVerdict(page, "wrong");
  await expect(title(page)).toHaveValue(/^Counter-example 1: Keys/);
  await press(page, "Make it smaller");
  await expect(button(page, "Download")).toBeFocused();
  const second = await runCommands(page, "keys");

  await page.reload();
  await press(page, "My code");
  await expectVerdict(page, "wrong");
  await drop(outputField(page), "keys-output.txt", first);
  await expect(result(page)).toContainText("another trip");
  await drop(outputField(page), "keys-output.txt", second);
  await expect(field(page, "Input")).toHaveValue(/^2\n2 2\n/);
  await expectVerdict(page, "wrong");
  await press(page, "Start over");
  await expectVerdict(page, undefined);
  await expect(page.getByText("this input of 100 cases")).toBeVisible();
});

test.describe("on Windows", () => {
  test.use({ userAgent: "Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/130.0.0.0" });

  test("the commands are for that system and for the pasted code", async ({ page }) => {
    await visit(page);
    await press(page, "My code");
    await code(page).fill(JAVA);
    await expect(lines(page, "Commands")).toHaveText([/-d \. Keys\.java$/, /^cmd .* boj\.Keys </]);
    await expect(lines(page, "The command that checks")).toHaveText(
      "gridlatch check --kind keys Keys.java",
    );
    await chooseKind(page, "lights");
    await code(page).fill('fn main() { File::open("lightson.in"); }');
    await expect(lines(page, "Commands")).toHaveText([/^tar/, /^rustc/, /run\.bat \.\\main\.exe$/]);
    await expect(page.getByText("Your code names the file lightson.in")).toBeVisible();
    await press(page, "macOS, Linux");
    await expect(lines(page, "The command that checks").last()).toHaveText(
      "gridlatch check --kind lights -- ./main",
    );
  });
});
