/**
 * Playwright drives only its own build of Firefox, so Puppeteer drives the installed one.
 *
 * While it is driven, Firefox fails to start about one worker in thirty that another worker makes,
 * and the page reports a stalled download. Undriven, it starts them all.
 */

import { launch } from "puppeteer-core";
import { testMainPath } from "./main-path.ts";

const COMMAND = process.platform === "darwin" ? "Meta" : "Control";

testMainPath(async () => {
  const executablePath = process.env.GRIDLATCH_FIREFOX;
  const defaultViewport = { width: 1280, height: 800 };
  const browser = await launch({ browser: "firefox", executablePath, defaultViewport });
  const page = await browser.newPage();
  return {
    goto: (address) => page.goto(address),
    evaluate: (run, ...args) => page.evaluate(run, ...args),
    click: (x, y) => page.mouse.click(x, y),
    async command(key) {
      await page.keyboard.down(COMMAND);
      await page.keyboard.press(key);
      await page.keyboard.up(COMMAND);
    },
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
});
