/** Links open for looking, and what is being looked at is remembered. */

import {
  button,
  centreOf,
  drag,
  example,
  expect,
  expectAnswer,
  expectDrafts,
  fingers,
  judgeText,
  PHONE,
  paste,
  press,
  test,
  visit,
} from "./page.ts";
import { fragmentOf, frozenLink } from "./sharing.ts";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a swipe over a link scrolls, editing is one step, and the original comes back", async ({
    page,
  }) => {
    const link = frozenLink("keys");
    await visit(page, `./${link}`);
    const sent = await judgeText(page).inputValue();
    const touch = await fingers(page);
    const { x, y } = await centreOf(page, [2, 2]);
    await touch("touchStart", { x, y });
    for (const up of [10, 40, 80, 120]) await touch("touchMove", { x, y: y - up });
    await touch("touchEnd");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await expect(page.locator("#board")).toHaveAttribute("data-fitted", "true");
    await expect(judgeText(page)).toHaveValue(sent);
    await expect(judgeText(page)).not.toBeEditable();
    await page.reload();
    expect(new URL(page.url()).hash).toBe(link);
    await expectDrafts(page, []);

    await button(page, "Edit a copy").tap();
    await button(page, "Floor").tap();
    await drag(page, [1, 1], [3, 3]);
    await expect(judgeText(page)).not.toHaveValue(sent);
    await page.reload();
    await button(page, "Open the original").tap();
    await expect(judgeText(page)).toHaveValue(sent);
    expect(new URL(page.url()).hash).toBe(link);
  });
});

test("a link of over 40,000 cells outlives a look at a mode and a reload", async ({ page }) => {
  const link = await fragmentOf(page, `1\n210 210\n${`$${".".repeat(209)}\n`.repeat(210)}0\n`);
  await page.keyboard.press("Escape");
  await press(page, "Lights");
  await visit(page, `./?stranger${link}`);
  await press(page, "Ask");
  await page.reload();
  await expectAnswer(page, 210);
  await expect(button(page, "Ask")).toHaveAttribute("aria-pressed", "true");
  expect(new URL(page.url()).hash).toBe(link);
});

test("a challenge warns before another mode shows its answer", async ({ page }) => {
  const link = await fragmentOf(page, example("keys-tour"), undefined, "Challenge");
  await visit(page, `./?stranger${link}`);
  for (const _ of ["as opened", "after a reload"]) {
    await button(page, "Ask").dblclick();
    await expect(page.getByText("every other mode shows its answer")).toBeVisible();
    await expect(page.locator("#answer")).not.toHaveAttribute("data-value");
    await page.reload();
  }
  await press(page, "Ask");
  await press(page, "Show the answer");
  await expectAnswer(page, 4);
});

test("Steps and Compare stay as they were left, until the map changes", async ({ page }) => {
  const [step, algorithm] = [
    page.getByRole("slider", { name: "Step" }),
    page.getByRole("combobox", { name: "Algorithm" }),
  ];
  const sides = page.locator(".sides select");
  await visit(page);
  await paste(page, example("keys-tour"));
  await press(page, "Steps");
  await algorithm.selectOption("Restart at each key");
  const restart = await algorithm.inputValue();
  await step.fill("17");
  await button(page, "Compare").first().click();
  const chosen = [
    ...(await sides.first().selectOption({ index: 2 })),
    ...(await sides.last().selectOption({ index: 3 })),
  ];
  await page.reload();
  await expect(sides.first()).toHaveValue(chosen[0]);
  await expect(sides.last()).toHaveValue(chosen[1]);

  for (const mode of ["Ask", "Steps"]) await press(page, mode);
  await expect(algorithm).toHaveValue(restart);
  await expect(step).toHaveValue("17");
  await press(page, "Draw");
  await drag(page, [2, 2]);
  await press(page, "Steps");
  await expect(algorithm).toHaveValue(restart);
  await expect(step).toHaveValue("0");
});
