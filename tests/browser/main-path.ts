/** The page's main path and its languages, for the browsers that Playwright cannot drive as installed. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { cases } from "./page.ts";

/** One window, 1280 px wide. */
export interface Tab {
  goto(address: string): Promise<unknown>;
  /** Runs a function in the page, and waits for what it gives. */
  evaluate<A extends unknown[], R>(run: (...args: A) => R, ...args: A): Promise<Awaited<R>>;
  click(x: number, y: number): Promise<unknown>;
  /** Presses a key with Ctrl, or on macOS with Command. */
  command(key: "a" | "c" | "v"): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

const WALL = [0x56, 0x60, 0x74, 0xff];

const attribute = (tab: Tab, selector: string, name: string) =>
  tab.evaluate(
    (selector, name) => document.querySelector(selector)?.getAttribute(name) ?? null,
    selector,
    name,
  );

const expectAnswer = (tab: Tab, value: number) =>
  expect.poll(() => attribute(tab, "#answer", "data-value")).toBe(String(value));

const pageText = (tab: Tab) => tab.evaluate(() => document.body.textContent);
const fragment = (tab: Tab) => tab.evaluate(() => location.hash);

const photograph = async (tab: Tab, name: string) =>
  writeFileSync(test.info().outputPath(`${name}.png`), await tab.screenshot());

/** Waits for the map, and from then on notes the errors that the page does not catch. */
async function visit(tab: Tab, address: string) {
  await tab.goto("about:blank");
  await tab.goto(new URL(address, test.info().project.use.baseURL).href);
  await expect.poll(() => attribute(tab, "#board", "data-cell")).not.toBeNull();
  await tab.evaluate(() => {
    const note = (error: unknown) => document.body.setAttribute("data-error", String(error));
    addEventListener("error", ({ message }) => note(message));
    addEventListener("unhandledrejection", ({ reason }) => note(reason));
  });
}

const expectNoError = async (tab: Tab) =>
  expect(await attribute(tab, "body", "data-error")).toBeNull();

async function press(tab: Tab, name: string) {
  const find = () =>
    tab.evaluate((name) => {
      const button = [...document.querySelectorAll("button")].find(
        (it) => (it.getAttribute("aria-label") ?? it.textContent).trim() === name,
      );
      button?.scrollIntoView({ block: "nearest" });
      const box = button?.getBoundingClientRect();
      return box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : null;
    }, name);
  await expect.poll(find, { message: `a button named ${name}` }).not.toBeNull();
  const { x, y } = await find();
  await tab.click(x, y);
}

/** The middle of a cell in the window, counted from 1, and the colour there. */
const locate = (tab: Tab, row: number, col: number) =>
  tab.evaluate(
    async (row, col) => {
      await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
      const board = document.querySelector<HTMLCanvasElement>("#board");
      const { left, top, cell } = board.dataset;
      const [x, y] = [Number(left) + (col - 0.5) * cell, Number(top) + (row - 0.5) * cell];
      const canvas = board.getBoundingClientRect();
      const colour = [...board.getContext("2d").getImageData(x, y, 1, 1).data];
      return { x: canvas.x + x, y: canvas.y + y, colour };
    },
    row,
    col,
  );

/** Through the real clipboard, by the keyboard, over all of a field or else into the page. */
async function paste(tab: Tab, text: string, into?: string) {
  await tab.evaluate((value) => {
    const field = Object.assign(document.createElement("textarea"), { value, id: "copied" });
    document.body.append(field);
    field.focus();
    field.select();
  }, text);
  await tab.command("c");
  await tab.evaluate((into) => {
    document.getElementById("copied").remove();
    if (into) document.querySelector<HTMLElement>(into).focus();
  }, into ?? "");
  if (into) await tab.command("a");
  await tab.command("v");
}

/** Whatever scrolls sideways, but for text that is meant to, and the page if it scrolls at all. */
const strayScrollbars = (tab: Tab) =>
  tab.evaluate(() => {
    const isStray = (it: HTMLElement) => {
      const isTooWide = it.scrollWidth > it.clientWidth;
      if (it === document.documentElement) return isTooWide || it.scrollHeight > it.clientHeight;
      return isTooWide && getComputedStyle(it).overflowX === "auto";
    };
    const all = [...document.querySelectorAll<HTMLElement>(":not(textarea, pre)")];
    return all.filter(isStray).map((it) => `${it.tagName}.${it.className}`);
  });

/** Declares the tests. Each gets a browser of its own from `launch`. */
export function testMainPath(launch: () => Promise<Tab>) {
  let tab: Tab;
  test.beforeEach(async () => {
    tab = await launch();
  });
  test.afterEach(() => tab?.close());

  test("load, paste, draw, answer, step and link", async () => {
    await visit(tab, "./");
    await photograph(tab, "first-visit");
    expect(await strayScrollbars(tab)).toEqual([]);
    const first = await fragment(tab);
    await paste(tab, "1\n3 7\n*$*****\n*A$B$*a\n*******\n0\n");
    await expectAnswer(tab, 2);
    await expect.poll(() => fragment(tab)).not.toBe(first);
    const pasted = await fragment(tab);

    // A wall in place of the door shuts one document in.
    const door = await locate(tab, 2, 2);
    expect(door.colour).not.toEqual(WALL);
    await tab.click(door.x, door.y);
    await expectAnswer(tab, 1);
    expect((await locate(tab, 2, 2)).colour).toEqual(WALL);
    await expect.poll(() => fragment(tab)).not.toBe(pasted);
    const link = await fragment(tab);

    await press(tab, "Steps");
    await press(tab, "Next event");
    await expect.poll(() => pageText(tab)).toContain("Take the document at (1,2)");
    await photograph(tab, "steps");
    expect(await strayScrollbars(tab)).toEqual([]);
    await expectNoError(tab);

    for (const page of ["./embed.html", "./"]) {
      await visit(tab, page + link);
      await expectAnswer(tab, 1);
    }
    const answers = await tab.evaluate(async (links) => {
      const { answers, init } = await import(new URL("gridlatch.js", location.href).href);
      await init();
      return answers(links);
    }, `${pasted}\n${link}`);
    expect(answers).toEqual([2, 1]);
    await expectNoError(tab);
  });

  test("a vault and a maze are walked, on the page and in a figure", async () => {
    await visit(tab, "./");
    await paste(tab, '["@.a..","###.#","b.A.B"]');
    await expectAnswer(tab, 8);
    await photograph(tab, "vault");

    await visit(tab, "./");
    const before = await fragment(tab);
    await paste(tab, "1 7\nf0.F..1\n");
    await expectAnswer(tab, 7);
    await expect.poll(() => fragment(tab)).not.toBe(before);
    const link = await fragment(tab);
    await press(tab, "Steps");
    await press(tab, "Next event");
    await photograph(tab, "maze-steps");
    expect(await strayScrollbars(tab)).toEqual([]);
    await expectNoError(tab);

    await visit(tab, `./embed.html${link}`);
    await expectAnswer(tab, 7);
  });

  test("Python runs, and a wrong program gets a counter-example to be watched on", async () => {
    test.slow();
    const programs = join(cases, "programs");
    const [{ file, edits }] = JSON.parse(
      readFileSync(join(programs, "mistakes.json"), "utf8"),
    ).filter((it) => it.mistake === "forgotten-door" && it.file.endsWith(".py"));
    const right = readFileSync(join(programs, file), "utf8");
    const wrong = edits.reduce((code, [from, to]) => code.replace(from, () => to), right);

    await visit(tab, "./");
    await press(tab, "My code");
    const box = '[aria-label="Your code"]';
    await expect.poll(() => attribute(tab, box, "aria-label")).not.toBeNull();
    await paste(tab, wrong, box);
    await press(tab, "Find a counter-example");
    await expect
      .poll(() => pageText(tab), { timeout: 300_000 })
      .toContain("Never returning to a door");
    await photograph(tab, "python");
    await press(tab, "Watch my code on it");
    await expect
      .poll(() => attribute(tab, "#watched", "data-value"), { timeout: 300_000 })
      .toBe("seen");
    expect(await pageText(tab)).toContain("whose key you picked up at line");
    await photograph(tab, "watching");
    await expectNoError(tab);
  });

  test("C++ recurses over the largest map, throws, and has its indices checked", async () => {
    test.slow();
    const source = (name: string) => readFileSync(join(cases, "programs", "cpp", name), "utf8");
    const box = '[aria-label="Your code"]';
    const patiently = { timeout: 300_000 };
    const begin = async (input: string, name: string, action: string) => {
      await visit(tab, "./");
      await paste(tab, input);
      await expectAnswer(tab, 1);
      await press(tab, "My code");
      await expect.poll(() => attribute(tab, box, "aria-label")).not.toBeNull();
      await paste(tab, source(name), box);
      await press(tab, action);
    };
    const input = "1\n3 7\n*.*****\n*.A$*a.\n*******\n0\n";
    await begin(input, "keys.cpp", "Find a counter-example");
    await expect.poll(() => attribute(tab, "#verdict", "data-value"), patiently).toBe("passed");
    await begin(input, "dialect.cpp", "Run on this map");
    await expect.poll(() => attribute(tab, "#watched", "data-value"), patiently).toBe("none");
    expect(await pageText(tab)).toContain("index 3 in table[1][h]");
    await photograph(tab, "cpp");
    await expectNoError(tab);
  });

  test("JavaScript is watched, and its error is marked on its line", async () => {
    const right = readFileSync(join(cases, "programs", "styles", "keys-ring.js"), "utf8");
    await visit(tab, "./");
    await press(tab, "My code");
    const box = '[aria-label="Your code"]';
    await expect.poll(() => attribute(tab, box, "aria-label")).not.toBeNull();
    await press(tab, "JavaScript");
    await paste(tab, `${right}null.ends;\n`, box);
    await press(tab, "Run on this map");
    await expect.poll(() => attribute(tab, "#watched", "data-value")).toBe("visited");
    expect(await pageText(tab)).toContain(`It crashes at line ${right.split("\n").length},`);
    const marked = () =>
      tab.evaluate(() => document.querySelector(".cm-line.line-failed")?.textContent);
    await expect.poll(marked).toBe("null.ends;");
    await expectNoError(tab);
  });
}
