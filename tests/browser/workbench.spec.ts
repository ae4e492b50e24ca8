/** My code's editor, its files and examples, and its place on the page. */

import type { Page } from "@playwright/test";
import {
  chooseKind,
  code,
  expectCode,
  expectVerdict,
  openChecker,
  program,
  result,
  startButton,
  verdict,
} from "./checking.ts";
import {
  button,
  drop,
  expect,
  expectAccessible,
  expectAnswer,
  PHONE,
  press,
  pressKeys,
  test,
  visit,
} from "./page.ts";
import { runButton, settled } from "./watching.ts";

const STARTER = "Try an example with a bug";
const LONG = `import sys\n${"if True:\n    x = [1,\n  2]\n".repeat(700)}`;

const editor = (page: Page) => page.locator(".code-editor");
const scroller = (page: Page) => page.locator(".cm-scroller");

async function pasteFromClipboard(page: Page, text: string) {
  await page.context().grantPermissions(["clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await pressKeys(page, "ControlOrMeta+v");
}

test("a long program is replaced whole and as given, however the text comes", async ({ page }) => {
  await openChecker(page);
  const short = "import os\nif (x):\n\tprint('a\u00a0 b' [\nelse:\n      }\n";
  for (const scrolled of [0, 9000, 99_999]) {
    for (const source of [short, "x", ""]) {
      await code(page).fill(LONG);
      await expectCode(page, LONG);
      await scroller(page).evaluate((it, top) => it.scrollTo(0, top), scrolled);
      await page.getByLabel("Seed").focus();
      await code(page).fill(source);
      await expectCode(page, source);
    }
  }
  for (const insert of [
    (it) => page.keyboard.insertText(it),
    (it) => pasteFromClipboard(page, it),
  ]) {
    await code(page).fill(LONG);
    await pressKeys(page, "ControlOrMeta+a");
    await insert(short);
    await expectCode(page, short);
    await pressKeys(page, "ControlOrMeta+z");
    await expectCode(page, LONG);
  }
});

test("typing goes on after a paste that selects its own language", async ({ page }) => {
  await openChecker(page);
  await code(page).fill("console.log(1);");
  await code(page).fill("import sys\nif x:");
  await expect(page.locator(".token-keyword").first()).toHaveText("import");
  await pressKeys(page, "Enter y");
  await expectCode(page, "import sys\nif x:\n    y");
});

test("a selection that has just been made outlasts new settings, such as a late grammar", async ({
  page,
}) => {
  await openChecker(page);
  await code(page).fill("console.log(1);");
  await expect(page.locator(".cm-content[data-language]")).toBeVisible();
  await code(page).evaluate((content) => {
    getSelection().selectAllChildren(content);
    [...document.querySelectorAll("button")].find((it) => it.textContent === "한국어").click();
  });
  await page.keyboard.insertText("console.log(2);");
  await expect(page.locator(".cm-content")).toHaveJSProperty("value", "console.log(2);");
});

test("undo stays within one program, and outlasts a visit to Draw", async ({ page }) => {
  await openChecker(page);
  const [first, second, python] = ["console.log(1);", "console.log(2);", "import sys"];
  await code(page).fill(first);
  await code(page).fill(python);
  await code(page).fill(second);
  await pressKeys(page, "ControlOrMeta+z");
  await expectCode(page, first);
  await pressKeys(page, "ControlOrMeta+z");
  await expectCode(page, first);
  await press(page, "Draw");
  await press(page, "My code");
  await code(page).press("ControlOrMeta+Shift+Z");
  await expectCode(page, second);
  await chooseKind(page, "maze");
  await code(page).press("ControlOrMeta+z");
  await expectCode(page, "");
});

test("Tab indents as the code does, Escape lets it out, and Ctrl+Enter runs", async ({ page }) => {
  await openChecker(page);
  for (const unit of ["\t", "  ", "    "]) {
    const source = `import sys\nif x:\n${unit}y\n`;
    await code(page).fill(`${source}z`);
    await pressKeys(page, "Tab");
    await expectCode(page, `${source}${unit}z`);
    await pressKeys(page, "Shift+Tab");
    await expectCode(page, `${source}z`);
  }
  await expect(page.getByText("press Esc and then Tab")).toBeVisible();
  await expect(code(page)).toHaveAccessibleDescription(/press Esc and then Tab/);

  await code(page).fill("import sys");
  await pressKeys(page, "ControlOrMeta+a Escape Tab");
  await expect(runButton(page)).toBeFocused();
  await pressKeys(page, "Shift+Tab ControlOrMeta+Enter");
  await settled(page);
  await expect(code(page)).toBeFocused();
  await expectCode(page, "import sys");
});

test("Korean is composed in place, and searched for in Korean", async ({ page }) => {
  await openChecker(page);
  const device = await page.context().newCDPSession(page);
  const compose = async (...stages: string[]) => {
    for (const text of stages) {
      await device.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    }
  };
  for (const before of ["", "import sys\n# "]) {
    await code(page).fill(before);
    await compose("ㅇ", "여", "열");
    await page.keyboard.insertText("열");
    await compose("ㅅ", "소", "쇠");
    await page.keyboard.insertText("쇠");
    await expectCode(page, `${before}열쇠`);
  }

  // A program that arrives in mid-syllable gets no part of it.
  await compose("ㅁ", "무");
  await drop(code(page), "a.js", "console.log(1);");
  await expectCode(page, "console.log(1);");
  await press(page, "Python");
  await expectCode(page, "import sys\n# 열쇠무");

  await press(page, "한국어");
  await page.getByRole("textbox", { name: "내 코드" }).press("ControlOrMeta+f");
  await page.getByRole("textbox", { name: "찾기" }).pressSequentially("열쇠");
  await press(editor(page), "다음");
  await expect(page.locator(".cm-searchMatch-selected")).toHaveText("열쇠");
  await expectAccessible(page);
});

for (const [language, source, message] of [
  ["Python", `import sys\n${"\n".repeat(98)}[][1]\nprint(1)`, /^IndexError/],
  ["JavaScript", `require("fs");\n${"\n".repeat(98)}null.x;\nf();`, /^TypeError/],
  ["JavaScript's syntax", `require("fs");\n${"\n".repeat(98)}let 1;\nf();`, /^SyntaxError/],
] as const) {
  test(`an error in ${language} is shown on its line until the code changes`, async ({ page }) => {
    await openChecker(page);
    await code(page).fill(source);
    await pressKeys(page, "ControlOrMeta+Home");
    await startButton(page).click();
    await result(page).getByRole("heading").waitFor({ timeout: 90_000 });
    await expect(page.locator(".cm-gutterElement.line-failed")).toHaveText("100");
    await expect(page.locator(".line-message")).toHaveText(message);
    await expect(page.locator(".line-message")).toBeInViewport();
    await expectAccessible(page);
    await code(page).press("x");
    await expect(page.locator(".line-failed, .line-message")).toHaveCount(0);
  });
}

test("a grammar is fetched when its language is chosen, and again if that fails", async ({
  page,
}) => {
  await openChecker(page);
  await code(page).fill(program("keys.py"));
  await expect(page.locator(".token-keyword").first()).toHaveText("import");
  await expectAccessible(page);
  await press(page, "Dark theme");
  await expectAccessible(page);
  await page.route("**/*.js", (route) => route.abort());
  await code(page).fill(program("files/lights.cpp"));
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.unrouteAll();
  await press(page, "Try again");
  await expect(page.locator(".token-name").first()).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a source file loads in any usual encoding, wherever it is dropped", async ({ page }) => {
  await openChecker(page);
  const source = (name: string) => `x = 1\n# 열쇠 ${name}\n`;
  const windows = (name: string) => source(name).replaceAll("\n", "\r\n");
  const files = {
    "plain.py": Buffer.from(source("plain.py")),
    "marked.PY": Buffer.from(`\ufeff${windows("marked.PY")}`),
    "wide.py": Buffer.from(`\ufeff${windows("wide.py")}`, "utf16le"),
    "cp949.py": Buffer.from(windows("cp949.py").replace("열쇠", "\xbf\xad\xbc\xe8"), "latin1"),
  };
  for (const [name, bytes] of Object.entries(files)) {
    await drop(code(page), name, bytes);
    await expectCode(page, source(name));
  }
  await drop(page.locator("#board"), "Main.java", "int x;");
  await expectCode(page, "int x;");
  await expect(page.getByLabel("Which language")).toHaveValue("java");

  const chooser = page.waitForEvent("filechooser");
  await press(page, "Open file");
  const buffer = Buffer.from(program("keys.js"));
  await (await chooser).setFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  await expectCode(page, program("keys.js"));
  await expect(button(page, "JavaScript")).toHaveAttribute("aria-pressed", "true");
  await expectAnswer(page, 4);
});

test("a file that is no program costs no code", async ({ page }) => {
  await openChecker(page);
  await code(page).fill(program("keys.py"));
  for (const [name, content, said] of [
    ["a.png", Buffer.from("\x89PNG\r\n\x1a\n\0\0", "latin1"), "a picture (PNG)"],
    ["big.py", "x = 1\n".repeat(40_000), "big.py is too large for a program. The limit is 200 kB."],
    ["none.py", "\n", "none.py is empty"],
  ] as const) {
    await drop(code(page), name, content);
    await expect(page.getByRole("alert")).toContainText(said);
  }
  await drop(code(page), "input.txt", "1\n2 2\n$$\n$.\n0\n");
  await expectAnswer(page, 3);
  await expectCode(page, program("keys.py"));
});

test("Python that a blog has spoilt is told so, and no button moves", async ({ page }) => {
  await openChecker(page);
  const sound = program("keys.py");
  const place = await startButton(page).boundingBox();
  await startButton(page).click({ force: true });
  await code(page).fill(sound.replace(/^ +/gm, ""));
  await expect(page.getByRole("alert")).toContainText("lost its indentation");
  expect(await startButton(page).boundingBox()).toEqual(place);
  await code(page).fill(sound.replaceAll(" ", "\u00a0"));
  await expect(button(page, "Python")).toHaveAttribute("aria-pressed", "true");
  await press(page, "Make them plain spaces");
  await expectCode(page, sound);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

for (const language of ["Python", "JavaScript"]) {
  test(`each example in ${language} waits to be run, and has a usual mistake`, async ({ page }) => {
    test.slow();
    await openChecker(page);
    for (const [kind, mistake] of Object.entries({
      keys: "Never returning to a door",
      // It walks depth first, so its answers are not those of the mistake that has a name.
      lights: "Wrong answer",
      jailbreak: "A plain queue",
      maze: "Leaving the keys out of visited",
    })) {
      await chooseKind(page, kind);
      await press(page, language);
      await press(page, STARTER);
      await expect(button(page, STARTER)).toHaveCount(0);
      await expectVerdict(page, undefined);
      await startButton(page).click();
      await expectVerdict(page, "wrong");
      await expect(verdict(page)).toContainText(mistake);
    }
  });
}

test("the code stands beside the map on a desktop, at the window's height", async ({ page }) => {
  await openChecker(page);
  await code(page).fill(LONG);
  for (const [width, height] of [
    [1024, 600],
    [1280, 720],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(startButton(page)).toBeInViewport({ ratio: 1 });
    const [left, map] = [
      await editor(page).boundingBox(),
      await page.locator(".board").boundingBox(),
    ];
    expect(left.x + left.width).toBeLessThanOrEqual(map.x);
    expect(Math.min(left.width, map.width)).toBeGreaterThan(300);
    expect(left.height).toBeGreaterThan(height - 220);
  }
});

test.describe("on a phone", () => {
  // On Android, CodeMirror takes text through an EditContext and not from the page.
  test.use({ ...PHONE, userAgent: "Mozilla/5.0 (Linux; Android 14) Chrome/140.0.0.0 Mobile" });

  test("a program replaces one in another language that starts alike", async ({ page }) => {
    await openChecker(page);
    for (const source of [program("files/Main.java"), LONG, program("files/Main.java")]) {
      await code(page).fill(source);
      await expectCode(page, source);
    }
  });

  test("the code follows the map, and scrolls inside itself", async ({ page }) => {
    await visit(page);
    await press(page, "My code");
    await code(page).fill(`${LONG}# ${"wide ".repeat(99)}`);
    const [below, map] = [
      await editor(page).boundingBox(),
      await page.locator(".board").boundingBox(),
    ];
    expect(below.y).toBeGreaterThan(map.y + map.height);
    expect(below.height).toBeLessThan(PHONE.viewport.height * 0.7);
    await expect(code(page)).toHaveCSS("font-size", "16px");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectAccessible(page);
  });
});
