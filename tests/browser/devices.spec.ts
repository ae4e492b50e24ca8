import type { Page } from "@playwright/test";
import {
  button,
  centreOf,
  expect,
  expectAccessible,
  expectAnswer,
  fingers,
  hover,
  judgeText,
  PHONE,
  paste,
  placement,
  press,
  pressKeys,
  test,
  title,
  visit,
} from "./page.ts";

test.describe("by touch", () => {
  test.use({ ...PHONE, deviceScaleFactor: 2 });

  test("one finger draws, and a second cancels the stroke and zooms", async ({ page }) => {
    await visit(page);
    await paste(page, "1\n3 5\n.....\n.....\n....$\n0\n");
    await title(page).fill("kept");
    const touch = await fingers(page);
    await touch("touchStart", [1, 1]);
    await touch("touchMove", [1, 5]);
    await touch("touchEnd");
    const drawn = "1\n3 5\n*****\n.....\n....$\n0\n";
    await expect(judgeText(page)).toHaveValue(drawn);

    const before = await placement(page);
    const [first, second] = [await centreOf(page, [3, 5]), await centreOf(page, [3, 3])];
    await touch("touchStart", first);
    await expectAnswer(page, 0);
    await touch("touchStart", first, second);
    await touch("touchMove", first, { ...second, x: second.x - 100 });
    await touch("touchEnd");
    await expectAnswer(page, 1);
    expect((await placement(page)).cell).toBeGreaterThan(before.cell * 1.5);
    await expect(judgeText(page)).toHaveValue(drawn);
    await expect(title(page)).toHaveValue("kept");
  });

  test("a switch is placed by a drag, or by taps and a button", async ({ page }) => {
    await visit(page);
    await button(page, "Lights").tap();
    await button(page, "New").tap();
    const touch = await fingers(page);
    await touch("touchStart", [1, 1]);
    await touch("touchMove", [1, 4]);
    await touch("touchEnd");
    await expectAnswer(page, 2);
    // The legend gains a line after a moment, and the page would scroll to hold the button still.
    await expect(page.locator(".legend")).toContainText("switch pressed");
    await button(page, "Add a switch").tap();
    await page.locator("#board").scrollIntoViewIfNeeded();
    await touch("touchStart", [4, 4]);
    await touch("touchEnd");
    await expect(judgeText(page)).toHaveValue("7 2\n1 1 1 4\n1 1 4 4\n");
  });

  test("a first visit names the site and its problems, and shows every tool", async ({ page }) => {
    await visit(page);
    await expect(page.locator("h1 span")).toBeInViewport({ ratio: 1 });
    await expect(page.getByText("BOJ 9328, 11967, 9376 and 1194")).toBeInViewport({ ratio: 1 });
    await button(page, "Mixed").tap();
    for (const name of ["Wall", "Switch", "Brush", "Redo"]) {
      await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    }
  });

  test("a notice is in view, and covers none of the map", async ({ page }) => {
    await visit(page);
    await paste(page, "1\n2 2\n?.\n..\n");
    await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
    const [notice, map] = [page.getByRole("alert"), page.locator("#board")];
    const [{ y: noticeTop }, { y, height }] = [await notice.boundingBox(), await map.boundingBox()];
    expect(noticeTop).toBeGreaterThanOrEqual(y + height);
  });

  for (const locale of ["en-US", "ko-KR"]) {
    test.describe(locale, () => {
      test.use({ locale });
      test("nothing is wider than the phone", async ({ page }) => {
        await visit(page);
        for (const kind of await page.locator(".kinds button").all()) {
          await kind.tap();
          await openFolds(page);
          expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
        }
      });
    });
  }
});

const openFolds = (page: Page) =>
  page.locator("details").evaluateAll((folds) => {
    for (const fold of folds) fold.setAttribute("open", "");
  });

test.describe("by keyboard alone", () => {
  async function tabTo(page: Page, selector: string, key = "Tab") {
    const target = page.locator(selector);
    for (let presses = 0; presses < 60; presses++) {
      if (await target.evaluate((it) => it === document.activeElement)) return;
      await page.keyboard.press(key);
    }
    throw new Error(`${key} never reaches ${selector}`);
  }

  async function blankMap(page: Page, kind: string) {
    await visit(page);
    for (const selector of [`.kinds button:text-is("${kind}")`, "[aria-label=New]"]) {
      await tabTo(page, selector);
      await page.keyboard.press("Enter");
    }
    await tabTo(page, "#board");
  }

  test("a 7×7 figure is typed like text, and the cursor is announced", async ({ page }) => {
    const rows = ["*******", "*$.*.$*", "*..*..*", "*A***B*", "*.b...*", "*....a*", "***.***"];
    await blankMap(page, "Keys");
    await page.keyboard.type("x");
    await pressKeys(page, "Backspace");
    await page.keyboard.type(rows.join(""));
    await expect(judgeText(page)).toHaveValue(`1\n7 7\n${rows.join("\n")}\n0\n`);
    await expectAnswer(page, 2);
    await pressKeys(page, "ArrowUp ArrowLeft");
    await expect(page.locator(".board [aria-live]")).toHaveText("(6,6) a: key found");
    await pressKeys(page, "Delete");
    await expectAnswer(page, 1);
    await pressKeys(page, "ControlOrMeta+z");
    await expectAnswer(page, 2);
  });

  test("shapes, strokes and moves need no mouse", async ({ page }) => {
    await blankMap(page, "Jailbreak");
    await pressKeys(page, "3 Enter ArrowDown ArrowDown End Enter");
    await pressKeys(page, "] ] 1 Home ArrowRight Shift+ArrowRight");
    await pressKeys(page, "] ArrowUp Space 6 Enter ArrowRight ArrowRight Enter");
    await expect(judgeText(page)).toHaveValue(/^1\n7 7\n\*{7}\n\*\.\.\.\$\.\*\n\*##\*{4}\n/);
    await expectAnswer(page, 1);
  });

  test("a switch is placed and deleted", async ({ page }) => {
    await blankMap(page, "Lights");
    await pressKeys(page, "Enter ArrowRight Enter ArrowLeft");
    await expectAnswer(page, 2);
    await tabTo(page, ".wires button");
    await pressKeys(page, "Enter");
    await expectAnswer(page, 1);
  });

  test("keys work with the Korean input method on", async ({ page }) => {
    await blankMap(page, "Keys");
    const keyboard = await page.context().newCDPSession(page);
    const [control, shift] = [2, 8];
    const send = (key: string, code: string, modifiers = 0) =>
      keyboard.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code, modifiers });
    await send("ㅁ", "KeyA");
    await send("Process", "KeyB", shift);
    await send("Process", "Digit4", shift);
    await send("ㅊ", "KeyC");
    await send("ㅋ", "KeyZ", control);
    await expect(judgeText(page)).toHaveValue(/\naB\$\.{4}\n/);
  });

  test("? lists the shortcuts, and Escape returns to the map", async ({ page }) => {
    await blankMap(page, "Keys");
    await pressKeys(page, "?");
    await expect(page.getByRole("dialog", { name: "Shortcuts" })).toContainText("Undo");
    await pressKeys(page, "Escape");
    await expect(page.locator("#board")).toBeFocused();
  });
});

test("pointing at the map gives it the keys, until Tab takes them away", async ({ page }) => {
  await visit(page);
  await paste(page, "1\n1 3\n...\n0\n");
  await press(page, "Document");
  await press(page, "Dark theme");
  await hover(page, [1, 1]);
  await pressKeys(page, "Enter ArrowRight Space");
  await expect(judgeText(page)).toHaveValue("1\n1 3\n$$.\n0\n");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");

  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("Ctrl+Z undoes with Caps Lock on", async ({ page }) => {
  await visit(page);
  await paste(page, "1\n1 1\n$\n0\n");
  await page.locator("#board").press("Delete");
  await page.locator("#board").press("Enter");
  await expectAnswer(page, 0);
  const keyboard = await page.context().newCDPSession(page);
  const press = { type: "rawKeyDown", key: "Z", code: "KeyZ", modifiers: 2 } as const;
  for (const _ of [1, 2]) await keyboard.send("Input.dispatchKeyEvent", press);
  await expectAnswer(page, 1);
});

test("Help has the rules, the command line and licences that are there", async ({ page }) => {
  await visit(page);
  await press(page, "Help");
  await page.getByRole("dialog").waitFor();
  await openFolds(page);
  await expect(page.getByRole("heading", { name: "Jailbreak BOJ 9376" })).toBeVisible();
  await expect(page.getByText("cargo install")).toBeVisible();
  const links = await page.getByRole("dialog").getByRole("link").all();
  expect(links).toHaveLength(4);
  for (const link of links) {
    const file = await page.request.get(await link.evaluate((it: HTMLAnchorElement) => it.href));
    expect(await file.text()).toMatch(/licen[cs]e/i);
  }
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await visit(page);
    await press(page, "Mixed");
    await openFolds(page);
    await expectAccessible(page);
    await paste(page, "예제 입력 1\n2\n1 4\n*…\n0\n1 1\n$\n0\n예제 출력 1\n0\n5\n");
    await expect(page.locator(".case-list .differs")).toBeVisible();
    await paste(page, "1\n2 2\n?.\n..\n");
    await expect(page.getByRole("alert")).toBeVisible();
    await expectAccessible(page);
    for (const dialog of ["Drafts", "Shortcuts", "Help"]) {
      await press(page, dialog);
      await expect(page.getByRole("dialog").locator("li, dt").first()).toBeVisible();
      await expectAccessible(page);
      await page.keyboard.press("Escape");
    }
  });
}

test.describe("in Korean", () => {
  test.use({ locale: "ko-KR" });

  test("the browser's language is used, errors included, and a switch is kept", async ({
    page,
  }) => {
    await visit(page);
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await expect(page.locator("#answer")).toContainText("문서 5개 중 4개");
    await paste(page, "2 1\n0 0 0 1\n");
    await expect(page.getByRole("alert")).toContainText(/2번째 줄|2행|줄 2/);
    await press(page, "English");
    await expect(page.getByRole("alert")).toContainText(/line 2/i);
    await page.reload();
    await expect(button(page, "Keys")).toBeVisible();
  });
});
