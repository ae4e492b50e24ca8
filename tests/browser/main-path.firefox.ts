/** Playwright drives only its own build of Firefox, so Puppeteer drives the installed one. */

import { expect, test } from "@playwright/test";
import { launch, type Page } from "puppeteer-core";

const WALL = [0x56, 0x60, 0x74, 0xff];

const expectAnswer = (page: Page, value: number) =>
  page.waitForSelector(`#answer[data-value="${value}"]`);

/** The middle of a cell on the canvas, counted from 1, and where the canvas is. */
const locate = (page: Page, row: number, col: number) =>
  page.$eval(
    "#board",
    async (board, row, col) => {
      await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
      const { left, top, cell } = board.dataset;
      const [x, y] = [Number(left) + (col - 0.5) * cell, Number(top) + (row - 0.5) * cell];
      const canvas = board.getBoundingClientRect();
      const colour = [...board.getContext("2d").getImageData(x, y, 1, 1).data];
      return { x: canvas.x + x, y: canvas.y + y, colour };
    },
    row,
    col,
  );

/** Through the real clipboard, by the keyboard. */
async function paste(page: Page, text: string) {
  const withModifier = async (key: "c" | "v") => {
    const modifier = process.platform === "darwin" ? "Meta" : "Control";
    await page.keyboard.down(modifier);
    await page.keyboard.press(key);
    await page.keyboard.up(modifier);
  };
  const field = await page.evaluateHandle((value) => {
    const field = Object.assign(document.createElement("textarea"), { value });
    document.body.append(field);
    field.focus();
    field.select();
    return field;
  }, text);
  await withModifier("c");
  await field.evaluate((field) => field.remove());
  await withModifier("v");
}

test("load, paste, draw, answer and link", async ({ baseURL }) => {
  const executablePath = process.env.GRIDLATCH_FIREFOX;
  const defaultViewport = { width: 1280, height: 800 };
  const browser = await launch({ browser: "firefox", executablePath, defaultViewport });
  const errors = [];
  const open = async (address: string) => {
    const page = await (await browser.createBrowserContext()).newPage();
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(new URL(address, baseURL).href);
    return page;
  };
  try {
    const page = await open("./");
    await page.waitForSelector("#board[data-cell]");
    await paste(page, "1\n3 7\n*$*****\n*A$B$*a\n*******\n0\n");
    await expectAnswer(page, 2);
    const pasted = await (await page.waitForFunction(() => location.hash)).jsonValue();

    // A wall in place of the door shuts one document in.
    const door = await locate(page, 2, 2);
    expect(door.colour).not.toEqual(WALL);
    await page.mouse.click(door.x, door.y);
    await expectAnswer(page, 1);
    expect((await locate(page, 2, 2)).colour).toEqual(WALL);
    await page.screenshot({ path: test.info().outputPath("playground.png") });

    const changed = await page.waitForFunction(
      (old) => location.hash !== old && location.hash,
      {},
      pasted,
    );
    const link = await changed.jsonValue();
    await expectAnswer(await open(`./${link}`), 1);
    await expectAnswer(await open(`./embed.html${link}`), 1);

    const answers = await page.evaluate(async (links) => {
      const { answers, init } = await import(new URL("gridlatch.js", location.href).href);
      await init();
      return answers(links);
    }, `${pasted}\n${link}`);
    expect(answers).toEqual([2, 1]);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
