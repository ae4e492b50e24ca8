import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, drag, expect, expectAnswer, judgeText, paste, test, visit } from "./page.ts";

const TWO_CASES = "2\n1 3\n$$$\n0\n1 2\n$$\n0\n";

const title = (page: Page) => page.getByRole("textbox", { name: "Title" });

/** The list waits for the last save, so after this a reload is sure to find it. */
async function expectDrafts(page: Page, titles: string[]) {
  await button(page, "Drafts").click();
  await expect(page.locator(".draft b")).toHaveText(titles);
  await page.keyboard.press("Escape");
}

test("a draft comes back whole after a reload, and in a new tab", async ({ page, context }) => {
  await visit(page);
  await paste(page, TWO_CASES);
  await button(page, "Next case").click();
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

test("a paste starts another draft; earlier ones open, and are deleted and restored", async ({
  page,
}) => {
  await visit(page);
  await expectDrafts(page, []);
  await title(page).fill("first");
  await paste(page, TWO_CASES);
  await expectDrafts(page, ["Untitled", "first"]);
  await button(page, "Drafts").click();
  await button(page, "Delete first").click();
  await button(page, "Restore").click();
  await page.locator(".draft", { hasText: "first" }).click();
  await expectAnswer(page, 4);
  await button(page, "Drafts").click();
  await button(page, "Delete Untitled").click();
  await expect(button(page, "Restore")).toBeVisible();
  await page.keyboard.press("Escape");
  await expectDrafts(page, ["first"]);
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

test("typing over the judge text loses neither the drawing nor the typing", async ({ page }) => {
  await visit(page);
  await title(page).fill("mine");
  await judgeText(page).selectText();
  await page.keyboard.type("1\n2 2\n$a\n");
  await drag(page, [2, 2]);
  await page.reload();
  await button(page, "Go on with your unfinished text").click();
  await expect(judgeText(page)).toBeFocused();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type("A$\n0");
  await expectAnswer(page, 2);
  await expectDrafts(page, ["Untitled", "mine"]);
});

test("a draft file keeps titles and cases", async ({ page }) => {
  await visit(page);
  await paste(page, TWO_CASES);
  await title(page).fill("a/b: 탈옥");
  await button(page, "Drafts").click();
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save draft file").click(),
  ]);
  expect(saved.suggestedFilename()).toBe("a-b-탈옥.gridlatch");
  await page.keyboard.press("Escape");
  await button(page, "New").click();
  await paste(page, readFileSync(await saved.path(), "utf8"));
  await expect(title(page)).toHaveValue("a/b: 탈옥");
  await expect(judgeText(page)).toHaveValue(TWO_CASES);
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
    await button(page, "Dark theme").click();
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
  await button(page, "Reload").click();
  await expect(judgeText(page)).toHaveValue(TWO_CASES);

  // What a panic throws, from inside a call into the wasm.
  page.removeAllListeners("pageerror");
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.fillRect = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await page.locator("#board").hover();
  await expect(page.getByRole("alert")).toContainText("internal error");
  await button(page, "Reload").click();
  await expect(judgeText(page)).toHaveValue(TWO_CASES);
});
