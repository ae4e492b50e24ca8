/** Remakes the pictures of the sample post and of the READMEs, by using the page. `cargo xtask pictures` runs it. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { check, openChecker, program } from "./checking.ts";
import { drag, example, placement, press, visit, www } from "./page.ts";
import {
  choose,
  dialog,
  LATE_KEY,
  openPuzzle,
  previewed,
  saved,
  share,
  test,
  tick,
  unfoldMore,
} from "./sharing.ts";
import { run } from "./watching.ts";

const SAMPLE = join(www, "public", "sample");
const IMAGES = join(www, "..", "docs", "images");

const LIGHTS = "4 6\n1 1 1 2\n1 2 1 3\n1 3 2 1\n2 1 3 1\n3 1 3 4\n3 4 4 2\n";
const JAIL = "1\n5 7\n***#***\n***#***\n*$#.#$*\n*.***.*\n*******\n";

/** The lines of a draft, each with its text in English and in Korean. */
const NOTES = {
  keys: [
    ['arrow 1 2 4 2 4 4 "…" numbered', "fetch the key", "열쇠부터 줍고"],
    ['arrow 2 3 2 5 "…" blue numbered', "then come back to A", "A로 돌아온다"],
    ['box 3 6 4 6 "…" purple', "no key b", "열쇠 b는 없다"],
  ],
  lights: [
    ['label 2 1 "…"', "lit after we passed it", "지나친 뒤에야 켜진다"],
    ['box 3 4 3 4 "…" purple', "counts, though out of reach", "못 가도 답에 들어간다"],
  ],
  jailbreak: [
    ['box 1 4 2 4 "…"', "opened once, used twice", "한 번 열고 둘이 쓴다"],
    ['label 3 4 "…" purple', "the routes join", "두 경로가 만나는 곳"],
  ],
};

function annotated(kind: string, text: string, language: string) {
  const notes = NOTES[kind].map(
    ([line, en, ko]) => `note 1 ${line.replace("…", language === "ko" ? ko : en)}\n`,
  );
  return `gridlatch draft 2\nkind ${kind}\ncases 1\nshown 1\n${notes.join("")}text\n${text}end\n`;
}

const range = async (page: Page, from: number, to: number) => {
  await dialog(page).getByLabel("From step").fill(String(from));
  await dialog(page).getByLabel("To step").fill(String(to));
};

async function compare(page: Page, text: string, mistake: string) {
  await openPuzzle(page, text);
  await press(page, "Compare");
  await page.getByLabel("Right algorithm").selectOption(`Wrong: ${mistake}`);
}

/** Each sets the page and the Share dialog up for one figure. Some have a second picture, for phones. */
const FIGURES = {
  "keys.png": async (page, language) => {
    await openPuzzle(page, annotated("keys", LATE_KEY, language));
    await share(page, "GitHub");
  },
  "waiting.gif": async (page) => {
    await openPuzzle(page, LATE_KEY);
    await share(page, "GitHub", "GIF");
    await range(page, 47, 55);
    await unfoldMore(page);
    for (const part of ["Queue", "Keys held", "Pseudocode"]) await tick(page, part, true);
    await tick(page, "Legend", false);
    return { hasNarrow: true };
  },
  forgotten: async (page) => {
    await compare(page, LATE_KEY, "Never returning to a door");
    await share(page, "GitHub", "Link");
  },
  "lights.png": async (page, language) => {
    await openPuzzle(page, annotated("lights", LIGHTS, language));
    await share(page, "GitHub");
  },
  "strip.png": async (page) => {
    await openPuzzle(page, LIGHTS);
    await share(page, "GitHub", "Panels");
    await tick(page, "Legend", false);
    return { hasNarrow: true };
  },
  "ask.png": async (page) => {
    await openPuzzle(page, LIGHTS);
    await press(page, "Ask");
    await page.getByText("Tap a cell").waitFor();
    await drag(page, [4, 2]);
    await share(page, "GitHub");
    await tick(page, "Legend", false);
  },
  "jailbreak.png": async (page, language) => {
    await openPuzzle(page, annotated("jailbreak", JAIL, language));
    await share(page, "GitHub");
  },
  "sum.png": async (page) => {
    await openPuzzle(page, JAIL);
    await share(page, "GitHub", "Panels");
    return { hasNarrow: true };
  },
  "thrice.png": async (page) => {
    await compare(page, JAIL, "Not taking 2 off at a door");
    await share(page, "GitHub");
    await tick(page, "Legend", false);
    return { hasNarrow: true };
  },
  "found.png": async (page) => {
    await openChecker(page);
    await check(
      page,
      "jailbreak",
      program("jailbreak.js").replace('(grid[i] === "#" ? 2 : 0)', "0"),
    );
    await press(page.getByRole("region", { name: "Result" }), "Share");
    await choose(page, "GitHub");
    await dialog(page).getByLabel("Caption").fill("");
    await tick(page, "Legend", false);
  },
  "challenge.svg": async (page) => {
    await openPuzzle(page, example("keys-tour"));
    await share(page, "GitHub", "SVG", "Challenge");
  },
};

/** The few labels that are needed once the page speaks the post's language. */
const LABELS = {
  en: {
    preview: "Preview",
    alt: "Alt text",
    make: "Make the GIF",
    save: "Save …",
    narrow: "Phone, 360 px",
  },
  ko: {
    preview: "미리 보기",
    alt: "대체 텍스트",
    make: "GIF 만들기",
    save: "… 저장",
    narrow: "휴대폰 360px",
  },
};

/** The dialog covers the header, so no pointer could reach this button. */
const speakKorean = (page: Page) => page.getByText("한국어").dispatchEvent("click");

/** Saves what the dialog shows as `file`, and gives the attributes of its tag. */
async function takePicture(page: Page, file: string, labels = LABELS.en) {
  const format = file.split(".").at(-1).toUpperCase();
  await previewed(page, labels.preview);
  if (format === "GIF") await choose(page, labels.make);
  writeFileSync(file, (await saved(page, labels.save.replace("…", format))).bytes);
  const size = await dialog(page)
    .locator("img")
    .evaluate(async (it: HTMLImageElement) => {
      await it.decode();
      const width = Number(it.getAttribute("width"));
      return `width="${width}" height="${Math.round((width * it.naturalHeight) / it.naturalWidth)}"`;
    });
  const alt = await dialog(page).getByLabel(labels.alt, { exact: true }).inputValue();
  return { size, alt: alt.replace(/[&"<>]/g, (symbol) => `&#${symbol.charCodeAt(0)};`) };
}

function amend(language: string, pattern: string, replacement: string) {
  const post = join(SAMPLE, `${language}.html`);
  const [html, found] = [
    readFileSync(post, "utf8"),
    new RegExp(`(${pattern})[^>]*?(?=" ?/?>|"\\s+title)`),
  ];
  if (!found.test(html)) throw new Error(`${language}.html has no ${pattern}`);
  writeFileSync(
    post,
    html.replace(found, (_, start) => start + replacement),
  );
}

for (const [language, labels] of Object.entries(LABELS)) {
  for (const [file, setUp] of Object.entries(FIGURES)) {
    test(`${file} in ${language}`, async ({ page, context }) => {
      await context.grantPermissions(["clipboard-read", "clipboard-write"]);
      const [name, ending] = file.split(".");
      const { hasNarrow } = (await setUp(page, language)) ?? {};
      await choose(page, "Copy the link");
      const link = await page.evaluate(() => navigator.clipboard.readText());
      if (name !== "found") amend(language, `data-link="${name}"[^#]*`, new URL(link).hash);
      if (!ending) return;

      if (hasNarrow) await unfoldMore(page);
      if (language === "ko") await speakKorean(page);
      const picture = `${name}-${language}.${ending}`;
      const { size, alt } = await takePicture(page, join(SAMPLE, picture), labels);
      amend(language, `src="${picture}"`, ` ${size} alt="${alt}`);
      if (!hasNarrow) return;
      await choose(page, labels.narrow);
      const narrow = `${name}-${language}-narrow.${ending}`;
      const { size: narrowSize } = await takePicture(page, join(SAMPLE, narrow), labels);
      amend(language, `srcset="${narrow}"`, ` ${narrowSize.slice(0, -1)}`);
    });
  }
}

test("the README's GIF", async ({ page }) => {
  await openPuzzle(page, example("keys-tour"));
  await share(page, "GitHub", "GIF", "Fast");
  for (const part of ["Narration", "Legend", "Coordinates"]) await tick(page, part, false);
  await takePicture(page, join(IMAGES, "playback.gif"));
});

test.describe("the READMEs' screenshots", () => {
  test.use({ viewport: { width: 1280, height: 800 }, deviceScaleFactor: 1.5 });

  for (const [file, kind] of [
    ["playground.png", "Keys"],
    ["playground-ko.png", "Jailbreak"],
  ]) {
    test(file, async ({ page }) => {
      await visit(page);
      await press(page, kind);
      if (file.includes("-ko")) await speakKorean(page);
      await page.mouse.move(0, 0);
      await placement(page);
      // The legend follows the map a moment later.
      await page.waitForTimeout(500);
      await page.screenshot({ path: join(IMAGES, file) });
    });
  }

  for (const file of ["watching.png", "watching-ko.png"]) {
    test(file, async ({ page }) => {
      await page.setViewportSize({ width: 1400, height: 820 });
      await visit(page);
      await press(page, "My code");
      await press(page, "Try an example with a bug");
      await run(page);
      if (file.includes("-ko")) await speakKorean(page);
      await page.mouse.move(0, 0);
      await page.waitForTimeout(500);
      await page.screenshot({ path: join(IMAGES, file) });
    });
  }
});
