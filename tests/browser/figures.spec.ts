import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Locator } from "@playwright/test";
import {
  button,
  example,
  expect,
  expectAccessible,
  expectAnswer,
  press,
  pressKeys,
  type Scope,
  title,
  visit,
  www,
} from "./page.ts";
import {
  AWKWARD,
  choose,
  dialog,
  fragmentOf,
  offered,
  openPuzzle,
  saved,
  share,
  stranger,
  test,
} from "./sharing.ts";

const slider = (figure: Scope) => figure.getByRole("slider");

async function clickCell(figure: Scope, row: number, col: number) {
  const board = figure.locator("#board");
  const { left, top, cell } = await board.evaluate(async (it) => {
    await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
    return { ...it.dataset };
  });
  const at = (start: string, index: number) => Number(start) + (index - 0.5) * Number(cell);
  await board.click({ position: { x: at(left, col), y: at(top, row) } });
}

/**
 * One turn, spread over frames. `mouse.wheel` begins, moves and ends a scroll in one instant, and
 * over any frame of another origin Chromium may then leave the move in that frame's queue.
 */
async function turnWheel(over: Locator, pixels: number) {
  await over.hover();
  const { x, y, width, height } = await over.boundingBox();
  const device = await over.page().context().newCDPSession(over.page());
  await device.send("Input.synthesizeScrollGesture", {
    x: x + width / 2,
    y: y + height / 2,
    yDistance: -pixels,
    gestureSourceType: "mouse",
  });
}

test("the snippet works on another origin, and its link opens the full page", async ({
  page,
  context,
  blog,
}) => {
  await openPuzzle(page, example("keys-tour"), AWKWARD);
  await share(page, "Tistory");
  await dialog(page).frameLocator("iframe").locator("#answer").waitFor();
  const snippet = await offered(page, "HTML");
  expect(snippet).toContain('sandbox="allow-scripts allow-popups');
  await page.goto(blog(snippet));
  await expect(page.locator("body > *")).toHaveCount(1);
  await expect(page.locator("iframe")).toHaveAttribute("title", AWKWARD);
  const figure = page.frameLocator("iframe");
  await expectAnswer(figure, 4);
  await expect(figure.locator("figcaption")).toHaveText(AWKWARD);

  const [full] = await Promise.all([
    context.waitForEvent("page"),
    figure.getByRole("link").click(),
  ]);
  await expectAnswer(full, 4);
  await expect(title(full)).toHaveValue(AWKWARD);
});

for (const sandbox of ["", 'sandbox="allow-scripts"']) {
  test(`a frame ${sandbox || "with no sandbox"} plays, edits and resets, and leaves the post alone`, async ({
    page,
    browser,
    blog,
    baseURL,
  }) => {
    const fragment = await fragmentOf(page, example("keys-tour"));
    const reader = await stranger(browser);
    const complaints: string[] = [];
    reader.on("pageerror", (error) => complaints.push(error.message));
    reader.on(
      "console",
      (message) =>
        message.type() === "warning" &&
        message.text().startsWith("touched") &&
        complaints.push(message.text()),
    );
    await reader.addInitScript(() => {
      for (const name of ["localStorage", "sessionStorage", "indexedDB", "history"]) {
        Object.defineProperty(window, name, { get: () => console.warn(`touched ${name}`) });
      }
    });
    const frame = `<iframe ${sandbox} src="${baseURL}embed.html${fragment}" width="600" height="560"></iframe>`;
    await reader.goto(blog(`<input autofocus><br>${frame}<div style="height:3000px"></div>`));
    const figure = reader.frameLocator("iframe");
    await expectAnswer(figure, 4);
    await expect(reader.locator("input")).toBeFocused();

    await press(figure, "Play back");
    await expect(figure.locator(".narration-head")).toContainText("Visited");
    await press(figure, "Try an edit");
    await press(figure, "Floor");
    await clickCell(figure, 5, 11);
    await expectAnswer(figure, 5);
    await press(figure, "Address of the full page");
    const edited = await figure.getByRole("textbox").inputValue();
    await press(figure, "Reset");
    await expectAnswer(figure, 4);
    await expect(figure.getByRole("textbox")).toHaveValue(baseURL + fragment);

    await turnWheel(figure.locator("#board"), 200);
    await expect.poll(() => reader.evaluate(() => scrollY)).toBeGreaterThan(100);
    expect(complaints).toEqual([]);
    await reader.close();
    await visit(page, edited);
    await expectAnswer(page, 5);
  });
}

test.describe("on a touch screen", () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });

  test("a swipe over the map scrolls the post, even while editing", async ({
    page,
    context,
    blog,
    baseURL,
  }) => {
    const fragment = await fragmentOf(page, example("keys-tour"));
    const frame = `<iframe src="${baseURL}embed.html${fragment}" width="340" height="560"></iframe>`;
    await page.goto(blog(`${frame}<div style="height:3000px"></div>`));
    const figure = page.frameLocator("iframe");
    await figure.getByRole("button", { name: "Try an edit" }).tap();
    const screen = await context.newCDPSession(page);
    const touch = (type, ...ys: number[]) =>
      screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: ys.map((y) => ({ x: 170, y })),
      });
    await touch("touchStart", 280);
    for (let y = 260; y >= 100; y -= 20) await touch("touchMove", y);
    await touch("touchEnd");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await expect(figure.getByRole("button", { name: "Reset" })).toBeDisabled();
  });
});

test("the embed fits 340 and 770 px with nothing cut off, and axe finds nothing", async ({
  page,
}) => {
  const fragment = await fragmentOf(page, example("mixed-tour"), "긴 제목 ".repeat(40));
  for (const [width, height, query, edit] of [
    [340, 420, "lang=en&theme=light", "Try an edit"],
    [340, 560, "lang=ko&theme=dark", "고쳐 보기"],
    [770, 320, "lang=en&theme=dark", "Try an edit"],
  ] as const) {
    await page.setViewportSize({ width, height });
    await visit(page, `./embed.html?${query}${fragment}`);
    await expect(page.locator(".gridlatch")).toHaveAttribute("data-theme", query.split("=")[2]);
    for (const isEditing of [false, true]) {
      if (isEditing) await press(page, edit);
      const overflow = await page.locator("figure").evaluate((it) => {
        const root = document.documentElement;
        return [it, root].flatMap((box) => [
          box.scrollWidth - box.clientWidth,
          box.scrollHeight - box.clientHeight,
        ]);
      });
      expect(overflow).toEqual([0, 0, 0, 0]);
      expect((await page.locator("#board").boundingBox()).height).toBeGreaterThan(120);
      await expectAccessible(page);
    }
  }
});

test("a range autoplays and loops, but not with reduced motion", async ({ page }) => {
  await openPuzzle(page, example("keys-tour"));
  await share(page, "Notion", "Steps");
  await dialog(page).getByLabel("From step").fill("30");
  await dialog(page).getByLabel("To step").fill("3");
  expect(await offered(page, "Address")).toContain("&from=3&to=3#");
  await dialog(page).getByLabel("To step").fill("33");
  for (const name of ["Autoplay", "Loop"]) await dialog(page).getByLabel(name).check();
  const address = await offered(page, "Address");
  expect(address).toContain("embed.html?lang=en&from=30&to=33&loop&autoplay#");

  await visit(page, address);
  await slider(page).evaluate(async (it: HTMLInputElement) => {
    for (const goal of ["33", "30"]) {
      while (it.value !== goal) await new Promise(requestAnimationFrame);
    }
  });
  await page.emulateMedia({ reducedMotion: "reduce", colorScheme: "dark" });
  await page.reload();
  await press(page, "Step forward");
  await expect(slider(page)).toHaveValue("31");
  await expect(page.locator(".gridlatch")).toHaveAttribute("data-theme", "dark");
});

test("a challenge hides its answer until asked, and a bad option is named", async ({ page }) => {
  const fragment = await fragmentOf(page, example("lights-tour"), "", "Challenge");
  await visit(page, `./embed.html?theme=sepia&algorithm=restart&utm_source=x${fragment}`);
  await expect(page.getByRole("alert")).toHaveText(
    "Not understood, and ignored: theme, algorithm.",
  );
  await expect(page.locator("#answer")).not.toHaveAttribute("data-value");
  await expect(page.locator("#answer")).toContainText("How many rooms can be lit?");
  await expect(page.getByRole("link", { name: "Play it in Gridlatch" })).toBeVisible();
  await press(page, "Show the answer");
  await expectAnswer(page, 15);

  await press(page, "Try an edit");
  await page.locator("#board").focus();
  await pressKeys(page, "Home Enter PageDown End Enter");
  await expectAnswer(page, 16);
  await expect(button(page, "Reset")).toBeEnabled();
});

test("five elements share one wasm, and the post's CSS does not reach them", async ({
  page,
  blog,
}) => {
  await openPuzzle(page, example("keys-tour"), AWKWARD);
  await share(page, "My own site", "Element");
  const snippet = await offered(page, "HTML");
  await page.addInitScript(() => {
    window.instances = 0;
    for (const name of ["instantiate", "instantiateStreaming"]) {
      const original = WebAssembly[name];
      WebAssembly[name] = (...given) => {
        window.instances++;
        return original(...given);
      };
    }
  });
  const requests: string[] = [];
  const post = blog(`
    <style>* { font-size: 50px !important; letter-spacing: 9px; color: red !important; text-transform: uppercase } canvas, button { display: none !important }</style>
    ${snippet.replace("defer ", "")}
    <gridlatch-puzzle lang="ko" caption="불켜기">${example("lights-tour")}</gridlatch-puzzle>
    <gridlatch-puzzle theme="dark">${example("jailbreak-tour").replaceAll("\n", "<br>")}</gridlatch-puzzle>
    <gridlatch-puzzle><pre>${example("mixed-tour")}</pre></gridlatch-puzzle>
    <gridlatch-puzzle algorithm="forgotten-door">${example("keys-forgotten-door")}</gridlatch-puzzle>`);
  await page.goto("about:blank");
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(post);
  const figures = page.locator("gridlatch-puzzle");
  for (const [index, answer] of [4, 15, 5, 3, 1].entries()) {
    await expectAnswer(figures.nth(index), answer);
    await expect(figures.nth(index).locator("#board")).toBeVisible();
  }
  expect(await page.evaluate(() => window.instances)).toBe(1);
  expect(requests.filter((url) => url.includes("/some/where/"))).toHaveLength(1);

  const caption = figures.first().locator("figcaption");
  await expect(caption).toHaveText(AWKWARD);
  const unstyled = {
    "font-size": "15px",
    "letter-spacing": "normal",
    color: "rgb(31, 38, 51)",
    "text-transform": "none",
  };
  for (const [name, value] of Object.entries(unstyled))
    await expect(caption).toHaveCSS(name, value);
  await expect(figures.nth(1).getByRole("button", { name: "고쳐 보기" })).toBeVisible();
  await expect(figures.nth(4).locator(".wrong-label")).toBeVisible();

  await figures.nth(2).evaluate((it) => it.replaceChildren("1\n1 2\nA$\nac"));
  const held = figures.nth(2).getByRole("list", { name: "Keys held at the start" });
  await expect(held.getByRole("listitem")).toHaveText(["a", "c"]);
  await figures.nth(2).evaluate((it) => it.replaceChildren("1\n2 2\n*?\n**"));
  await expect(figures.nth(2).getByRole("alert")).toContainText(/line 3/i);
  await figures.nth(3).evaluate((it) => it.remove());
  await press(figures.first(), "Step back");
  await expectAnswer(figures.first(), 4);
});

test("the HTML file opens from disk with no network, and in the playground", async ({
  page,
  browser,
}) => {
  await openPuzzle(page, example("jailbreak-tour"), `${AWKWARD} <!-- \u001b`);
  await share(page, "My own site");
  await choose(page, "HTML file");
  const file = test.info().outputPath("puzzle.html");
  await (await saved(page, "Save the HTML file")).download.saveAs(file);

  const reader = await stranger(browser);
  await reader.context().setOffline(true);
  await visit(reader, `file://${file}`);
  await expectAnswer(reader, 5);
  await expect(reader).toHaveTitle(`${AWKWARD} <!--`);
  await expect(reader.locator("figcaption")).toContainText(AWKWARD);
  await expect(reader.locator("img")).toHaveCount(0);
  await press(reader, "Step back");
  await expect(reader.locator(".narration-head")).toContainText("Least sum");
  await expectAccessible(reader);
  await reader.close();

  await openPuzzle(page, readFileSync(file, "utf8"));
  await expectAnswer(page, 5);
});

for (const language of ["en", "ko"]) {
  test(`the sample post in ${language} shows each figure, and its links open`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(`./sample/${language}.html`);
    await expectAnswer(page.frameLocator("iframe"), 1);
    await expectAnswer(page.locator("gridlatch-puzzle"), 6);
    await expect(page.locator("img")).toHaveCount(10);
    await page.evaluate(() => Promise.all([...document.images].map((image) => image.decode())));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectAccessible(page);
    await page.locator("figcaption a").first().click();
    await expectAnswer(page, 1);
  });
}

test("the preview card and the sample post are where the page says", async ({ page, request }) => {
  await visit(page);
  const card = await page.locator('meta[property="og:image"]').getAttribute("content");
  expect(card).toMatch(/\/card\.png$/);
  expect((await request.get("card.png")).headers()["content-type"]).toBe("image/png");
  await share(page);
  const post = await dialog(page).getByRole("link").getAttribute("href");
  expect(await (await request.get(post)).text()).toContain("<gridlatch-puzzle");
});

test("the element's script can be imported where there is no DOM", () => {
  expect(String(execFileSync(process.execPath, [`${www}/dist/gridlatch-puzzle.js`]))).toBe("");
});
