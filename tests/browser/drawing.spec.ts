import type { Page } from "@playwright/test";
import {
  button,
  colourAt,
  drag,
  expect,
  expectAnswer,
  hover,
  ink,
  judgeText,
  paste,
  placement,
  press,
  test,
  visit,
} from "./page.ts";

const COLOURS = {
  wall: "#566074",
  floor: "#ffffff",
  reached: "#dbe8fd",
  dark: "#1c2140",
  litReached: "#ffdf7e",
  lit: "#fff8dc",
  openedDoor: "#15803d",
};

const readOut = (page: Page) => page.locator(".read-out");

async function expectRows(page: Page, ...rows: string[]) {
  const lines = async () => (await judgeText(page).inputValue()).split("\n");
  await expect.poll(async () => (await lines()).slice(2, 2 + rows.length)).toEqual(rows);
}

async function start(page: Page, text: string) {
  await visit(page);
  await paste(page, text);
  await expect(judgeText(page)).toHaveValue(text);
}

async function blank(page: Page, kind: string) {
  await visit(page);
  await press(page, kind);
  await press(page, "New");
}

test("a first visit shows a solved example of each kind", async ({ page }) => {
  await visit(page);
  for (const [kind, answer] of [
    ["Keys", 4],
    ["Lights", 15],
    ["Jailbreak", 5],
    ["Mixed", 3],
  ] as const) {
    await press(page, kind);
    await expectAnswer(page, answer);
  }
});

test("Keys is drawn with the mouse", async ({ page }) => {
  await blank(page, "Keys");
  await press(page, "Rectangle");
  await drag(page, [2, 2], [6, 6]);
  await press(page, "Brush");
  await ink(page, "Document");
  await drag(page, [4, 3], [4, 5]);
  await expectAnswer(page, 0);
  await page.getByRole("combobox", { name: "Letter" }).selectOption("c");
  await ink(page, "Door");
  await drag(page, [2, 4]);
  await expectAnswer(page, 0);
  await expect(readOut(page)).toHaveText("(2,4) C: door shut");
  expect(await colourAt(page, [3, 3])).toBe(COLOURS.floor);

  await ink(page, "Key");
  await hover(page, [7, 7]);
  await page.mouse.down();
  await expectAnswer(page, 3);
  await page.mouse.up();
  await expectRows(
    page,
    ".......",
    ".**C**.",
    ".*...*.",
    ".*$$$*.",
    ".*...*.",
    ".*****.",
    "......c",
  );
  expect(await colourAt(page, [1, 2])).toBe(COLOURS.reached);
  expect(await colourAt(page, [3, 2])).toBe(COLOURS.wall);
  expect(await colourAt(page, [3, 3])).toBe("#e2d2f5");
  await hover(page, [4, 4]);
  await expect(readOut(page)).toHaveText("(4,4) document collected · reached through door C");

  await drag(page, [7, 7]);
  await ink(page, "Floor");
  await drag(page, [7, 7]);
  await expectAnswer(page, 0);
  await page.getByText("Keys held at the start").click();
  await press(page, "c");
  await expectAnswer(page, 3);
});

test("Lights is drawn with the mouse", async ({ page }) => {
  await blank(page, "Lights");
  await drag(page, [1, 1], [1, 2]);
  await drag(page, [1, 2], [5, 5]);
  await drag(page, [5, 5], [3, 3]);
  await expectAnswer(page, 3);
  await expect(judgeText(page)).toHaveValue("7 3\n1 1 1 2\n1 2 5 5\n5 5 3 3\n");
  expect(await colourAt(page, [1, 2], [0.9, 0.1])).toBe(COLOURS.litReached);
  expect(await colourAt(page, [5, 5], [0.92, 0.92])).toBe(COLOURS.lit);
  expect(await colourAt(page, [6, 2])).toBe(COLOURS.dark);
  expect(await colourAt(page, [1, 2], [0.5, 0.35])).toBe(COLOURS.openedDoor);

  // A click, or two, only lists a room's switches.
  await drag(page, [5, 5]);
  await expect(page.locator(".wires li")).toHaveText(["lights (3,3)"]);
  await drag(page, [1, 2]);
  await drag(page, [1, 2]);
  await expect(page.locator(".wires li")).toHaveText(["lights (5,5)"]);
  await expect(judgeText(page)).toHaveValue(/^7 3\n/);
  await press(page, "Delete the switch that lights (5,5)");
  await expectAnswer(page, 2);
});

test("with many switches, only the wires of the room under the pointer show", async ({ page }) => {
  await start(page, `9 30\n${"5 1 5 9\n".repeat(30)}`);
  const paintedInRows = () =>
    page.locator("#board").evaluate((board: HTMLCanvasElement) => {
      const x = Number(board.dataset.left) + 4.6 * Number(board.dataset.cell);
      const y = Number(board.dataset.top) + 2;
      const height = 9 * Number(board.dataset.cell) - 4;
      const column = board.getContext("2d").getImageData(x, y, 1, height).data;
      return [...column].some((value, index) => index % 4 === 2 && value > 180);
    });
  await placement(page);
  expect(await paintedInRows()).toBe(false);
  await hover(page, [5, 1]);
  await expect.poll(paintedInRows).toBe(true);
});

test("Jailbreak is drawn with the mouse, through no prisoner and one", async ({ page }) => {
  await blank(page, "Jailbreak");
  await press(page, "Fill");
  await drag(page, [1, 1]);
  await press(page, "Brush");
  await ink(page, "Floor");
  await drag(page, [2, 2], [2, 6]);
  await expectAnswer(page, 0);
  await ink(page, "Prisoner");
  await drag(page, [2, 2]);
  await expectAnswer(page, "impossible");
  await expect(page.locator("#answer")).toContainText("The prisoner at (2,2) is walled in.");
  await ink(page, "Door");
  await drag(page, [3, 4], [7, 4]);
  await expectAnswer(page, 5);
  await drag(page, [1, 4]);
  await drag(page, [2, 5]);
  await ink(page, "Prisoner");
  await drag(page, [2, 6]);
  await expectAnswer(page, 2);

  expect(await colourAt(page, [1, 4])).toBe(COLOURS.openedDoor);
  expect(await colourAt(page, [2, 5], [0.06, 0.5])).toBe(COLOURS.openedDoor);
  expect(await colourAt(page, [4, 4])).toBe(COLOURS.floor);
  expect(await colourAt(page, [2, 3], [0.42, 0.5])).toBe("#2a5bd7");
  await expect(page.locator(".legend")).toContainText("meeting point");
});

test("Mixed is drawn with the mouse", async ({ page }) => {
  await blank(page, "Mixed");
  await ink(page, "Start");
  await drag(page, [1, 1], [4, 1]);
  await ink(page, "Document");
  await drag(page, [4, 7]);
  await ink(page, "Dark");
  await drag(page, [1, 4], [7, 4]);
  await expectAnswer(page, 0);
  await ink(page, "Switch");
  await drag(page, [2, 2], [6, 4]);
  await expectAnswer(page, 1);
  expect(await colourAt(page, [6, 4], [0.9, 0.9])).toBe(COLOURS.litReached);
  expect(await colourAt(page, [5, 4], [0.9, 0.9])).toBe(COLOURS.dark);
});

test("a fast stroke has no gaps, and is one undo", async ({ page }) => {
  await start(page, "1\n3 5\n.....\n.....\n....$\n0\n");
  await drag(page, [1, 1], [1, 5], [3, 1]);
  await expectRows(page, "*****", ".***.", "**..$");
  await press(page, "Undo");
  await expectRows(page, ".....", ".....", "....$");
  await press(page, "Redo");
  await expectRows(page, "*****", ".***.", "**..$");
});

test("a line follows its end, an item is dragged, and both erasers erase", async ({ page }) => {
  await start(page, "1\n3 5\n.....\n.....\na...$\n0\n");
  await press(page, "Line");
  await drag(page, [1, 1], [3, 3], [1, 4]);
  await press(page, "Move an item");
  await drag(page, [3, 1], [3, 5], [2, 3]);
  await expectRows(page, "****.", "..a..", "....$");
  await press(page, "Eraser");
  await drag(page, [1, 1]);
  await press(page, "Brush");
  await hover(page, [1, 3]);
  await page.mouse.down({ button: "right" });
  await page.mouse.up({ button: "right" });
  await hover(page, [2, 1]);
  await page.keyboard.press("Q");
  await expectRows(page, ".*.*.", "Q.a..", "....$");
});

test("resizing, turning and clearing are all undone", async ({ page }) => {
  await start(page, "1\n2 3\naA$\n***\n0\n");
  await page.getByText("Size and shape").click();
  const steps: [() => Promise<unknown>, string][] = [
    [() => press(page, "Top: add"), "1\n3 3\n...\naA$\n***\n0\n"],
    [() => press(page, "Left: remove"), "1\n3 2\n..\nA$\n**\n0\n"],
    [() => press(page, "Rotate"), "1\n2 3\n*A.\n*$.\n0\n"],
    [() => press(page, "Flip left to right"), "1\n2 3\n.A*\n.$*\n0\n"],
    [() => press(page, "Flip top to bottom"), "1\n2 3\n.$*\n.A*\n0\n"],
    [
      async () => {
        await page.getByRole("spinbutton", { name: "Columns" }).fill("12");
        await page.keyboard.press("Enter");
      },
      "1\n2 12\n.$*.........\n.A*.........\n0\n",
    ],
    [() => press(page, "Clear"), "1\n2 12\n............\n............\n0\n"],
  ];
  const before = [];
  for (const [act, text] of steps) {
    before.unshift(await judgeText(page).inputValue());
    await act();
    await expect(judgeText(page)).toHaveValue(text);
  }
  for (const text of before) {
    await page.keyboard.press("ControlOrMeta+z");
    await expect(judgeText(page)).toHaveValue(text);
  }
});

test("an edit that Lights cannot express offers Mixed, and switches follow", async ({ page }) => {
  await start(page, "2 1\n1 1 1 2\n");
  await page.getByText("Size and shape").click();
  await press(page, "Rotate");
  await expect(judgeText(page)).toHaveValue("2 1\n1 1 1 2\n");
  await page.getByRole("alert").getByRole("button", { name: "Convert to Mixed" }).click();
  await expect(button(page, "Mixed")).toHaveAttribute("aria-pressed", "true");
  await expect(judgeText(page)).toHaveValue(/^mixed 2 2\n\.@\n.*\n1 2 2 2\n$/s);
  await press(page, "Lights");
  await expect(judgeText(page)).toHaveValue("2 1\n1 1 1 2\n");
});

test("limits are named, and the map stays", async ({ page }) => {
  await start(page, "1\n2 5\n$$$$$\n$$$.#\n");
  await ink(page, "Prisoner");
  await drag(page, [2, 4]);
  await expect(page.getByRole("alert")).toContainText("8 prisoners");
  await page.getByText("Size and shape").click();
  await page.getByRole("spinbutton", { name: "Rows" }).fill("70000");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("1,000");
  await expect(page.getByRole("spinbutton", { name: "Rows" })).toHaveValue("2");
  await expectRows(page, "$$$$$", "$$$.#");
});

test("cases are added, copied, picked and deleted", async ({ page }) => {
  await start(page, "2 1\n1 1 1 2\n");
  await page.locator("summary", { hasText: "Cases" }).click();
  await press(page, "Duplicate");
  await drag(page, [1, 2], [2, 2]);
  await press(page, "Add");
  await expect(page.locator(".case-list b")).toHaveText(["2", "3", "1"]);
  await press(page, "Case 2: 3");
  await expect(judgeText(page)).toHaveValue("2 2\n1 1 1 2\n1 2 2 2\n");
  await press(page, "Delete");
  await expect(page.locator(".case-list b")).toHaveText(["2", "1"]);
});

test("panning with the middle button does not paste what is selected, as Linux would", async ({
  page,
}) => {
  await visit(page);
  await press(page, "Zoom in");
  await judgeText(page).press("ControlOrMeta+a");
  await page.evaluate(() => addEventListener("paste", () => document.body.classList.add("pasted")));
  const before = await placement(page);
  await page.mouse.move(400, 400);
  await page.mouse.down({ button: "middle" });
  await page.mouse.move(450, 430);
  await page.mouse.up({ button: "middle" });
  expect((await placement(page)).left).toBeGreaterThan(before.left);
  await expect(page.locator("body")).not.toHaveClass(/pasted/);
});

test("the map zooms on the pointer, pans and fits; cells count from 1 or 0", async ({ page }) => {
  await visit(page);
  const fitted = await placement(page);
  await hover(page, [2, 12]);
  await page.mouse.wheel(0, -150);
  await expect.poll(async () => (await placement(page)).cell).toBeGreaterThan(fitted.cell);
  await page.mouse.down({ button: "middle" });
  await page.mouse.up({ button: "middle" });
  await expect(readOut(page)).toContainText("(2,12) c: key found");

  const zoomed = await placement(page);
  await press(page, "Pan");
  await page.mouse.move(400, 400);
  await page.mouse.down();
  await page.mouse.move(450, 430);
  await page.mouse.up();
  // The map is snapped to whole pixels before and after.
  const panned = await placement(page);
  expect(Math.hypot(panned.left - zoomed.left - 50, panned.top - zoomed.top - 30)).toBeLessThan(
    1.5,
  );
  await press(page, "Fit the map");
  expect(await placement(page)).toEqual(fitted);
  await expect(button(page, "Undo")).toBeDisabled();

  await press(page, "1-based: switch the numbering");
  await hover(page, [2, 12]);
  await expect(readOut(page)).toContainText("(1,11)");
});
