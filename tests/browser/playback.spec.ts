import type { Page } from "@playwright/test";
import {
  button,
  colourAt,
  example,
  expect,
  expectAccessible,
  expectAnswer,
  paste,
  press,
  test,
  title,
  visit,
} from "./page.ts";
import { offered, share } from "./sharing.ts";

const sentence = (page: Page) => page.locator(".narration .sentence");
const scrubber = (page: Page) => page.getByRole("slider", { name: "Step" });
const line = (page: Page) => page.locator(".pseudocode [aria-current=step]");
const items = (page: Page, name: string) =>
  page.getByRole("list", { name, exact: true }).getByRole("listitem");
const choose = (page: Page, label: string) =>
  page.getByRole("combobox", { name: "Algorithm" }).selectOption({ label });

const walkRing = (page: Page) =>
  page.getByRole("checkbox", { name: "Show each step around the outside" }).check();

async function open(page: Page, text: string) {
  await visit(page);
  await paste(page, text);
  await press(page, "Steps");
  await expect(page.locator(".deck, .panel .callout").first()).toBeVisible();
}

const DOOR_FIRST = "1\n3 3\n*A*\n*$*\n**a\n0\n";

test("each step of Keys shows its cell, queue, keys, waiting doors and line", async ({ page }) => {
  await open(page, DOOR_FIRST);
  await expectAnswer(page, 1);
  const unvisited = await colourAt(page, [2, 2]);
  await press(page, "Step forward");
  await expect(sentence(page)).toHaveText("Start outside the building, at (0,0).");
  await expect(items(page, "Queue")).toHaveText(["(0,0)"]);

  await press(page, "Next event");
  await expect(sentence(page)).toHaveText("Pick up key a at (3,3).");
  await expect(line(page)).toHaveText("key: hold it");
  await expect(items(page, "Keys")).toHaveText(["a"]);
  await expect(items(page, "Waiting doors")).toHaveText(["A"]);

  await press(page, "Step forward");
  await expect(line(page)).toHaveText("push its waiting doors");
  await expect(items(page, "Queue").last()).toHaveText("(1,2)A");
  await expect(items(page, "Waiting doors")).toHaveText(["none"]);

  await scrubber(page).press("End");
  await expect(sentence(page)).toHaveText("The queue is empty, with 1 document counted.");
  expect(await colourAt(page, [2, 2])).not.toBe(unvisited);
  await press(page, "Previous event");
  await expect(sentence(page)).toHaveText("Take the document at (2,2), which makes 1.");
  await scrubber(page).fill("3");
  expect(await colourAt(page, [2, 2])).toBe(unvisited);
});

test("it plays at the chosen speed, pauses, and stops at the end", async ({ page }) => {
  await page.clock.install();
  await open(page, DOOR_FIRST);
  await walkRing(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByRole("combobox", { name: "Speed" }).selectOption("2");
  await press(page, "Play back");
  await page.clock.runFor(3200);
  await expect(scrubber(page)).toHaveValue("6");
  await press(page, "Pause");
  await page.clock.runFor(2000);
  await expect(scrubber(page)).toHaveValue("6");

  await page.getByRole("combobox", { name: "Speed" }).selectOption("300");
  await press(page, "Play back");
  await page.clock.runFor(1000);
  await expect(line(page)).toHaveText("print count");
  await expect(button(page, "Play back")).toBeVisible();
});

test("with reduced motion the picture changes once a second", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.clock.install();
  await open(page, DOOR_FIRST);
  await walkRing(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, "Play back");
  await page.clock.runFor(900);
  await expect(scrubber(page)).toHaveValue("0");
  await page.clock.runFor(200);
  await expect(scrubber(page)).toHaveValue("5");
});

test("the keyboard steps through Lights and Mixed", async ({ page }) => {
  await open(page, "2 3\n1 1 1 2\n1 2 2 1\n2 1 2 2\n");
  await page.keyboard.press("Shift+ArrowRight");
  await expect(sentence(page)).toHaveText("A switch in (1,1) lights (1,2).");
  await page.keyboard.press("}");
  await page.keyboard.press("]");
  await expect(line(page)).toHaveText("next to a visited room: push it");

  await choose(page, "Wrong: Missing a room lit later");
  await expect(page.locator(".narration .wrong-label")).toHaveText("Wrong");
  await expect(page.locator(".outcome")).toContainText(
    "It prints 3. Cells visited: 2. The right answer is 4.",
  );
  await expectAnswer(page, 4);

  await paste(page, example("mixed-tour"));
  await press(page, "Steps");
  await scrubber(page).press("End");
  const answer = await page.locator("#answer").getAttribute("data-value");
  await expect(sentence(page)).toContainText(`The queue is empty, with ${answer} document`);
});

test("Jailbreak shows both ends of its deque, three maps and their sum", async ({ page }) => {
  await open(page, "1\n3 5\n**#**\n*$#$*\n*****\n");
  await scrubber(page).fill("3");
  await expect(page.locator(".queue-end.entered")).toHaveText("front");
  await press(page, "Outside");
  await expect(sentence(page)).toContainText("at distance 2");
  await press(page, "Next event");
  await expect(button(page, "Prisoner 1")).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("]");
  await page.keyboard.press("]");
  await expect(page.locator(".queue-end.entered")).toHaveText("back");
  await expect(items(page, "Deque")).toHaveText(["(2,3)#1"]);
  await press(page, "Sum");
  await expect(sentence(page)).toHaveText("The least sum is 2, at (2,3).");

  await paste(page, example("jailbreak-wrong-distance"));
  await press(page, "Steps");
  await expect(page.locator(".chapters .button")).toHaveText(["Outside", "Prisoner 1", "Sum"]);
});

test("the walk around the outside is one step, unless each is asked for", async ({ page }) => {
  await page.clock.install();
  await open(page, example("jailbreak-tour"));
  await expect(scrubber(page)).toHaveAttribute("max", "743");
  await page.keyboard.press("]");
  await page.keyboard.press("]");
  await expect(sentence(page)).toContainText("Walk round the outside");
  const walked = Number(await scrubber(page).inputValue());
  expect(walked).toBeGreaterThanOrEqual(95);
  await page.keyboard.press("[");
  await expect(scrubber(page)).toHaveValue("1");

  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByRole("combobox", { name: "Speed" }).selectOption("2");
  await page.keyboard.press("p");
  await page.clock.runFor(1200);
  await page.keyboard.press("p");
  await expect(scrubber(page)).toHaveValue(String(walked + 1));

  await scrubber(page).fill("2");
  await expect(sentence(page)).toHaveText("Take (0,0), at distance 0, from the front.");
  await walkRing(page);
  await page.keyboard.press("]");
  await expect(scrubber(page)).toHaveValue("3");
});

test("the step keys work straight after choosing an algorithm", async ({ page }) => {
  await open(page, DOOR_FIRST);
  const picker = page.getByRole("combobox", { name: "Algorithm" });
  await picker.press("ArrowDown");
  await expect(page.locator(".narration-head")).toContainText("Restart at each key");
  await expect(picker).toBeFocused();
  await page.keyboard.press("]");
  await page.keyboard.press("ArrowRight");
  await expect(scrubber(page)).toHaveValue("2");
  await expect(page.locator(".narration-head")).toContainText("Restart at each key");
  await expect(items(page, "Keys")).toHaveText(["a"]);
  await expect(page.getByRole("list", { name: "Waiting doors" })).toHaveCount(0);
});

test("the nested flood shows its inner queue", async ({ page }) => {
  await open(page, "3 3\n1 1 1 3\n1 1 2 2\n1 1 1 2\n");
  await expect(page.getByRole("list", { name: "Inner queue" })).toHaveCount(0);
  await choose(page, "Nested flood");
  await scrubber(page).fill("9");
  await expect(items(page, "Queue")).toHaveText(["(1,2)", "(2,2)", "(1,3)"]);
  await expect(items(page, "Inner queue")).toHaveText(["(2,2)", "(1,3)"]);
});

test("with more prisoners there is the tree, and the reason for no playback", async ({ page }) => {
  await open(page, example("jailbreak-crowd"));
  await expect(page.locator(".panel")).toContainText("With more than two prisoners");
  await expect(page.locator(".legend")).toContainText("route");
  await expect(scrubber(page)).toHaveCount(0);
});

test("a trace that is too long says that it was cut", async ({ page }) => {
  await open(page, `1\n100 100\n${`${"a".repeat(100)}\n`.repeat(100)}0\n`);
  await choose(page, "Restart at each key");
  await expect(page.locator(".outcome")).toContainText(
    "The trace was cut at the limit of 1,000,000 steps",
  );
  await scrubber(page).press("End");
  await expect(scrubber(page)).toHaveValue("1000000");
  await expect(sentence(page)).toContainText("The trace was cut");
});

test("the address carries the algorithm and the step, which a title does not reset", async ({
  page,
  browser,
}) => {
  await open(page, DOOR_FIRST);
  await choose(page, "Wrong: Never returning to a door");
  await press(page, "Next event");
  await press(page, "Next event");
  const told = "This key opens the door at (1,2), but the search never goes back.";
  await title(page).fill("Too late");
  await expect(sentence(page)).toHaveText(told);

  const reader = await browser.newPage();
  await expect(async () => {
    await reader.goto("about:blank");
    await visit(reader, page.url());
    await expect(sentence(reader)).toHaveText(told, { timeout: 1000 });
  }).toPass();
  await reader.close();
});

test("on a phone, a link to a step opens with the map and the whole sentence", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, example("jailbreak-tour"));
  await scrubber(page).fill("3");
  await share(page, "A chat");
  const link = await offered(page, "Link");
  await page.goto("about:blank");
  await visit(page, link);
  await expect(sentence(page)).toContainText("gets distance 0 and goes to the front.");
  await expect(sentence(page)).toBeInViewport({ ratio: 1 });
  await expect(page.locator("#board")).toBeInViewport({ ratio: 1 });
});

for (const [theme, width, locale] of [
  ["light", 1280, "en-US"],
  ["dark", 360, "ko-KR"],
] as const) {
  test.describe(`${theme}, ${width} px, ${locale}`, () => {
    test.use({
      colorScheme: theme,
      viewport: { width, height: 740 },
      locale,
      reducedMotion: "reduce",
    });

    test("the four modes fit the screen, and axe-core finds nothing", async ({ page }) => {
      test.slow();
      await visit(page);
      const check = async (shown: string) => {
        await expect(page.locator(shown).first()).toBeVisible();
        await expectAccessible(page);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      };
      const modes = page.locator(".modes .button");
      await modes.nth(1).click();
      await page.locator(".algorithm-picker").selectOption({ index: 2 });
      await page.getByRole("slider").fill("61");
      await check(".faulty");
      await modes.nth(2).click();
      await page.locator(".algorithm-picker").last().selectOption({ index: 2 });
      await check(".mistaken");
      await modes.nth(3).click();
      await expect(page.locator(".sides")).toHaveCount(0);
      await page.locator("#board").press("Enter");
      await check(".reasons");
      await modes.nth(4).click();
      await check(".scoreboard");
    });
  });
}
