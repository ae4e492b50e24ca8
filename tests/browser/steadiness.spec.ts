/** No control moves under the pointer. */

import type { Locator } from "@playwright/test";
import {
  button,
  expect,
  judgeText,
  PHONE,
  paste,
  placement,
  press,
  test,
  unfold,
  visit,
} from "./page.ts";

const ROWS = ["$aA...", "*bB$*.", "......", "*.c..*", "......", "$....$"];
const WITH_NOTES = `Sample Input\n1\n6 6\n${ROWS.join("\n").replace("...", "…")}\n0\nSample Output\n9\n`;

/** Clicks one spot again and again, and expects the control to be there each time. */
async function clickInPlace(control: Locator, times: number) {
  const page = control.page();
  await control.scrollIntoViewIfNeeded();
  const box = await control.boundingBox();
  for (let click = 0; click < times; click++) {
    await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    // The legend follows the map after a moment.
    await page.waitForTimeout(200);
    await placement(page);
    const { x, y } = await control.boundingBox();
    expect(Math.hypot(x - box.x, y - box.y), `click ${click + 1}`).toBeLessThan(2);
  }
}

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`on a ${device}`, () => {
    test.use(options);

    test("controls stay put as what is above them shrinks and grows", async ({ page }) => {
      await visit(page);
      await paste(page, WITH_NOTES);
      await unfold(page, "Size and shape");
      await clickInPlace(button(page, "Top: remove"), 3);
      await expect(judgeText(page)).toHaveValue(`1\n3 6\n${ROWS.slice(3).join("\n")}\n0\n`);
      await clickInPlace(button(page, "Bottom: add"), 5);
      await unfold(page, "Cases");
      await clickInPlace(button(page, "Duplicate"), 2);
      await clickInPlace(button(page, "Delete"), 2);
      await press(page, "Dismiss");
      await clickInPlace(button(page, "Undo"), 2);
      await clickInPlace(page.locator("summary", { hasText: "Rules" }), 2);
      await clickInPlace(page.locator(".header-actions [lang]"), 2);
    });

    test("a case stays put in a list that scrolls", async ({ page }) => {
      await visit(page);
      await paste(page, `60\n${"1 2\n$$\n".repeat(60)}`);
      await expect(button(page, "Case 60: 0")).toBeAttached();
      await clickInPlace(button(page, "Case 40: 0"), 1);
      await clickInPlace(button(page, "Case 60: 0"), 1);
    });

    test("the modes stay put", async ({ page }) => {
      await visit(page);
      await paste(page, WITH_NOTES);
      for (const mode of ["Steps", "Compare", "Play", "Draw"]) {
        await clickInPlace(page.locator(".modes .button", { hasText: mode }), 1);
      }
    });

    test("the second click of two does not press what has slid under it", async ({ page }) => {
      await visit(page);
      await paste(page, "2 3\n1 1 1 2\n1 1 2 1\n1 1 2 2\n");
      await page.locator("#board").press("Home");
      await button(page, "Delete the switch that lights (1,2)").dblclick({ delay: 60 });
      await expect(judgeText(page)).toHaveValue("2 2\n1 1 2 1\n1 1 2 2\n");
    });

    test("the map stays put as the sample output goes", async ({ page }) => {
      await visit(page);
      await paste(page, WITH_NOTES);
      await clickInPlace(page.locator("#board"), 1);
      await expect(page.getByText("the sample output says")).toHaveCount(0);
    });
  });
}

test("a dialog's tabs stay put", async ({ page }) => {
  await visit(page);
  await paste(page, WITH_NOTES);
  await press(page, "Examples");
  await clickInPlace(page.getByRole("dialog").getByRole("button", { name: "Mixed" }), 1);
});
