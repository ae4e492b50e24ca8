import type { Page } from "@playwright/test";
import { chooseKind, code, expectVerdict, openChecker, startButton } from "../checking.ts";
import { press, test } from "../page.ts";
import { openInput, runButton } from "../watching.ts";
import { input, report } from "./files.ts";

test.setTimeout(600_000);

/** From a click to the moment at which an element has its `data-value`. */
async function timeUntil(page: Page, selector: string, click: () => Promise<void>) {
  const timing = await page.evaluateHandle((selector) => {
    const ms = new Promise((resolve) => {
      const clicked = () => {
        const start = performance.now();
        const observer = new MutationObserver(() => {
          if (!document.querySelector(`${selector}[data-value]`)) return;
          observer.disconnect();
          resolve(performance.now() - start);
        });
        observer.observe(document.body, { subtree: true, attributeFilter: ["data-value"] });
      };
      addEventListener("click", clicked, { capture: true, once: true });
    });
    return { ms };
  }, selector);
  await click();
  return timing.evaluate(({ ms }) => ms as Promise<number>);
}

const median = (times: number[]) => times.sort((a, b) => a - b)[times.length >> 1];

test("C++", async ({ page }) => {
  await openChecker(page);
  const programs = {};
  let firstMs = 0;
  for (const kind of ["keys", "lights", "jailbreak", "maze"]) {
    await press(page, "Draw");
    await openInput(page, input(`watched-${kind}-10`));
    await chooseKind(page, kind);
    const [compiles, searches] = [[], []];
    for (let edit = firstMs ? 1 : 0; edit <= 3; edit++) {
      await press(page, "C++");
      await code(page).fill(`${input(`cpp-${kind}`)}int edit${edit};\n`);
      const ms = await timeUntil(page, "#watched", () => runButton(page).click());
      if (edit === 0) {
        firstMs = ms;
        continue;
      }
      compiles.push(ms);
      searches.push(await timeUntil(page, "#verdict", () => startButton(page).click()));
      await expectVerdict(page, "passed");
    }
    programs[kind] = { compile: median(compiles), search: median(searches) };
  }
  report("cpp", { first: firstMs, programs });
});
