/** Saved means saved. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  button,
  cases,
  drag,
  expect,
  expectAnswer,
  expectDrafts,
  expectSaved,
  judgeText,
  openDraft,
  paste,
  press,
  test,
  title,
  visit,
} from "./page.ts";

const TWO_CASES = "2\n1 3\n$$$\n0\n1 2\n$$\n0\n";

test("a draft comes back whole after a reload, and in a new tab", async ({ page, context }) => {
  await visit(page);
  await paste(page, TWO_CASES);
  await press(page, "Next case");
  await title(page).fill("<b>열쇠</b>");
  await drag(page, [1, 1]);
  await expectDrafts(page, ["<b>열쇠</b>"]);
  await page.reload();
  const other = await context.newPage();
  await visit(other);
  for (const tab of [page, other]) {
    await expect(judgeText(tab)).toHaveValue("2\n1 3\n$$$\n0\n1 2\n*$\n0\n");
    await expect(title(tab)).toHaveValue("<b>열쇠</b>");
    await expectAnswer(tab, 1);
  }
});

test("two tabs on one draft both keep their work", async ({ page, context }) => {
  await visit(page);
  await title(page).fill("shared");
  await expectDrafts(page, ["shared"]);
  const other = await context.newPage();
  await visit(other);
  await title(other).fill("theirs");
  await expectDrafts(other, ["theirs"]);
  await title(page).fill("ours");
  await expect(page.getByText("Another tab changed this draft")).toBeVisible();
  await title(page).fill("ours again");
  await expectDrafts(page, ["ours again", "theirs"]);
  for (const [tab, kept] of [
    [page, "ours again"],
    [other, "theirs"],
  ] as const) {
    await tab.reload();
    await expect(title(tab)).toHaveValue(kept);
  }
});

test("a reload in the same instant as an edit keeps the edit", async ({ page }) => {
  await visit(page);
  await paste(page, TWO_CASES);
  await expectDrafts(page, ["Untitled"]);
  const reloaded = page.waitForEvent("load");
  await title(page).evaluate((field: HTMLInputElement) => {
    field.value = "last words";
    field.dispatchEvent(new Event("input"));
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("The page is going.", "AbortError");
    };
    location.reload();
  });
  await reloaded;
  await expect(title(page)).toHaveValue("last words");
  await expectDrafts(page, ["last words"]);
});

const mapOf = (side: number) => `1\n${side} ${side}\n${`${"$".repeat(side)}\n`.repeat(side)}0\n`;

for (const side of [12, 1000]) {
  test(`a stroke on ${side}×${side} outlives closing the tab at once`, async ({
    page,
    context,
  }) => {
    await visit(page);
    await paste(page, mapOf(side));
    await expectSaved(page);
    // No timer runs from here on, so the save that is due cannot begin.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.locator("#board").press("ArrowUp");
    await page.keyboard.press("*");
    await expect(page.locator(".save-status")).toHaveText("Saving…");
    await page.close();
    await context.clock.resume();
    const next = await context.newPage();
    await visit(next);
    await expectAnswer(next, side * side - 1);
    await expectDrafts(next, ["Untitled"]);
  });
}

test("a million switches outlive a reload, and an unsaved edit of them asks first", async ({
  page,
}) => {
  await visit(page);
  await page.evaluate(() => {
    const room = (at: number) => `${Math.floor(at / 1000) + 1} ${(at % 1000) + 1}`;
    const lines = Array.from({ length: 1e6 }, (_, at) => `1 1 ${room(at)}`);
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", `1000 1000000\n${lines.join("\n")}\n`);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expectAnswer(page, 1e6);
  await page.reload();
  await expectAnswer(page, 1e6);

  await title(page).click();
  const asked = page.waitForEvent("dialog");
  await title(page).evaluate((field: HTMLInputElement) => {
    field.value = "late";
    field.dispatchEvent(new Event("input"));
    setTimeout(() => location.reload());
  });
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).dismiss();
  await expectSaved(page);
  await expectDrafts(page, ["late"]);
});

test("a draft that did not fit is warned of until it is saved, whatever else is", async ({
  page,
}) => {
  await visit(page);
  await page.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value, key) {
      if (value.length > 5000 && !("hasRoom" in window))
        throw new DOMException("", "QuotaExceededError");
      return put.call(this, value, key);
    };
  });
  await paste(page, mapOf(100));
  await title(page).fill("large");
  await paste(page, TWO_CASES);
  await title(page).fill("small");
  await expectDrafts(page, ["small", "large"]);
  await expect(page.getByText("Your work is not being saved")).toBeVisible();
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Save a file")]);
  expect(readFileSync(await file.path(), "utf8")).toContain(mapOf(100));

  await press(page, "Not saved");
  await expect(page.locator(".draft", { hasText: "Not saved" }).locator("b")).toHaveText(["large"]);
  await page.evaluate(() => Object.assign(window, { hasRoom: true }));
  await press(page, "Try again");
  await expectSaved(page);
  await page.reload();
  await openDraft(page, "large");
  await expectAnswer(page, 10_000);
});

test("a draft as the first release stored it opens, and goes on under its own id", async ({
  page,
}) => {
  await visit(page);
  const text = readFileSync(join(cases, "drafts", "keys.gridlatch"), "utf8");
  await page.evaluate(async (text) => {
    const opening = indexedDB.open("gridlatch", 1);
    await new Promise((opened) => opening.addEventListener("success", opened));
    const transaction = opening.result.transaction(["texts", "entries"], "readwrite");
    const size = { height: 3, width: 7 };
    const entry = {
      id: "1-2-3",
      stamp: "4-5-6",
      savedAt: 1,
      title: "Old",
      kind: "keys",
      size,
      cases: 2,
    };
    transaction.objectStore("texts").put(text, entry.id);
    transaction.objectStore("entries").put(entry);
    await new Promise((written) => transaction.addEventListener("complete", written));
    history.replaceState({ draft: entry.id }, "");
  }, text);
  await page.reload();
  await expect(judgeText(page)).toHaveValue(text.split("text\n")[1].replace(/end\n$/, ""));
  await page.locator(".case-list button").first().click();
  await title(page).fill("New");
  await expectSaved(page);
  await expectDrafts(page, ["New"]);
});

const BREAKAGES = {
  blocked: () => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    }
  },
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
  "without its tables": () => {
    indexedDB.open("gridlatch", 1);
  },
};

for (const [name, breakStorage] of Object.entries(BREAKAGES)) {
  test(`with storage ${name}, the page works and says that it is not saving`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await visit(page);
    await press(page, "Dark theme");
    await paste(page, "1\n1 3\n$$$\n0\n");
    await drag(page, [1, 1]);
    await expectAnswer(page, 2);
    await expect(page.getByText("Your work is not being saved")).toBeVisible();

    await paste(page, TWO_CASES);
    await page.evaluate(() => location.assign("#1UOgyJItwru5H3"));
    await expect(button(page, "Lights")).toHaveAttribute("aria-pressed", "true");
    await page.goBack();
    await expect(judgeText(page)).toHaveValue(TWO_CASES);
  });
}

test("a damaged draft is reported and left alone", async ({ page }) => {
  await visit(page);
  await title(page).fill("damaged");
  await expectDrafts(page, ["damaged"]);
  await page.evaluate(async () => {
    const opening = indexedDB.open("gridlatch");
    await new Promise((opened) => opening.addEventListener("success", opened));
    const transaction = opening.result.transaction(["texts", "entries"], "readwrite");
    transaction.objectStore("texts").put("\0junk", history.state.draft);
    transaction.objectStore("entries").put({ id: "junk", size: 7 });
    await new Promise((written) => transaction.addEventListener("complete", written));
  });
  await visit(page, "./?again");
  await expect(page.getByRole("alert")).toContainText("could not be opened");
  await title(page).fill("fresh");
  await expectDrafts(page, ["fresh", "damaged"]);
});

test("if the wasm fails to load or crashes, the page says so and the draft survives", async ({
  page,
}) => {
  await visit(page);
  await paste(page, TWO_CASES);
  await expectDrafts(page, ["Untitled"]);

  await page.route("**/*.wasm", (route) => route.abort());
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.unrouteAll();
  await press(page, "Reload");
  await expect(judgeText(page)).toHaveValue(TWO_CASES);

  // What a panic throws, from inside a call into the wasm.
  page.context().removeAllListeners("weberror");
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.fillRect = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await page.locator("#board").hover();
  await expect(page.getByRole("alert")).toContainText("internal error");
  await press(page, "Reload");
  await expect(judgeText(page)).toHaveValue(TWO_CASES);
});

test("a reload that loses the history's state still goes on with the draft", async ({ page }) => {
  await visit(page);
  await title(page).fill("mine");
  await expectSaved(page);
  await expect.poll(() => page.evaluate(() => history.state.draft)).toBeTruthy();
  await page.evaluate(() => {
    history.replaceState(null, "");
    history.replaceState = () => {};
  });
  await page.reload();
  await expect(title(page)).toHaveValue("mine");
  await expect(title(page)).toBeEditable();
});
