/** Share takes exactly what is on show, and what it cannot show it does not carry. */

import type { Page } from "@playwright/test";
import { check, openChecker, program, result, startButton } from "./checking.ts";
import {
  button,
  drag,
  example,
  expect,
  expectAccessible,
  placement,
  press,
  type Scope,
  title,
  visit,
} from "./page.ts";
import {
  choose,
  decode,
  dialog,
  fragmentOf,
  LATE_KEY,
  offered,
  openPuzzle,
  previewed,
  saved,
  share,
  stranger,
  test,
  tick,
  unfoldMore,
} from "./sharing.ts";

const MISTAKE = "Wrong: Never returning to a door";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const slider = (scope: Scope) => scope.getByRole("slider", { name: "Step", exact: true });

async function copied(page: Page, name: string, scope: Scope = dialog(page)) {
  await press(scope, name);
  await expect(button(scope, "Copied")).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function savedSvg(page: Page) {
  const { bytes, download } = await saved(page, "Save SVG");
  const lines = [...String(bytes).matchAll(/^<text[^>]*>([^<]*)/gm)].map((it) => it[1]);
  const width = Number(/width="(\d+)/.exec(String(bytes))[1]);
  return { text: lines.join(" "), width, name: download.suggestedFilename() };
}

async function setRange(page: Page, from: number, to: number) {
  await dialog(page).getByLabel("Start of the range").fill(String(from));
  await dialog(page).getByLabel("End of the range").fill(String(to));
}

test("Share pauses a playback and takes its step, with the parts that are chosen", async ({
  page,
}) => {
  await openPuzzle(page, example("keys-tour"));
  await press(page, "Steps");
  await slider(page).fill("20");
  await press(page, "Play back");
  await expect(slider(page)).not.toHaveValue("20");
  await share(page, "GitHub", "SVG");
  await expect(page.locator('.transport [aria-label="Play back"]')).toBeAttached();
  const step = await page.locator(".scrubber input").inputValue();
  await expect(dialog(page).getByLabel("Step (0 to")).toHaveValue(step);
  const plain = await savedSvg(page);
  expect(plain.text).toContain(`Waiting doors · ${step}/`);

  await unfoldMore(page);
  for (const part of ["Queue", "Keys held", "Pseudocode"]) await tick(page, part, true);
  const full = await savedSvg(page);
  for (const part of ["front Queue back", "key: hold it"]) {
    expect([plain.text.includes(part), full.text.includes(part)]).toEqual([false, true]);
  }
  expect(full.name).toMatch(new RegExp(`^keys-9x13-waiting-doors-step-${step}-\\w{5}\\.svg$`));
  expect(full.name).not.toBe(plain.name);
  await dialog(page).locator("summary", { hasText: "Alt text" }).click();
  await previewed(page);
  expect(await copied(page, "Copy the alt text")).toMatch(/^A map of Keys, 9 by 13\. Queue: \(/);
  await expectAccessible(page);
});

test("a GIF has a pace, lingers, previews its range, and links to its playback", async ({
  page,
}) => {
  await openPuzzle(page, LATE_KEY);
  await share(page, "velog", "GIF");
  await dialog(page).getByRole("combobox").selectOption(MISTAKE);
  const whole = await (await previewed(page)).getAttribute("src");
  await dialog(page).getByLabel("Start of the range").fill("46");
  await expect(await previewed(page)).not.toHaveAttribute("src", whole);
  await setRange(page, 46, 52);
  const holds = async () => {
    await choose(page, "Make the GIF");
    const { bytes, download } = await saved(page, "Save GIF");
    expect(download.suggestedFilename()).toContain("forgotten-door-steps-46-52");
    return (await decode(page, bytes, "image/gif", [[0, 0]])).frames.map((frame) => frame.ms);
  };
  const usual = await holds();
  expect(Math.min(...usual)).toBeGreaterThanOrEqual(1200);
  expect(usual.at(-1)).toBeGreaterThan(4000);
  await choose(page, "Fast");
  expect((await holds()).filter((ms, frame) => ms > usual[frame] * 0.6)).toEqual([]);

  await visit(page, await copied(page, "Copy the link"));
  await expect(slider(page)).toHaveValue("46");
  await expect(page.locator(".narration-head")).toContainText("Never returning to a door");
});

test("a live figure opens at the start of its range, and its link goes where it stands", async ({
  page,
  context,
}) => {
  await openPuzzle(page, LATE_KEY);
  await press(page, "Steps");
  await slider(page).fill("70");
  await share(page, "Notion");
  const atSeventy = await offered(page, "Address");
  await setRange(page, 10, 65);
  await unfoldMore(page);
  for (const part of ["Queue", "Keys held", "Pseudocode", "Legend"]) await tick(page, part, true);
  const address = await offered(page, "Address");
  const opened = async () => {
    const [full] = await Promise.all([
      context.waitForEvent("page"),
      page.getByRole("link").click(),
    ]);
    const step = await slider(full).inputValue();
    await full.close();
    return step;
  };

  // One that was published with a step outside its range opens there too.
  for (const figure of [atSeventy.replace("#", "&from=10&to=65#"), address]) {
    await visit(page, figure);
    await expect(slider(page)).toHaveValue("10");
    expect(await opened()).toBe("10");
  }
  await slider(page).fill("48");
  await expect(page.getByRole("list", { name: "Queue" })).toHaveText("(0,8)(6,3)");
  await expect(page.getByRole("list", { name: "Keys", exact: true })).toHaveText("a");
  await expect(page.locator(".pseudocode [aria-current]")).toHaveText("key: hold it");
  await expect(page.locator(".legend")).toContainText("in the queue");
  await expectAccessible(page);
  expect(await opened()).toBe("48");
});

test("a comparison keeps both algorithms in its picture, its link and its live figure", async ({
  page,
}) => {
  await openPuzzle(page, LATE_KEY);
  await press(page, "Compare");
  await page.getByLabel("Left algorithm").selectOption("Restart at each key");
  await page.getByLabel("Right algorithm").selectOption(MISTAKE);
  await share(page, "GitHub", "SVG");
  expect((await savedSvg(page)).text).toMatch(
    /Restart at each key Prints 1.*Never.*Prints 0.*on 4 cells/,
  );
  await choose(page, "Notion");
  await visit(page, await offered(page, "Address"));
  await expect(page.locator(".figure-side > p:first-child")).toHaveText([
    /Restart.*Prints 1 · \d+ visited/,
    /Never.*Prints 0/,
  ]);
  await expect(page.locator(".differences")).toContainText("4 cells");
  await expectAccessible(page);

  await visit(page, await page.getByRole("link").getAttribute("href"));
  await expect(page.locator(".compared h2")).toHaveText([/Restart/, /Never/]);
});

test("an explanation keeps its cell and its numbering, and lends that to its reader", async ({
  page,
  browser,
}) => {
  await openPuzzle(page, LATE_KEY);
  await press(page, "Ask");
  await page.getByText("Tap a cell").waitFor();
  await drag(page, [4, 6]);
  await page.getByRole("button", { name: "1-based" }).click();
  const chain = await page.locator(".reasons li").allTextContents();
  expect(chain[0]).toContain("(3,5)");
  await share(page, "GitHub", "SVG");
  expect((await savedSvg(page)).text).toContain(`1 ${chain[0]}`);
  const link = await copied(page, "Copy the link");
  await choose(page, "Notion");
  await expect(dialog(page)).toContainText("this format cannot show that");
  const figure = await offered(page, "Address");

  const reader = await stranger(browser);
  await visit(reader, link);
  await reader.reload();
  await expect(reader.locator(".reasons li")).toHaveText(chain);
  await press(reader, "New");
  await expect(reader.getByRole("button", { name: "1-based" })).toBeVisible();
  await visit(reader, figure);
  await reader.locator("#board").press("Home");
  await expect(reader.locator(".read-out")).toContainText("(0,0)");
  await visit(reader, await reader.getByRole("link").getAttribute("href"));
  await expect(button(reader, "Draw")).toHaveAttribute("aria-pressed", "true");
  await reader.close();
});

test("panels are the sum of the maps, or steps that can be chosen, for either column", async ({
  page,
}) => {
  await openPuzzle(page, example("jailbreak-tour"));
  await share(page, "GitHub", "SVG", "Panels");
  const sum = await savedSvg(page);
  expect(sum.text).toMatch(/Outside \+ Prisoner 1 \+ Prisoner 2 = Sum/);
  await choose(page, "A strip of steps");
  await previewed(page);
  for (let left = 6; left > 1; left--) await choose(page, "Remove this panel");
  await dialog(page).getByLabel("Step (0 to").fill("90");
  await choose(page, "Add a panel");
  await dialog(page).getByLabel("Step (0 to").fill("7");
  await unfoldMore(page);
  await choose(page, "Phone, 360 px");
  const strip = await savedSvg(page);
  expect(strip.text.match(/\(\w\) Step \d+/g)).toEqual(["(a) Step 7", "(b) Step 90"]);
  expect([sum.width, strip.width]).toEqual([700, 360]);

  await page.keyboard.press("Escape");
  await share(page, "SVG", "Panels", "A strip of steps");
  expect(await savedSvg(page)).toEqual(strip);
});

test("a counter-example is a picture and a question, and each has a draft of its own name", async ({
  page,
}) => {
  await openChecker(page);
  await check(page, "lights", 'console.log("```<b>");');
  const first = await title(page).inputValue();
  const question = await copied(page, "Copy as Markdown", result(page));
  expect(question).toMatch(
    /^\*\*Input\*\*\n\n```text\n\d.*\*\*Expected\*\*.*\*\*My output\*\*\n\n````text\n```<b>\n````\n$/s,
  );
  await press(result(page), "Share");
  await choose(page, "GitHub", "SVG");
  const { text, name } = await savedSvg(page);
  expect(text).toMatch(/Input \d.* Expected \d+ My output ```&lt;b&gt;/);
  expect(name).toMatch(/^Counter-example-1-Lights-\d-\d-\w{5}\.svg$/);
  await page.getByText("한국어").dispatchEvent("click");
  await choose(page, "입력 텍스트");
  expect(await offered(page, "입력 텍스트")).toMatch(/입력.*정답.*내 출력/s);

  await page.reload();
  await press(page, "English");
  await check(page, "lights", program("lights.js").replace("lit.size", "visited.size"));
  await startButton(page).waitFor();
  expect([first, await title(page).inputValue()]).toEqual([
    expect.stringMatching(/^Counter-example 1: Lights \d×\d$/),
    expect.stringMatching(/^Counter-example 2: /),
  ]);
});

test("a button says Copied only of what it would copy now", async ({ page }) => {
  await page.clock.install();
  await openPuzzle(page, LATE_KEY);
  await share(page, "A chat");
  await page.clock.pauseAt(Date.now() + 60_000);
  await copied(page, "Copy the link");
  await choose(page, "Challenge");
  await expect(button(page, "Copy the link")).toBeVisible();
});

test("a challenge keeps a usable map once it is revealed in a narrow column", async ({
  page,
  blog,
}) => {
  await openPuzzle(page, example("keys-tour"), "Five keys");
  await share(page, "Tistory", "Challenge");
  const snippet = await offered(page, "HTML");
  await page.setViewportSize({ width: 320, height: 1200 });
  // The second is as low as the first release cut its frames.
  await page.goto(blog(snippet + snippet.replace(/max-height:[^"]*/, "max-height:343px")));
  for (const index of [0, 1]) {
    const figure = page.frameLocator(`iframe >> nth=${index}`);
    await press(figure, "Show the answer");
    await figure.locator("#answer[data-value]").waitFor();
    expect((await placement(figure)).cell).toBeGreaterThanOrEqual(15);
  }
});

test("a figure with every part keeps a usable map in a narrow column of a wide window", async ({
  page,
  blog,
}) => {
  await openPuzzle(page, LATE_KEY);
  await share(page, "Tistory", "Steps");
  await unfoldMore(page);
  for (const part of ["Queue", "Keys held", "Pseudocode", "Legend"]) await tick(page, part, true);
  await page.goto(blog(`<div style="width:340px">${await offered(page, "HTML")}</div>`));
  expect((await placement(page.frameLocator("iframe"))).cell).toBeGreaterThanOrEqual(25);
});

test("figures rest while they are out of view", async ({ page, blog, baseURL }) => {
  const fragment = await fragmentOf(page, example("keys-tour"), "", "Steps");
  const gap = '<div style="height:3000px"></div>';
  const frame = `<iframe src="${baseURL}embed.html?autoplay&loop${fragment}" height="500"></iframe>`;
  const element = `<gridlatch-puzzle autoplay loop>${fragment}</gridlatch-puzzle>`;
  await page.goto(
    blog(`<script src="${baseURL}gridlatch-puzzle.js"></script>${frame}${gap}${element}${gap}`),
  );
  const [framed, inline] = [page.frameLocator("iframe"), page.locator("gridlatch-puzzle")];
  /** Lets the one in view play on for a while, and tells how far the other has got meanwhile. */
  const stepsMeanwhile = async (seen: Scope, unseen: Scope) => {
    await page.evaluate((top) => scrollTo(0, top), seen === framed ? 0 : 3400);
    const steps = [];
    for (let change = 0; change < 8; change++) {
      await expect(slider(seen)).not.toHaveValue(await slider(seen).inputValue());
      steps.push(await slider(unseen).inputValue());
    }
    return new Set(steps.slice(3)).size - 1;
  };
  expect(await stepsMeanwhile(framed, inline)).toBe(0);
  expect(await stepsMeanwhile(inline, framed)).toBe(0);
  expect(await stepsMeanwhile(framed, inline)).toBe(0);
});
