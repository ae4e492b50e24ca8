import type { Page } from "@playwright/test";
import { code, openChecker, program } from "../checking.ts";
import { expect, test } from "../page.ts";
import { difference, openInput, run, runButton, settled } from "../watching.ts";
import { input, report } from "./files.ts";
import { timeEvents, watchLongTasks } from "./timing.ts";

const PROGRAMS = ["keys-ring", "lights-fixed", "jailbreak-local", "maze-booleans"];
const rows = [];

test.use({ viewport: { width: 1440, height: 900 } });
test.setTimeout(300_000);
test.afterAll(() => report("watching", rows));

/** From the click to the finding, with the probe, since the code is new each time. */
async function timeRun(page: Page, source: string) {
  await code(page).fill(source);
  const timing = await page.evaluateHandle(() => {
    const timing = { ms: 0 };
    const clicked = () => {
      const start = performance.now();
      const observer = new MutationObserver(() => {
        if (!document.querySelector("#watched[data-value]")) return;
        timing.ms = performance.now() - start;
        observer.disconnect();
      });
      observer.observe(document.body, { subtree: true, attributeFilter: ["data-value"] });
    };
    addEventListener("click", clicked, { capture: true, once: true });
    return timing;
  });
  await runButton(page).click();
  await settled(page);
  return timing.evaluate(({ ms }) => ms);
}

/** The far jumps go backwards, which is the dear direction. */
async function slowestSeek(page: Page) {
  const scrubber = page.getByRole("slider");
  const last = Number(await scrubber.getAttribute("max"));
  const timer = await timeEvents(page, "input");
  for (const part of [0, 0.99, 0.83, 0.51, 0.17, 0.01]) {
    await scrubber.fill(String(Math.round(part * last)));
    await timer.settled();
  }
  return Math.max(...(await timer.settled()));
}

for (const [language, ending, comment] of [
  ["Python", "py", "#"],
  ["JavaScript", "js", "//"],
]) {
  test(language, async ({ page }) => {
    await openChecker(page);
    await run(page, program(`keys.${ending}`));
    let seekMs = 0;
    for (const [side, limit] of [
      [10, 1000],
      [30, 5000],
    ]) {
      let ms = 0;
      for (const name of PROGRAMS) {
        await openInput(page, input(`watched-${name.split("-")[0]}-${side}`));
        const source = `${program(`styles/${name}.${ending}`)}${comment} ${side}\n`;
        ms = Math.max(ms, await timeRun(page, source));
        await expect(difference(page)).toContainText("Nothing goes wrong");
        seekMs = Math.max(seekMs, await slowestSeek(page));
      }
      rows.push({ what: `${language}, ${side}×${side}: from the click to the finding`, ms, limit });
    }

    await openInput(page, input("maze-50"));
    const longestTask = await watchLongTasks(page);
    await run(page, program(`styles/maze-booleans.${ending}`));
    await expect(difference(page)).toContainText("reached its limit");
    const what = `${language}: longest task, with a recording at its limit`;
    rows.push({ what, ms: await longestTask(), limit: 1000 });
    seekMs = Math.max(seekMs, await slowestSeek(page));
    rows.push({ what: `${language}: slowest seek in any of those`, ms: seekMs, limit: 50 });
  });
}
