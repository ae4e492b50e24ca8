import { execFileSync } from "node:child_process";
import type { Browser, Page } from "@playwright/test";
import { example, expect } from "../page.ts";
import { dialog, openPuzzle, share, test } from "../sharing.ts";
import { report } from "./files.ts";

const rows = [];

test.use({ viewport: { width: 1440, height: 900 }, deviceScaleFactor: 2 });
test.setTimeout(600_000);
test.afterAll(() => report("sharing", rows));

/** The resident size of the largest process that holds pages. */
async function residentBytes(browser: Browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter((it) => it.type === "renderer").map((it) => it.id);
  const sizes = execFileSync("ps", ["-o", "rss=", "-p", ids.join()], { encoding: "utf8" });
  return 1024 * Math.max(...sizes.match(/\d+/g).map(Number));
}

/** A locator that looks into a frame would keep it alive. */
const hasPreview = (page: Page) =>
  page.evaluate(() => {
    const frame = document.querySelector("iframe")?.contentDocument;
    return Boolean(
      (frame ?? document).querySelector("dialog img[aria-busy=false], #figure [data-cell]"),
    );
  });

for (const [what, destination, isNew] of [
  ["A link", "A chat", false],
  ["Another picture each time", "velog", true],
  ["A live figure", "Tistory", false],
] as const) {
  test(`opening Share for ${what}`, async ({ page, browser, context }) => {
    await openPuzzle(page, example("keys-tour"));
    const bytes = [];
    for (let time = 1; time <= 90; time++) {
      await share(page, destination);
      if (isNew) await dialog(page).getByLabel("Caption").fill(`Figure ${time}`);
      await expect.poll(() => hasPreview(page), { intervals: [50] }).toBe(true);
      await page.keyboard.press("Escape");
      if (time === 10 || time === 90) bytes.push(await residentBytes(browser));
    }
    await (await context.newCDPSession(page)).send("HeapProfiler.collectGarbage");
    await page.waitForTimeout(2000);
    rows.push({ what, bytes: [...bytes, await residentBytes(browser)] });
  });
}
