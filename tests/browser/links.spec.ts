import type { Page } from "@playwright/test";
import {
  button,
  drag,
  example,
  expect,
  expectAccessible,
  expectAnswer,
  ink,
  judgeText,
  paste,
  press,
  title,
  visit,
} from "./page.ts";
import {
  AWKWARD,
  choose,
  dialog,
  frozenLink,
  offered,
  openPuzzle,
  previewed,
  saved,
  share,
  stranger,
  test,
} from "./sharing.ts";

async function stamp(page: Page, name: string, ...cells: [number, number][]) {
  await ink(page, name);
  await drag(page, cells[0], ...cells.slice(1));
}

const DRAWINGS: Record<string, [answer: number, draw: (page: Page) => Promise<void>]> = {
  Keys: [3, (page) => stamp(page, "Document", [2, 2], [2, 4])],
  Lights: [2, (page) => stamp(page, "Switch", [1, 1], [3, 3])],
  Jailbreak: [
    1,
    async (page) => {
      await stamp(page, "Door", [1, 1], [1, 3], [3, 3], [3, 1], [1, 1]);
      await stamp(page, "Prisoner", [2, 2]);
    },
  ],
  Mixed: [
    1,
    async (page) => {
      await stamp(page, "Document", [2, 2], [2, 3]);
      await stamp(page, "Dark", [2, 3]);
    },
  ],
};

for (const [kind, [answer, draw]] of Object.entries(DRAWINGS)) {
  test(`${kind} is drawn, shared, and opened by a stranger`, async ({ page, context, browser }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await visit(page);
    await press(page, kind);
    await press(page, "New");
    await draw(page);
    await expectAnswer(page, answer);
    await title(page).fill(AWKWARD);
    await share(page, "Copy the link");
    await expect(button(page, "Copied")).toBeVisible();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link).toMatch(/\/some\/where\/#[0-9A-Za-z]+$/);

    const reader = await stranger(browser);
    await visit(reader, link);
    await expectAnswer(reader, answer);
    await expect(judgeText(reader)).toHaveValue(
      await page.locator(".playground main textarea").inputValue(),
    );
    await expect(title(reader)).toHaveValue(AWKWARD);
    await reader.close();
  });
}

test("a link carries the step on show, or a challenge", async ({ page, browser }) => {
  await openPuzzle(page, example("keys-tour"));
  await press(page, "Steps");
  await page.getByRole("combobox", { name: "Algorithm" }).selectOption("Restart at each key");
  await page.getByRole("slider", { name: "Step" }).fill("17");
  await share(page);
  const reader = await stranger(browser);
  await visit(reader, await offered(page, "Link"));
  await expect(reader.getByRole("slider", { name: "Step" })).toHaveValue("17");
  await expect(reader.locator(".narration-head")).toContainText("Restart at each key");

  await choose(page, "Challenge");
  await visit(reader, await offered(page, "Link"));
  await expect(button(reader, "Play").first()).toHaveAttribute("aria-pressed", "true");
  await expect(reader.locator("#answer")).not.toHaveAttribute("data-value");
  await reader.close();
});

for (const address of ["./", "./embed.html"]) {
  test(`${address} ignores junk after a link, and names a cut, altered or newer one`, async ({
    page,
  }) => {
    const link = frozenLink("lights");
    const open = async (fragment: string) => {
      await page.goto("about:blank");
      await page.goto(address + fragment);
    };
    for (const junk of [").", "를 보세요"]) {
      await open(link + junk);
      await expectAnswer(page, 3);
      await expect(page.getByRole("alert")).toHaveCount(0);
    }
    const altered = link.slice(0, 9) + (link[9] === "a" ? "b" : "a") + link.slice(10);
    for (const [fragment, cause] of [
      [link.slice(0, -3), "cut short or altered"],
      [altered, "cut short or altered"],
      [frozenLink("version-3"), "newer version"],
    ]) {
      await open(fragment);
      await expect(page.getByRole("alert")).toContainText(cause);
      if (address !== "./") await expect(page.locator("#board")).toHaveCount(0);
    }
  });
}

test("a link never replaces the reader's draft, even once edited", async ({ page }) => {
  await openPuzzle(page, example("keys-chain"), "Mine");
  await page.keyboard.press("Enter");
  await visit(page, `./${frozenLink("jailbreak")}`);
  await expect(button(page, "Jailbreak")).toHaveAttribute("aria-pressed", "true");
  await press(page, "Edit a copy");
  await stamp(page, "Door", [1, 1]);
  await press(page, "Drafts");
  await expect(dialog(page).getByRole("listitem")).toHaveCount(2);
  await dialog(page).getByRole("button", { name: /^Mine/ }).click();
  await expect(judgeText(page)).toHaveValue(example("keys-chain"));
});

test("the address follows edits, and adds nothing to the history", async ({ page, browser }) => {
  await visit(page);
  await press(page, "New");
  const entries = await page.evaluate(() => history.length);
  await ink(page, "Document");
  for (const col of [1, 2, 3, 4, 5]) await drag(page, [2, col]);
  await share(page);
  await expect(page).toHaveURL(await offered(page, "Link"));
  await choose(page, "Ghost", "Challenge", "Dark");
  await dialog(page).frameLocator("iframe").getByText("Show the answer").waitFor();
  expect(await page.evaluate(() => history.length)).toBe(entries);

  const reader = await stranger(browser);
  await visit(reader, page.url());
  await expectAnswer(reader, 5);
  await reader.close();
});

test("each destination is offered only what works there", async ({ page }) => {
  await visit(page);
  await share(page);
  const formats = dialog(page).getByRole("group", { name: "Format" }).getByRole("button");
  for (const [destination, expected] of Object.entries({
    "A chat": "Link, Picture, GIF, Judge text",
    velog: "Picture, GIF, Link, Judge text",
    Tistory: "Live figure, Picture, GIF, Link, Judge text",
    Naver: "Picture, GIF, Link, Judge text",
    Ghost: "Live figure, Picture, GIF, Link, Judge text",
    GitHub: "Picture, GIF, SVG, Link, Judge text",
    "My own site": "Live figure, Element, HTML file, Picture, GIF, SVG, Link, Judge text",
    Notion: "Live figure, Picture, GIF, Link, Judge text",
  })) {
    await choose(page, destination);
    await expect(formats).toHaveText(expected.split(", "));
  }
  expect(await offered(page, "Address")).toMatch(/^http:\S+\/embed\.html\?lang=en#\w+$/);
  await expect(dialog(page)).toContainText("opens only on this machine");
  await dialog(page).getByText("How to publish the site").click();
  await expect(dialog(page).getByText("GitHub Pages")).toBeVisible();
  await choose(page, "Judge text");
  expect(await offered(page, "Judge text")).toBe(`\`\`\`text\n${example("keys-tour")}\`\`\`\n`);
});

test("a long link is warned of, and the file offered stays a challenge", async ({ page }) => {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed;
  };
  const row = () => Array.from({ length: 80 }, () => "*.$abcdABCD"[random() % 11]).join("");
  const text = `1\n80 80\n${Array.from({ length: 80 }, row).join("\n")}\n0\n`;
  await openPuzzle(page, text);
  await share(page, "Challenge");
  const link = await offered(page, "Link");
  const { length } = link;
  await expect(dialog(page)).toContainText(
    `This link has ${length.toLocaleString("en")} characters`,
  );
  const { bytes } = await saved(page, "Save the puzzle file");
  expect(String(bytes)).toBe(`${link}\n`);
  await page.keyboard.press("Escape");
  await paste(page, String(bytes));
  await expect(page.locator("#answer")).toContainText("hidden");
  await share(page, "Judge text");
  expect(await offered(page, "Judge text")).toContain(text);
});

test("a copy that the browser refuses is not claimed", async ({ page }) => {
  await page.addInitScript(() => {
    const refuse = () => Promise.reject(new DOMException("No", "NotAllowedError"));
    Object.assign(navigator.clipboard, { writeText: refuse, write: refuse });
  });
  await visit(page);
  await share(page, "Copy the link");
  await expect(button(page, "Could not copy")).toBeVisible();
  await choose(page, "Picture", "Copy the picture");
  await expect(button(page, "Could not copy")).toBeVisible();
  await expect(await previewed(page)).toHaveAttribute("src", /^data:image\/png/);
});

for (const [colorScheme, locale, names] of [
  ["light", "en-US", ["Share", "My own site"]],
  ["dark", "ko-KR", ["공유", "내 사이트"]],
] as const) {
  test.describe(`on a phone, ${colorScheme}, ${locale}`, () => {
    test.use({ colorScheme, locale, viewport: { width: 360, height: 740 }, hasTouch: true });

    test("the dialog fits, and axe finds nothing in it", async ({ page }) => {
      await visit(page);
      for (const name of names) await button(page, name).tap();
      const formats = dialog(page).locator(".share-formats button");
      for (const index of [0, 4, 6, 7]) {
        await formats.nth(index).tap();
        await dialog(page).locator(".share-preview :is(img, iframe, textarea)").waitFor();
        const body = dialog(page).locator(".dialog-body");
        expect(await body.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
        await expectAccessible(page);
      }
    });
  });
}
