/** Ways to use the Share dialog, and to read what comes out of it. */

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { Browser, Page } from "@playwright/test";
import { test as base, cases, expect, paste, press, title, visit } from "./page.ts";

/** Holds HTML, Markdown, template syntax, quotes and Hangul. */
export const AWKWARD = `</script></title><img src=x onerror="window.hit=1"> *a* [b](c) {{ d }} 'e' &amp; 열쇠`;

/** Door A is met before its key, and door B has none. */
export const LATE_KEY = "1\n5 7\n*.*****\n*.A.$.*\n*.***B*\n*..a*$*\n*******\n0\n";

/** Adds `blog`, a second origin: it serves the HTML that it is given, and returns its address. */
export const test = base.extend<{ blog: (body: string) => string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright requires the pattern
  blog: async ({}, use) => {
    let post = "";
    const server = createServer((_, response) => {
      // With no charset, so that a script is decoded as on an old blog.
      response.writeHead(200, { "content-type": "text/html" }).end(post);
    });
    await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
    await use((body) => {
      const ascii = body.replace(/[^\0-~]/gu, (symbol) => `&#${symbol.codePointAt(0)};`);
      post = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Post</title><body style="margin:0">${ascii}`;
      return `http://localhost:${(server.address() as AddressInfo).port}/post`;
    });
    server.closeAllConnections();
    server.close();
  },
});

export const dialog = (page: Page) => page.getByRole("dialog");

export async function choose(page: Page, ...names: string[]) {
  for (const name of names) await press(dialog(page), name);
}

/** Opens the dialog, and presses the buttons named. */
export async function share(page: Page, ...names: string[]) {
  await press(page, "Share");
  await choose(page, ...names);
}

export async function openPuzzle(page: Page, text: string, name?: string) {
  await visit(page);
  await paste(page, text);
  if (name) await title(page).fill(name);
}

export const offered = (page: Page, name: string) =>
  dialog(page).getByRole("textbox", { name, exact: true }).inputValue();

/** The `#` and code of a link to a puzzle. */
export async function fragmentOf(page: Page, text: string, title?: string, ...choices: string[]) {
  await openPuzzle(page, text, title);
  await share(page, "A chat", ...choices);
  return new URL(await offered(page, "Link")).hash;
}

export const frozenLink = (name: string) =>
  readFileSync(join(cases, "links", `${name}.txt`), "utf8").split("\n")[0];

/** A page in a browser that has never seen the site. */
export async function stranger(browser: Browser) {
  return (await browser.newContext({ locale: "en-US" })).newPage();
}

export async function saved(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), choose(page, name)]);
  return { download, bytes: readFileSync(await download.path()) };
}

export const tick = (page: Page, name: string, isOn: boolean) =>
  dialog(page).getByRole("checkbox", { name }).setChecked(isOn);

export async function unfoldMore(page: Page) {
  const shut = dialog(page).locator("details:not([open]) > summary", { hasText: "More" });
  await dialog(page).locator("summary", { hasText: "More" }).waitFor();
  if (await shut.count()) await shut.click();
}

export async function previewed(page: Page, name = "Preview") {
  const image = dialog(page).getByAltText(name);
  await expect(image).toHaveAttribute("aria-busy", "false");
  return image;
}

/**
 * Decodes a PNG or GIF with the browser's decoder. For each frame it gives the colour at `spots`,
 * which are shares of the picture's width both ways, a digest of the pixels below a square, and
 * how long it lasts.
 */
export function decode(page: Page, bytes: Buffer, type: string, spots: number[][]) {
  return page.evaluate(
    async ({ base64, type, spots }) => {
      const data = Uint8Array.from(atob(base64), (symbol) => symbol.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type });
      await decoder.tracks.ready;
      await decoder.completed;
      const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
      const frames = [];
      for (let frameIndex = 0; spots.length > 0 && frameIndex < frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const { displayWidth: width, displayHeight: height } = image;
        const context = new OffscreenCanvas(width, height).getContext("2d", {
          willReadFrequently: true,
        });
        context.drawImage(image, 0, 0);
        const ms = image.duration / 1000;
        image.close();
        const colours = spots.map(([x, y]) =>
          [...context.getImageData(x * width, y * width, 1, 1).data].slice(0, 3),
        );
        const below = context.getImageData(0, width, width, height).data;
        const words = new Int32Array(below.buffer).reduce((sum, it) => (sum * 31 + it) | 0, 0);
        frames.push({ width, height, colours, words, ms });
      }
      return { frames, frameCount, loops: repetitionCount === Infinity };
    },
    { base64: bytes.toString("base64"), type, spots },
  );
}
