/** Every load shows that it is loading, and ends in success or in a message with a retry. */

import type { Page, Route } from "@playwright/test";
import {
  button,
  expect,
  expectAccessible,
  expectAnswer,
  paste,
  press,
  unfold,
  visit,
} from "./page.ts";
import { choose, dialog, frozenLink, saved, share, test } from "./sharing.ts";

const SMALL = "1\n3 3\n*A*\n*$*\n**a\n0\n";
const EMBED = `./embed.html#${frozenLink("keys").replace(/^.*#/, "")}`;

const alert = (page: Page) => page.getByRole("alert");
const loading = (page: Page) => page.getByRole("status").filter({ hasText: "Loading…" });
const map = (page: Page) => page.locator("#board[data-cell]");

const offline = (route: Route) => route.abort();
const gone = (route: Route) => route.fulfill({ status: 404 });
const frontPage = (route: Route) => route.fulfill({ contentType: "text/html", body: "<p>Home" });

/** Never answers requests for `files`. Resolves `asked` at the first. */
async function stall(page: Page, files: string) {
  let note: () => void;
  const asked = new Promise<void>((resolve) => {
    note = resolve;
  });
  await page.route(files, () => note());
  return { asked };
}

/** Lets requests through again, and leaves those that have stalled as they are. */
const mend = (page: Page) => page.route("**/*", (route) => route.continue());

for (const [name, address] of [
  ["the playground", "./"],
  ["a frame", EMBED],
]) {
  test(`${name} says so when its script or styles are missing`, async ({ page }) => {
    for (const files of ["**/assets/*.js", "**/assets/*.css"]) {
      await page.route(files, gone);
      await page.goto("about:blank");
      await page.goto(address);
      await expect(alert(page)).toContainText("could not be loaded");
      await page.unrouteAll();
      await press(page, "Reload");
      await expect(map(page)).toBeVisible();
      await expect(alert(page)).toHaveCount(0);
    }
  });

  test(`${name} gives up on whatever stalls`, async ({ page }) => {
    await page.clock.install();
    for (const files of ["**/assets/*.js", "**/assets/*.css", "**/*.wasm"]) {
      const { asked } = await stall(page, files);
      await page.goto("about:blank");
      await page.goto(address, { waitUntil: "commit" });
      await asked;
      await expect(loading(page)).toBeVisible();
      await page.clock.fastForward(21_000);
      await expect(alert(page)).toContainText("could not be loaded");
      await mend(page);
      await page.getByRole("button", { name: /Reload|Try again/ }).click();
      await expect(map(page)).toBeVisible();
      await expect(alert(page)).toHaveCount(0);
    }
  });
}

test("a browser without WebAssembly is told which ones work", async ({ page }) => {
  await page.addInitScript("delete window.WebAssembly");
  await page.goto("./");
  await expect(page.getByRole("status")).toContainText(/needs WebAssembly.*Safari 15\.4/);
});

test("wasm that is served as any other file still runs", async ({ page }) => {
  const serveAs = (contentType: string) =>
    page.route("**/*.wasm", async (route) =>
      route.fulfill({ response: await route.fetch(), contentType }),
    );
  await serveAs("text/html");
  await visit(page, EMBED);
  await serveAs("application/octet-stream");
  await visit(page);
  await press(page, "Examples");
  await expect(dialog(page)).toContainText("A first break-in");
});

test("a mode or dialog that failed to load is retried in place", async ({ page }) => {
  await visit(page);
  await paste(page, SMALL);
  await page.evaluate("window.isSamePage = true");
  for (const [name, files, arrived] of [
    ["Steps", "**/assets/*.js", ".transport"],
    ["Play", "**/assets/*.css", ".scoreboard"],
    ["Examples", "**/*.wasm", "dialog"],
  ]) {
    await page.route(files, offline);
    await press(page, name);
    await expect(alert(page)).toContainText("Check the connection");
    await press(page, "Try again");
    await expect(alert(page)).toContainText("Check the connection");
    await page.unrouteAll();
    await press(page, "Try again");
    await expect(page.locator(arrived)).toHaveCSS("display", /flex|grid/);
    await expect(alert(page)).toHaveCount(0);
  }
  expect(await page.evaluate("window.isSamePage")).toBe(true);
});

test("the answer does not wait for the shut folds, which load unasked and can be retried", async ({
  page,
}) => {
  await page.route("**/assets/folds-*", offline);
  await visit(page);
  await paste(page, SMALL);
  await expectAnswer(page, 1);
  await expect(alert(page)).toHaveCount(0);
  await unfold(page, "Size and shape");
  await expect(alert(page)).toContainText("Check the connection");
  await page.unrouteAll();
  await press(page, "Try again");
  await expect(button(page, "Rotate")).toBeVisible();

  await page.reload();
  await page.locator(".size-grid").first().waitFor({ state: "attached" });
  await page.context().setOffline(true);
  await unfold(page, "Cases");
  await expect(button(page, "Duplicate")).toBeVisible();
});

test("a mode that stalls shows that it is loading, and coming back to it retries", async ({
  page,
}) => {
  await page.clock.install();
  await visit(page);
  const { asked } = await stall(page, "**/assets/*");
  await press(page, "Play");
  await asked;
  await expect(loading(page)).toBeVisible();
  await page.clock.fastForward(21_000);
  await expect(alert(page)).toContainText("could not be loaded");
  await expectAccessible(page);
  await mend(page);
  await press(page, "Draw");
  await expect(alert(page)).toHaveCount(0);
  await press(page, "Play");
  await expect(page.locator(".scoreboard")).toBeVisible();
});

test("a download that is slow but moving is waited for", async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    const fetchNow = fetch;
    window.fetch = async (address, options) => {
      const bytes = new Uint8Array(await (await fetchNow(address)).arrayBuffer());
      let sent = 0;
      const start = (stream: ReadableStreamDefaultController) => {
        options.signal.onabort = () => stream.error(options.signal.reason);
        window.sendThird = () => {
          const third = Math.ceil(bytes.length / 3);
          stream.enqueue(bytes.slice(third * sent, third * ++sent));
          if (sent === 3) stream.close();
        };
      };
      return new Response(new ReadableStream({ start }));
    };
  });
  await page.goto(EMBED);
  await page.waitForFunction("window.sendThird");
  for (let third = 0; third < 3; third++) {
    await page.clock.fastForward(9_000);
    await page.evaluate("sendThird()");
  }
  await expect(map(page)).toBeVisible();
});

for (const [answer, missing] of [
  ["404", gone],
  ["its front page", frontPage],
] as const) {
  test(`after a redeploy, a host that answers with ${answer} leads to a reload`, async ({
    page,
  }) => {
    await visit(page);
    await paste(page, SMALL);
    await expect(page).toHaveURL(/#./);
    await page.route("**/assets/*", missing);
    await press(page, "Share");
    await expect(alert(page)).toContainText("may have been updated");
    await page.unrouteAll();
    await Promise.all([page.waitForEvent("load"), press(page, "Reload")]);
    await expectAnswer(page, 1);
    await share(page, "A chat");
  });
}

test("a picture, a GIF and an HTML file each say why they were not made", async ({ page }) => {
  await page.clock.install();
  await visit(page);
  await paste(page, SMALL);
  await page.route("**/*.wasm", offline);
  await share(page, "My own site", "Picture");
  await expect(alert(page)).toContainText("The picture could not be made");
  await page.unrouteAll();
  await choose(page, "Try again");
  await expect(dialog(page).getByAltText("Preview")).toBeVisible();

  await choose(page, "HTML file");
  await page.route("**/gridlatch-puzzle.js", offline);
  await choose(page, "Save the HTML file");
  await expect(alert(page)).toContainText("The file could not be made");
  await page.unrouteAll();
  expect(String((await saved(page, "Try again")).bytes)).toContain("<gridlatch-puzzle");
  await expect(alert(page)).toHaveCount(0);

  const worker = "**/gif-worker*";
  await page.route(worker, offline);
  await choose(page, "GIF", "Make the GIF");
  await expect(alert(page)).toContainText("The GIF could not be made");
  await page.route(worker, gone);
  await choose(page, "Try again");
  await expect(alert(page)).toContainText("may have been updated");
  const { asked } = await stall(page, worker);
  await choose(page, "Try again");
  await asked;
  await expect(dialog(page).getByRole("progressbar")).toBeVisible();
  await page.clock.fastForward(21_000);
  await expect(alert(page)).toContainText("The GIF could not be made");
  await page.route(worker, (route) => route.fulfill({ contentType: "text/javascript", body: "(" }));
  page.context().removeAllListeners("weberror");
  await choose(page, "Try again");
  await expect(alert(page)).toContainText("The GIF could not be made");
  await mend(page);
  await choose(page, "Try again");
  await expect(dialog(page).getByAltText("The finished GIF")).toBeVisible();
  await expect(alert(page)).toHaveCount(0);
});

test("one retry mends every element of a post", async ({ page, blog, baseURL }) => {
  await page.addInitScript("window.fetchNow = fetch; fetch = () => Promise.reject(new Error())");
  const element = `<gridlatch-puzzle><pre>${SMALL}</pre></gridlatch-puzzle>`;
  await page.goto(
    blog(`<script src="${baseURL}gridlatch-puzzle.js"></script>${element.repeat(2)}`),
  );
  await expect(alert(page)).toHaveText([/could not be loaded/, /could not be loaded/]);
  await page.evaluate("void (fetch = fetchNow)");
  await button(page, "Try again").first().click();
  await expect(map(page)).toHaveCount(2);
  await expect(alert(page)).toHaveCount(0);
});

test("the page needs nothing inline, which a strict host would block", async ({ page }) => {
  await page.route("./", async (route) => {
    const response = await route.fetch();
    const policy = "default-src 'self' 'wasm-unsafe-eval'";
    await route.fulfill({
      response,
      headers: { ...response.headers(), "content-security-policy": policy },
    });
  });
  await visit(page);
  await press(page, "Steps");
  await expect(page.locator(".transport")).toHaveCSS("display", "flex");
});
