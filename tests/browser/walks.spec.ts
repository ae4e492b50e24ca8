/** Maze and Vault on the page: the walk, slow solves, asking and playing. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  button,
  colourAt,
  drag,
  example,
  expect,
  expectAccessible,
  expectAnswer,
  ink,
  judgeText,
  PHONE,
  paste,
  placement,
  press,
  pressKeys,
  seeded,
  test,
  title,
  visit,
} from "./page.ts";

/** Open ground with eight keys of most letters and four walkers, which no budget is enough for. */
function tooHard() {
  const [random, cells] = [seeded(1), Array(3600).fill(".")];
  for (const item of `${"abcdefghijklmnopqrstuvwxy".repeat(8)}@@@@`) {
    cells[120 + Math.floor(random() * 3480)] = item;
  }
  cells.splice(0, 2, "#", "z");
  return cells.join("").replace(/.{60}/g, "$&\n");
}

const picture = async (page) => {
  await placement(page);
  return page.locator("#board").evaluate((board: HTMLCanvasElement) => board.toDataURL());
};

test("a maze is drawn, and its walk and its blockage follow", async ({ page }) => {
  await visit(page);
  await press(page, "Maze");
  await expectAnswer(page, 53);
  await expectAccessible(page);
  await press(page, "New");
  await expect(page.locator("#answer")).toContainText("The map has no exit.");
  await ink(page, "Exit");
  await drag(page, [1, 7]);
  await expectAnswer(page, 6);
  await ink(page, "Wall");
  await drag(page, [1, 4], [7, 4]);
  await expectAnswer(page, -1);
  await drag(page, [1, 1]);
  await expect(page.getByText("needs a start")).toBeVisible();
  await ink(page, "Door");
  await drag(page, [1, 4]);
  await expect(page.locator("#answer")).toContainText("the map has no key a");
  await ink(page, "Key");
  await drag(page, [3, 1]);
  await expectAnswer(page, 10);
  await page.reload();
  await expectAnswer(page, 10);
});

test("a leg can be picked out", async ({ page }) => {
  await visit(page);
  await paste(page, example("maze-tour"));
  await expect(page.locator(".legs button")).toHaveCount(4);
  const whole = await picture(page);
  const second = page.getByRole("button", { name: /^Leg 2: to b/ });
  await second.click();
  await title(page).hover();
  expect(await picture(page)).not.toBe(whole);
  await second.click();
  await title(page).hover();
  expect(await picture(page)).toBe(whole);
});

test("a start in an open square is split into four, as one undo", async ({ page }) => {
  await visit(page);
  await paste(page, example("vault-split"));
  await expectAnswer(page, 38);
  await press(page, "Split into four");
  await expect(judgeText(page)).toHaveValue(/#\.##@#@##\.#\n###########\n/);
  await expect(page.locator("#answer")).toContainText("The 4 walkers");
  await expect(button(page, "Split into four")).toHaveCount(0);
  await press(page, "Undo");
  await expectAnswer(page, 38);
});

test("a map with no wall stays Mixed, and Vault is offered", async ({ page }) => {
  await visit(page);
  await paste(page, "b.A.@.a\n.......");
  await expect(button(page, "Mixed")).toHaveAttribute("aria-pressed", "true");
  await press(page.locator(".repairs"), "Convert to Vault");
  await expectAnswer(page, 8);
});

test("drawing goes on during a slow solve, and an edit cancels it", async ({ page }) => {
  await visit(page);
  await paste(page, tooHard());
  const answer = page.locator("#answer");
  await expect(answer).toContainText("Working out the answer");
  await expect(answer).not.toHaveAttribute("data-value");
  await title(page).fill("Hard");
  await drag(page, [1, 10], [1, 20]);
  expect(await colourAt(page, [1, 15])).toBe(await colourAt(page, [1, 1]));
  await expect(answer).toHaveAttribute("aria-busy", "true");

  // With this key walled in there is no way, which takes no search to see.
  await drag(page, [1, 3], [2, 3], [2, 1]);
  await expectAnswer(page, -1);
});

test("past the budget there is a message and no answer, in under 500 MB", async ({ page }) => {
  test.setTimeout(180_000);
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...given) => {
      const made = await instantiate(...given);
      const memory = Object.values(made.instance.exports).find(
        (it) => it instanceof WebAssembly.Memory,
      );
      globalThis.wasmBytes ??= () => memory.buffer.byteLength;
      return made;
    };
  });
  await visit(page);
  await paste(page, `${tooHard()}\n#@.a\n`);
  const answer = page.locator("#answer");
  await expect(answer).toContainText("limit of 4,000,000 states", { timeout: 150_000 });
  await expect(answer).not.toHaveAttribute("data-value");
  await expect(button(page, "Case 1: ?")).toBeVisible();
  await expect(button(page, "Case 2: 2")).toBeVisible();
  expect(await page.evaluate("wasmBytes()")).toBeLessThan(500_000_000);
});

test("a cell is asked about, and a vault is played against the best", async ({ page }) => {
  await visit(page);
  await paste(page, "@Ab#@a\n######");
  await press(page, "Ask");
  await drag(page, [1, 3]);
  await expect(page.getByText("The shortest walk to (1,3) takes 3 moves.")).toBeVisible();
  await press(page, "Play");
  await drag(page, [1, 6]);
  await pressKeys(page, "ArrowLeft Enter ArrowRight ArrowRight");
  await expect(page.getByText("You made it in 4 moves.")).toBeVisible();
  await press(page, "Check my score");
  await expect(page.getByText("The best is 3.")).toBeVisible();
  await press(page, "Restart");
  await drag(page, [1, 6]);
  await drag(page, [1, 3]);
  await expect(page.getByText("Nobody can do better!")).toBeVisible();
});

test("a maze is typed, digits and all, and a refused tile shifts nothing", async ({ page }) => {
  await visit(page);
  await press(page, "Maze");
  await press(page, "New");
  await page.locator("#board").focus();
  await page.keyboard.press("Home");
  await page.keyboard.type("b.a0A1");
  await expect(judgeText(page)).toHaveValue(/^\d+ \d+\n\.\.a0A1\./);
  await expectAnswer(page, 4);
});

test("My code says that it cannot check a Vault", async ({ page }) => {
  await visit(page);
  await press(page, "Vault");
  await press(page, "My code");
  await expect(page.getByText("Programs for Vault cannot be checked.")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 640 } });

  test("six problems fit the header in both languages", async ({ page }) => {
    await visit(page);
    for (const other of ["한국어", "English"]) {
      const tabs = await page.locator(".kinds button").evaluateAll((all) =>
        all.map((it) => ({
          ...it.getBoundingClientRect().toJSON(),
          cut: it.scrollWidth > it.clientWidth,
        })),
      );
      expect(tabs).toHaveLength(6);
      for (const { top, left, right, width, cut } of tabs) {
        expect([top, left >= 0, right <= 320, width >= 36, cut]).toEqual([
          tabs[0].top,
          true,
          true,
          true,
          false,
        ]);
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
      await press(page, other);
    }
  });

  test("the letter shares a row with the last tile of a palette", async ({ page }) => {
    await visit(page);
    const middleOf = async (control) => {
      const { y, height } = await page.locator(`.palette ${control}`).last().boundingBox();
      return y + height / 2;
    };
    for (const [other, problems] of [
      ["한국어", ["Maze", "Vault", "Mixed", "Keys"]],
      ["English", ["미로", "금고", "혼합", "열쇠"]],
    ] as const) {
      for (const problem of problems) {
        const tab = button(page.locator(".kinds"), problem);
        await tab.click();
        await expect(tab).toHaveAttribute("aria-pressed", "true");
        expect(await middleOf("select"), problem).toBeCloseTo(await middleOf("button"), -1);
      }
      await press(page, other);
    }
  });
});

test("the walks' data gives its answers when pasted, and through the library", async ({ page }) => {
  const folder = process.env.GRIDLATCH_WALKS;
  test.skip(!folder, "needs GRIDLATCH_WALKS");
  const inputs = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((it) =>
    it.endsWith(".in"),
  );
  expect(inputs.length).toBeGreaterThan(0);
  for (const name of inputs) {
    const text = readFileSync(join(folder, name), "utf8");
    const expected = readFileSync(join(folder, name.replace(/in$/, "out")), "utf8")
      .trim()
      .split("\n");
    await visit(page);
    await paste(page, text);
    await expectAnswer(page, expected[0]);
    if (expected.length > 1) await expect(page.locator(".case-list b")).toHaveText(expected);
    const found = await page.evaluate(async (text) => {
      const library = await import(new URL("gridlatch.js", location.href).href);
      await library.init();
      return [library.answers(text), library.solve(text).map((it) => it.answer)];
    }, text);
    expect(found).toEqual(Array(2).fill(expected.map((it) => (it === "-1" ? null : Number(it)))));
  }
});
