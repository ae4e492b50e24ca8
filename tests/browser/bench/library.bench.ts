import { test } from "@playwright/test";
import { input, report } from "./files.ts";

test("answers(), warm", async ({ page }) => {
  await page.goto("./gridlatch.js");
  const figures = {};
  for (const kind of ["keys", "jailbreak", "lights"]) {
    figures[kind] = await page.evaluate(async (text) => {
      const { init, answers } = await import(location.href);
      await init();
      let ms = Infinity;
      for (let run = 0; run < 20; run++) {
        const start = performance.now();
        answers(text);
        ms = Math.min(ms, performance.now() - start);
        await new Promise((resume) => setTimeout(resume));
      }
      const printed = answers(text).map((answer) => answer ?? "impossible");
      return { ms, output: printed.join("\n") };
    }, input(kind));
  }
  report("library", figures);
});
