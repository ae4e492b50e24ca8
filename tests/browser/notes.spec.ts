import type { Page } from "@playwright/test";
import {
  button,
  centreOf,
  colourAt,
  drag,
  expect,
  expectAccessible,
  expectAnswer,
  expectSaved,
  fingers,
  judgeText,
  PHONE,
  paste,
  placement,
  press,
  pressKeys,
  type Scope,
  unfold,
  visit,
} from "./page.ts";
import {
  AWKWARD,
  dialog,
  LATE_KEY,
  offered,
  openPuzzle,
  saved,
  share,
  stranger,
  test,
} from "./sharing.ts";

const RED = "#d6331c";

const draftWith = (...notes: string[]) =>
  `gridlatch draft 2\nkind keys\ncases 1\nshown 1\n${notes.map((it) => `note 1 ${it}\n`).join("")}text\n${LATE_KEY}end\n`;

/** As a screen reader has them. */
const expectNotes = (scope: Scope, ...notes: string[]) =>
  expect(scope.getByRole("list", { name: "Notes on the map" }).locator("li")).toHaveText(notes);

const noteText = (page: Page) => page.getByRole("textbox", { name: "Note text" });

async function openNotes(page: Page, text = LATE_KEY) {
  await openPuzzle(page, text);
  await press(page, "Notes");
  await noteText(page).waitFor();
}

test("the mouse draws, moves, edits and deletes notes, and each is one undo", async ({ page }) => {
  await openNotes(page);
  await page.getByLabel("Numbered").check();
  await drag(page, [1, 2], [2, 2], [4, 2], [4, 3], [4, 4]);
  await page.keyboard.type("first");
  expect(await colourAt(page, [3, 2], [0.8, 0.5])).toBe(RED);
  for (const cell of [
    [2, 2],
    [2, 4],
    [5, 1],
    [5, 1],
  ] as const)
    await drag(page, cell);
  await press(page, "Blue");
  await press(page, "Label");
  await drag(page, [2, 3]);
  await page.keyboard.insertText("문 A");
  await press(page, "Box");
  await drag(page, [4, 6], [3, 6]);
  const arrow = "Red arrow 1, (1,2) → (4,2) → (4,4): first";
  const others = ["Blue arrow 2, (2,2) → (2,4) → (5,1)", "Blue label, (2,3): 문 A"];
  await expectNotes(page, arrow, ...others, "Blue box, (3,6)–(4,6)");
  await expect(judgeText(page)).toHaveValue(LATE_KEY);
  await expectAnswer(page, 1);
  await expectAccessible(page);

  await press(page, "Select");
  await drag(page, [4, 6], [5, 7]);
  await expectNotes(page, arrow, ...others, "Blue box, (3,6)–(5,7)");
  await drag(page, [4, 7], [3, 5], [0, 4]);
  await expectNotes(page, arrow, ...others, "Blue box, (1,3)–(3,4)");
  await press(page, "Delete the note");
  await page.getByLabel("Selected note").selectOption({ index: 2 });
  await press(page, "Move the note earlier in the order");
  await expectNotes(page, others[0].replace("2", "1"), arrow.replace("1", "2"), others[1]);

  for (let undos = 0; undos < 5; undos++) await press(page, "Undo");
  await expectNotes(page, arrow, ...others);
  await press(page, "Undo");
  await expectNotes(page, arrow, others[0]);
  await expectSaved(page);
  await page.reload();
  await expectNotes(page, arrow, others[0]);
  await unfold(page, "Size and shape");
  await press(page, "Rotate");
  await expectNotes(
    page,
    "Red arrow 1, (2,5) → (2,2) → (4,2): first",
    "Blue arrow 2, (2,4) → (4,4) → (1,1)",
  );
});

test("what is typed after a stroke is the note's text, and undo still works", async ({ page }) => {
  await openNotes(page);
  await drag(page, [0, 2], [3, 2]);
  await page.keyboard.type("5 cells");
  await expectNotes(page, "Red arrow, (1,2) → (3,2): 5 cells");
  await pressKeys(page, "Enter 1");
  await expectNotes(page, "Red arrow, (1,2) → (3,2): 5 cells1");
  await pressKeys(page, "ControlOrMeta+z");
  await expectNotes(page);
  await expect(judgeText(page)).toHaveValue(LATE_KEY);
});

test("the keyboard alone does the same, and types no tile meanwhile", async ({ page }) => {
  await openPuzzle(page, LATE_KEY);
  await page.locator("#board").focus();
  await pressKeys(page, "8");
  await noteText(page).waitFor();
  await pressKeys(page, "Home Enter End Enter ArrowDown Enter Enter");
  await page.keyboard.type("round");
  await pressKeys(page, "Enter ] a Enter");
  await page.keyboard.type("8 here");
  await pressKeys(page, "Enter Shift+ArrowDown ] Enter ArrowLeft Enter");
  const [arrow, label] = ["Red arrow, (1,1) → (1,7) → (2,7): round", "Red label, (3,7): 8 here"];
  await expectNotes(page, arrow, label, "Red box, (2,6)–(2,7)");
  await pressKeys(page, "Delete ] PageUp Home Enter Shift+ArrowDown Shift+ArrowRight");
  await expectNotes(page, "Red arrow, (2,1) → (2,7) → (3,7): round", label);
  await expect(judgeText(page)).toHaveValue(LATE_KEY);
});

test("a cell that is picked in the same frame as an edit stays picked", async ({ page }) => {
  await openNotes(page);
  await press(page, "Box");
  await page.locator("#board").press("Home");
  await page.locator("#board").evaluate((board) => {
    for (const key of ["Enter", "ArrowRight", "Enter", "ArrowDown", "Enter"]) {
      board.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
  });
  await placement(page);
  await pressKeys(page, "ArrowDown Enter");
  await expectNotes(page, "Red box, (1,1)–(1,2)", "Red box, (2,2)–(3,2)");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger draws notes, and a second one leaves none", async ({ page }) => {
    await openNotes(page);
    const touch = await fingers(page);
    await touch("touchStart", [1, 2]);
    await touch("touchMove", [4, 2]);
    await touch("touchEnd");
    await touch("touchStart", [2, 4]);
    await touch("touchMove", [2, 6]);
    await touch("touchStart", [2, 6], [5, 1]);
    await touch("touchEnd");
    await button(page, "Label").tap();
    const { x, y } = await centreOf(page, [4, 4]);
    await page.touchscreen.tap(x, y);
    await expect(noteText(page)).toBeFocused();
    await page.keyboard.insertText("열쇠");
    await expectNotes(page, "Red arrow, (1,2) → (4,2)", "Red label, (4,4): 열쇠");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectAccessible(page);
  });
});

test("notes travel as text in links, pictures and live figures, with or without the solution", async ({
  page,
  browser,
  blog,
}) => {
  await openPuzzle(page, draftWith(`label 2 2 "${AWKWARD.replaceAll('"', "\\u0022")}"`));
  const note = `Red label, (2,2): ${AWKWARD}`;
  const reached = await colourAt(page, [4, 2]);
  await page.getByLabel("Show the solution on the map").uncheck();
  expect([reached, await colourAt(page, [4, 2])]).toEqual(["#dbe8fd", "#ffffff"]);

  await share(page, "GitHub", "SVG");
  const svg = String((await saved(page, "Save SVG")).bytes);
  expect(svg).toContain("&lt;/script&gt;");
  expect(svg).not.toMatch(/<img|collects/);
  await press(dialog(page), "Link");
  const reader = await stranger(browser);
  await visit(reader, await offered(page, "Link"));
  await expectNotes(reader, note);
  expect(await colourAt(reader, [4, 2])).toBe("#ffffff");
  await press(reader, "Steps");
  await expectNotes(reader, note);

  await press(dialog(page), "My own site");
  const frame = await offered(page, "HTML");
  await press(dialog(page), "Element");
  await reader.goto(blog(frame + (await offered(page, "HTML"))));
  for (const figure of [reader.frameLocator("iframe"), reader.locator("gridlatch-puzzle")]) {
    await expectNotes(figure, note);
    await expect(figure.locator("#answer, img")).toHaveCount(0);
    await press(figure, "Show the answer");
    await expectAnswer(figure, 1);
  }
  await reader.close();
});

test("many notes, which are painted once and kept, follow every change", async ({ page }) => {
  await openPuzzle(page, draftWith(...Array(20).fill('arrow 1 2 4 2 ""')));
  // Both cells are floor, so no item could hide a shaft that was left behind.
  const shaft = (col = 2) => colourAt(page, [2, col], [0.8, 0.5]);
  expect(await shaft()).toBe(RED);
  await press(page, "Dark theme");
  expect(await shaft()).toBe("#ff8266");
  await press(page, "Zoom out");
  expect(await shaft()).toBe("#ff8266");
  await unfold(page, "Size and shape");
  await press(page, "Flip left to right");
  expect(await shaft(6)).toBe("#ff8266");
  expect(await shaft(2)).not.toBe("#ff8266");
});

test("among many notes, an edit leaves the picture that painting it all anew gives", async ({
  page,
}) => {
  const labels = Array.from(
    { length: 16 },
    (_, at) => `label ${1 + (at % 5)} ${1 + (at % 2)} "${at}"`,
  );
  await openNotes(page, draftWith(...labels, 'arrow 1 5 1 7 "first" numbered'));
  const pixels = async () => {
    await page.mouse.move(0, 0);
    await placement(page);
    return page.locator("#board").evaluateHandle((board: HTMLCanvasElement) => {
      return board.getContext("2d").getImageData(0, 0, board.width, board.height).data;
    });
  };
  for (const edit of [
    () =>
      page
        .getByLabel("Numbered")
        .check()
        .then(() => drag(page, [5, 4], [5, 7], [3, 7])),
    () => noteText(page).fill("a text that is long enough for two lines"),
    () => noteText(page).fill("short"),
    () => press(page, "Green"),
    () => press(page, "Move the note earlier in the order"),
    () => press(page, "Select").then(() => drag(page, [5, 5], [4, 3])),
    () => press(page, "Delete the note"),
  ]) {
    await edit();
    const kept = await pixels();
    for (const theme of ["Dark theme", "Light theme"]) await press(page, theme).then(pixels);
    // The edge of a clipped line may be smoothed a little differently.
    const differing = kept.evaluate(
      (kept, fresh) => kept.filter((it, at) => Math.abs(it - fresh[at]) > 64).length,
      await pixels(),
    );
    expect(await differing).toBe(0);
  }
});

test("a note off the map is refused with its line, and the drawing stays", async ({ page }) => {
  await openPuzzle(page, draftWith('box 1 1 2 2 "kept"'));
  await paste(page, draftWith('label 1 1 ""', 'label 6 1 "lost"'));
  await expect(page.locator(".notice")).toContainText("At line 6: The note is off the map");
  await expectNotes(page, "Red box, (1,1)–(2,2): kept");
});
