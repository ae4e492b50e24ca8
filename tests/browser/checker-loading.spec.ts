/** The checker's downloads, on hosts that are plain, failing or stuck. */

import { readFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { code, expectVerdict, openChecker, startButton } from "./checking.ts";
import { test as base, button, expect, press, www } from "./page.ts";

const SITE = join(www, "dist");
/** As on an old nginx: no type for `.mjs` or `.wasm`. */
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "application/javascript",
};

type Fault = (response: ServerResponse, file: Buffer) => void;
const missing: Fault = (response) => response.writeHead(404).end();
const anotherPage: Fault = (response) => response.end("<!doctype html>");
const cutOff: Fault = (response, file) =>
  response.write(file.subarray(0, 999), () => response.destroy());
const stuck: Fault = (response, file) => response.write(file.subarray(0, 999));

interface Host {
  address: string;
  /** The path of each so far. */
  requests: string[];
  /** Spoils the next request that matches, and resolves when it has come. */
  spoil(pattern: RegExp, fault: Fault): Promise<void>;
}

const test = base.extend<{ host: Host }>({
  host: async ({ page: _ }, use) => {
    let next: { pattern: RegExp; fault: Fault; tell(): void } | undefined;
    const requests: string[] = [];
    const server = createServer(async ({ url = "" }, response) => {
      requests.push(url);
      const file = await readFile(join(SITE, url)).catch(() => undefined);
      if (!file) return response.writeHead(404).end();
      response.setHeader("Content-Type", TYPES[extname(url)] ?? "application/octet-stream");
      response.setHeader("Cache-Control", "no-store");
      if (!next?.pattern.test(url)) return response.end(file);
      next.fault(response, file);
      next.tell();
      next = undefined;
    });
    await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
    await use({
      address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/index.html`,
      requests,
      spoil: (pattern, fault) =>
        new Promise((tell) => {
          next = { pattern, fault, tell };
        }),
    });
    server.close();
    server.closeAllConnections();
  },
});

test("each failed download offers a retry, and Python then starts on a plain host", async ({
  page,
  host,
}) => {
  await openChecker(page, 100, host.address);
  await code(page).fill("import sys\nprint(-1)  # always wrong");
  let start = startButton(page);
  for (const [pattern, fault] of [
    [/backstage\.worker/, missing],
    [/tools.*\.wasm/, cutOff],
    [/python\.worker/, missing],
    [/pyodide\.js/, missing],
    [/pyodide\.asm\.js/, missing],
    [/pyodide\.asm\.wasm/, cutOff],
    [/pyodide\.asm\.wasm/, anotherPage],
    [/python_stdlib/, missing],
  ] as const) {
    await Promise.all([host.spoil(pattern, fault), start.click()]);
    await expect(page.getByRole("alert"), String(pattern)).toContainText("could not be loaded");
    await expect(page.getByRole("alert")).not.toContainText("stalled");
    await expectVerdict(page, undefined);
    start = button(page, "Try again");
  }
  await start.click();
  await expect(page.getByText(/(Downloading|Starting) Python/)).toBeVisible();
  await expectVerdict(page, "wrong");
  await expect(page.getByRole("alert")).toHaveCount(0);

  const notice = await page
    .getByRole("link", { name: "Licences" })
    .evaluate((a: HTMLAnchorElement) => a.href);
  expect(await (await page.request.get(notice)).text()).toContain("Mozilla Public License");
});

test("the compiler is fetched only when asked for, resumed after a failure, and kept", async ({
  page,
  context,
  host,
}) => {
  await openChecker(page, 100, host.address);
  await code(page).fill('#include <stdio.h>\nint main() { puts("-1"); }');
  const notice = page.locator(".workbench-notices").getByText(/compiler of 2\d MB/);
  await expect(notice).toBeVisible();
  const licences = await notice.getByRole("link").evaluate((a: HTMLAnchorElement) => a.href);
  const fetched = () => host.requests.flatMap((it) => /cpp\/(\w+)-/.exec(it)?.[1] ?? []);
  expect(fetched()).toEqual([]);

  let start = startButton(page);
  for (const [pattern, fault] of [
    [/cpp\/llvm/, cutOff],
    [/cpp\/sysroot/, anotherPage],
  ] as const) {
    await Promise.all([host.spoil(pattern, fault), start.click()]);
    await expect(page.getByRole("alert"), String(pattern)).toContainText("could not be loaded");
    start = button(page, "Try again");
  }
  await Promise.all([host.spoil(/cpp\/binaryen/, stuck), start.click()]);
  await expect(page.getByText(/Downloading the compiler .* 90%/)).toBeVisible();
  await press(page, "Stop");
  await startButton(page).click();
  await expectVerdict(page, "wrong");

  await page.reload();
  await startButton(page).click();
  await expectVerdict(page, "wrong");
  await expect(notice).toBeHidden();
  expect(fetched()).toEqual(["llvm", "llvm", "sysroot", "sysroot", "binaryen", "binaryen"]);
  expect(await (await context.request.get(licences)).text()).toContain("LLVM Exceptions");
});

test("a download that is stuck can be stopped, and ends by itself", async ({ page, host }) => {
  await page.clock.install();
  await openChecker(page, 100, host.address);
  await code(page).fill("import sys\nprint(-1)  # always wrong");
  await Promise.all([host.spoil(/tools.*\.wasm/, stuck), startButton(page).click()]);
  await press(page, "Stop");
  for (const pattern of [
    /backstage\.worker/,
    /tools.*\.wasm/,
    /python\.worker/,
    /pyodide\.asm\.wasm/,
  ]) {
    await Promise.all([host.spoil(pattern, stuck), startButton(page).click()]);
    await expect(async () => {
      await page.clock.runFor(31_000);
      await expect(page.getByRole("alert")).toContainText("stalled", { timeout: 100 });
    }, String(pattern)).toPass();
  }
  await code(page).fill("console.log(-1); // always wrong");
  await startButton(page).click();
  await expectVerdict(page, "wrong");
});
