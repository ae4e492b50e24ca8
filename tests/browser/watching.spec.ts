/** Run on this map, and the playback of that run. */

import type { Page } from "@playwright/test";
import {
  check,
  chooseKind,
  code,
  expectVerdict,
  field,
  openChecker,
  program,
  startButton,
  verdict,
} from "./checking.ts";
import {
  button,
  colourAt,
  drag,
  example,
  expect,
  expectAccessible,
  expectAnswer,
  ink,
  PHONE,
  press,
  unfold,
  visit,
} from "./page.ts";
import {
  choose,
  decode,
  dialog,
  LATE_KEY,
  offered,
  previewed,
  saved,
  test,
  tick,
} from "./sharing.ts";
import {
  difference,
  edited,
  litLine,
  openInput,
  run,
  runButton,
  runField,
  runResult,
  sentence,
  settled,
  watch,
  watched,
} from "./watching.ts";

const RIGHT = program("keys.js");
/** A door that is met while it is locked stays locked. */
const FORGETFUL = edited("keys.js", [["queue.push(...(waiting[tile] ?? []).splice(0));", ""]]);
const lineOf = (source: string, part: string) =>
  source.split("\n").findIndex((it) => it.includes(part)) + 1;

const scrubber = (page: Page) => page.getByRole("slider", { name: "Step" });
const variables = (page: Page) => page.getByRole("list", { name: "Variables" });
const headline = (page: Page) => runResult(page).getByRole("heading").first();

test("a counter-example leads to the step where the program goes wrong", async ({ page }) => {
  const wrong = edited("keys.py", [["queue.extend(waiting.pop(tile, []))", "pass"]]);
  await openChecker(page);
  await expect(watched(page)).not.toHaveAttribute("data-value");
  await check(page, "keys", wrong);
  await press(page, "Watch my code on it");
  await settled(page);
  await expect(watched(page)).toHaveAttribute("data-value", "seen");
  await expect(difference(page)).toHaveText(
    new RegExp(
      `^You never reach .* behind door A, whose key you picked up at line ${lineOf(wrong, "keys.add")}, after you had met the door\\.$`,
    ),
  );
  await expect(difference(page)).toBeInViewport();
  await expect(litLine(page)).toContainText("seen.add((y, x))");
  await expect(variables(page)).toContainText("documents = 0");
  await expect(runField(page, "Expected")).toHaveValue("1");
  await expect(runField(page, "Your output")).toHaveValue("0");
  await expect(headline(page)).toHaveText(/^Wrong answer\d+ ms$/);
  await expectVerdict(page, "wrong");
  await expectAccessible(page);
});

test("the run is stepped by line, by change, by a chosen line and by a cell's writes", async ({
  page,
}) => {
  await watch(page, LATE_KEY, FORGETFUL);
  await expect(difference(page)).toHaveAttribute("data-value", "2,4");
  const [telling, marking] = [
    await scrubber(page).inputValue(),
    lineOf(FORGETFUL, "seen[y][x] = true"),
  ];
  await expect(sentence(page)).toHaveText(`Line ${marking} marks (2,3) in seen.`);
  const reached = await colourAt(page, [2, 2]);

  await scrubber(page).fill("0");
  await expect(litLine(page)).toContainText("const lines");
  expect(await colourAt(page, [2, 2])).not.toBe(reached);
  await press(page, "Step forward");
  await expect(litLine(page)).toContainText("let line");
  await expect(variables(page).locator(".new")).toHaveText("line = 1");
  await press(page, "Next change of the table");
  await expect(sentence(page)).toHaveText(/marks \(0,0\) in seen/);
  await expect(page.getByRole("list", { name: "queue" })).toHaveText("(0,0)");

  const adding = lineOf(FORGETFUL, "keys.add(tile)");
  await page
    .locator(".cm-lineNumbers .cm-gutterElement", { hasText: new RegExp(`^${adding}$`) })
    .click();
  await press(page, `The next time that line ${adding} runs`);
  await expect(variables(page).locator(".new")).toHaveText("keys = {'0', 'a'}");
  await expect(button(page, `The next time that line ${adding} runs`)).toBeDisabled();

  await drag(page, [4, 2]);
  await page.getByRole("region", { name: "Writes to seen at (4,2)" }).getByRole("button").click();
  await expect(sentence(page)).toHaveText(`Line ${marking} marks (4,2) in seen.`);
  await drag(page, [2, 5]);
  await expect(runResult(page)).toContainText("Nothing is ever written there");
  await press(page, "Go to that step");
  await expect(scrubber(page)).toHaveValue(telling);

  await press(page, "Draw");
  await press(page, "My code");
  await expect(scrubber(page)).toHaveValue(telling);
  await press(page, "Close the run");
  await expect(scrubber(page)).toHaveCount(0);
  await expect(watched(page)).not.toHaveAttribute("data-value");
});

test("one key runs again, after drawing here or in Draw", async ({ page }) => {
  await watch(page, LATE_KEY, FORGETFUL);
  await press(page, "Draw here");
  await ink(page, "Floor");
  const before = await page.locator("#board").boundingBox();
  await drag(page, [2, 3]);
  await expect(difference(page)).not.toHaveAttribute("data-value");
  await expect(runResult(page)).toContainText("The map on show has changed");
  expect(await page.locator("#board").boundingBox()).toEqual(before);
  await page.keyboard.press("Control+Enter");
  await expect(difference(page)).toHaveAttribute("data-value", "none");
  await expect(headline(page)).toContainText("Right answer");

  await press(page, "Draw");
  await press(page, "Undo");
  await page.keyboard.press("Control+Enter");
  await expect(difference(page)).toHaveAttribute("data-value", "2,4");

  await code(page).fill(RIGHT);
  await expect(runResult(page)).toContainText("The code has changed");
  await expect(litLine(page)).toHaveCount(0);
  await code(page).press("Control+Enter");
  await expect(difference(page)).toHaveAttribute("data-value", "none");

  await page.reload();
  await expect(runButton(page)).toBeEnabled();
  await expect(watched(page)).not.toHaveAttribute("data-value");
  expect(page.workers()).toEqual([]);
});

test("debug prints are shown as such, lie on the map, and keep the counter-example", async ({
  page,
}) => {
  await openChecker(page);
  await check(page, "keys", FORGETFUL);
  const input = await field(page, "Input").inputValue();
  const prints = "console.log('<b>done</b>');\n  console.log(seen);\n  console.log(documents);";
  await run(page, FORGETFUL.replace("console.log(documents);", prints));
  await expect(runField(page, "Your output")).toHaveValue("0");
  await expect(runField(page, "Debug prints")).toHaveValue(/^<b>done<\/b>\n\[/);
  await expect(difference(page)).toContainText("You never reach");
  await expect(field(page, "Input")).toHaveValue(input);

  await startButton(page).click();
  await expect(verdict(page)).toContainText("has debug prints");
  await expect(field(page, "Input")).toHaveValue(input);

  await openInput(page, LATE_KEY);
  await run(page);
  await scrubber(page).fill("0");
  const floor = await colourAt(page, [3, 2]);
  await page.getByLabel("Show the printed grid").check();
  await expect.poll(() => colourAt(page, [3, 2])).not.toBe(floor);
  await expect(runResult(page)).toContainText("The printed grid has no mark at (2,4)");
  expect(await colourAt(page, [2, 4])).toBe("#d12c2c");
  await expect(watched(page)).toHaveText("On the map: a grid that it printed");
});

test("a wrong answer in another case leads to that case", async ({ page }) => {
  await watch(page, LATE_KEY.replace(/^1\n/, "2\n2 2\n$.\n..\n0\n"), FORGETFUL);
  await expect(headline(page)).toContainText("Wrong answer in case 2");
  await expect(difference(page)).toHaveText("Nothing goes wrong on the map on show.");
  await press(page, "Watch case 2");
  await expect(difference(page)).toHaveAttribute("data-value", "2,4");
  await expect(button(page, "Watch case 2")).toHaveCount(0);
});

test("another variable or alignment can be chosen, and with no table the lines still step", async ({
  page,
}) => {
  await watch(page, example("lights-tour"), program("styles/lights-fixed.js"));
  await unfold(page, "Variable and alignment");
  const reached = await colourAt(page, [2, 1]);
  await page.getByLabel("First column is").selectOption("0");
  await expect.poll(() => colourAt(page, [2, 1])).not.toBe(reached);
  await page.getByRole("combobox", { name: "Variable" }).selectOption("light");
  await expect(watched(page)).toHaveAttribute("data-value", "light");

  await run(
    page,
    'require("fs");\nlet sum = 0;\nfor (const part of [7, 8]) sum += part;\nconsole.log(sum + 1);\n',
  );
  await expect(watched(page)).toHaveAttribute("data-value", "none");
  await expect(difference(page)).toHaveAttribute("data-value", "none");
  await expect(difference(page)).toContainText("No variable was found");
  await scrubber(page).fill("1");
  await expect(variables(page)).toHaveText("sum = 0");
});

test("a third index has a small map for each value", async ({ page }) => {
  await watch(page, example("maze-tour"), program("maze.js"));
  const maps = page.getByRole("list", { name: "A map for each value" }).getByRole("button");
  await expect(maps).toHaveText(["no keys", "a", "a b", "a b c"]);
  await scrubber(page).fill("20");
  await expect(maps).toHaveText(["no keys"]);
});

test("a crash opens at its last step, and a syntax error is marked", async ({ page }) => {
  const crashing = edited("keys.py", [["documents += 1", "documents += grid[r][99]"]]);
  await watch(page, LATE_KEY, crashing);
  await expect(headline(page)).toContainText("Crash");
  await expect(difference(page)).toContainText(`It crashes at line ${lineOf(crashing, "[99]")},`);
  await expect(litLine(page)).toContainText("grid[r][99]");
  await expect(page.locator(".line-message")).toContainText("IndexError");
  await expect(button(page, "Step forward")).toBeDisabled();

  // On so small a map, a traceback has the shape of a grid.
  await openInput(page, "1\n2 2\n$$\n$$\n0\n");
  const deep = "import sys\nrow = []\nprint(row[1 + 1], row[2 + 2], row[3 + 3])\n";
  for (const source of [deep, 'require("fs");\nconst dfs = () => dfs();\ndfs();\n']) {
    await run(page, source);
    await expect(runField(page, "Error text")).toHaveValue(/main\./);
    await expect(page.locator(".watch-grids")).toHaveCount(0);
  }
  await run(page, `import sys\nprint("0 1\\n1 1", file=sys.stderr)\n${deep}`);
  await expect(page.getByLabel("Show the printed grid")).toBeVisible();

  await run(page, program("faults/syntax.py"));
  await expect(headline(page)).toHaveText("The program does not compile or start");
  await expect(watched(page)).toHaveAttribute("data-value", "none");
  await expect(page.locator(".line-message")).toContainText("SyntaxError");

  await run(page, "import numpy\nprint(1)\n");
  await expect(headline(page)).toContainText("This page cannot judge");
  await expect(runResult(page).locator(".callout.bad")).toHaveCount(0);
});

test("an endless loop shows the steps that repeat, and a run can be stopped", async ({ page }) => {
  const endless = 'require("fs");\nlet left = 3;\nwhile (left !== 0) {\n  left -= 2;\n}\n';
  await watch(page, LATE_KEY, endless, 1);
  await expect(difference(page)).toContainText("Lines 3 to 4 were still repeating");
  await press(page, "Play the repeating steps");
  await expect(scrubber(page)).toHaveAttribute("min", "2");
  await expect(scrubber(page)).toHaveAttribute("max", "3");
  await press(page, "Play the repeating steps");
  await scrubber(page).press("End");
  await expect(sentence(page)).toHaveText("The recording ends here, before the program.");

  await page.getByText("Options", { exact: true }).click();
  await page.getByLabel("Time limit").fill("600");
  await runButton(page).click();
  await press(page, "Running · Stop");
  await run(page, RIGHT);
  await expect(headline(page)).toContainText("Right answer");
});

test("past its limit a recording keeps what it has, and the result stands", async ({ page }) => {
  await watch(page, LATE_KEY, `${FORGETFUL}for (let i = 0; i < 2e6; i++);\n`);
  await expect(runField(page, "Your output")).toHaveValue("0");
  await expect(difference(page)).toContainText("reached its limit of 1,000,000 steps");
  await expect(difference(page)).toHaveAttribute("data-value", "none");
  expect(Number(await scrubber(page).getAttribute("max"))).toBeGreaterThan(999_000);
});

test("no program is blamed on a map that is not its own", async ({ page }) => {
  await watch(
    page,
    "1\n3 5\n*****\n$#$#$\n*****\n",
    edited("jailbreak.js", [["let least = Infinity", "let least = -7"]]),
  );
  await expect(runResult(page)).toContainText("A judge would not accept");
  await expect(difference(page)).toContainText("is not compared");
  await expect(runResult(page).locator(".callout.bad")).toHaveCount(0);

  await chooseKind(page, "keys");
  await code(page).fill(RIGHT);
  await runButton(page).click();
  await press(page, "Open a map of Keys");
  await expectAnswer(page, 4);
  await run(page);
  await expect(headline(page)).toContainText("Right answer");
});

test("the run exports as a picture, panels and a GIF, and its code only when asked", async ({
  page,
}) => {
  await watch(page, LATE_KEY, FORGETFUL);
  await press(page, "Make a picture");
  await choose(page, "GitHub", "SVG");
  const svg = async () => {
    await previewed(page);
    return (await saved(page, "Save SVG")).bytes.toString();
  };
  expect(await svg()).toContain("marks (2,3) in seen");
  expect(await svg()).not.toContain("seen[y][x]");
  await tick(page, "With my own lines of code", true);
  expect(await svg()).toContain("seen[y][x] = true;");
  await choose(page, "Panels");
  expect(await svg()).toMatch(/\(f\) Step/);

  await choose(page, "GIF", "Make the GIF");
  const { bytes } = await saved(page, "Save GIF");
  const { frameCount } = await decode(page, bytes, "image/gif", []);
  expect(frameCount).toBeGreaterThan(20);
  expect(frameCount).toBeLessThan(27);

  await choose(page, "Link");
  await expect(dialog(page)).toContainText("Code never enters a link");
  await choose(page, "Solution");
  const link = await offered(page, "Link");
  await page.keyboard.press("Escape");
  await press(page, "Close the run");
  await press(page, "Share");
  await choose(page, "Link");
  expect(await offered(page, "Link")).toBe(link);
});

test("what watches is loaded on the first run, and can be tried again", async ({ page }) => {
  await page.route("**/watch_bg-*", (route) => route.abort());
  await openChecker(page);
  await code(page).fill(RIGHT);
  await runButton(page).click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.unrouteAll();
  await press(page, "Try again");
  await expect(watched(page)).toHaveAttribute("data-value", "seen");
});

test.describe("on a phone, in Korean", () => {
  test.use({ ...PHONE, locale: "ko-KR" });

  test("the finding comes into view, and leads to the map with its line under it", async ({
    page,
  }) => {
    await visit(page);
    await press(page, "내 코드");
    await page.getByRole("textbox", { name: "내 코드" }).fill(FORGETFUL);
    await press(page, "이 지도에서 실행");
    await settled(page);
    await expect(difference(page)).toContainText("(3,6) 칸을 끝내 방문하지 않습니다");
    await expect(difference(page)).toBeInViewport();
    await press(page, "그 단계로 이동");
    await expect(page.locator("#board")).toBeInViewport();
    await expect(page.locator(".watch-source")).toHaveText("seen[y][x] = true;");
    await expect(page.locator(".watch-finding")).toContainText("(3,6) 칸을 끝내");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
      PHONE.viewport.width,
    );
    await expectAccessible(page);
  });
});
