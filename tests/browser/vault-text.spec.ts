/** What is typed over the judge text of a Vault. */

import { button, expect, expectAnswer, judgeText, paste, press, test, visit } from "./page.ts";

test("rows typed over a Vault stay Vault, unless only Mixed can hold them", async ({ page }) => {
  await visit(page);
  for (const [text, kind, answer] of [
    ["@..a.\n..A.b", "Vault", 5],
    ["@@a@b\n.....", "Vault", 2],
    ["@..", "Vault", 0],
    ["mixed 1 3\n@.a", "Mixed", 0],
    ["@*a\n...", "Mixed", 0],
    ["@.a$", "Mixed", 1],
    ["@.A\nkeys a", "Mixed", 0],
  ] as const) {
    await press(page, "Vault");
    await expect(button(page, "Vault")).toHaveAttribute("aria-pressed", "true");
    await judgeText(page).fill(text);
    await expectAnswer(page, answer);
    await expect(button(page, kind)).toHaveAttribute("aria-pressed", "true");
  }
});

test("elsewhere such rows are Mixed, and several starts offer Vault", async ({ page }) => {
  await visit(page);
  await judgeText(page).fill("@..a.\n..A.b");
  await expect(button(page, "Mixed")).toHaveAttribute("aria-pressed", "true");
  await paste(page, "@.a.@\n..b..");
  await expect(page.getByText("unless it is Vault")).toBeVisible();
  await judgeText(page).fill("@.a.@\n..b..");
  await press(page, "Open as Vault");
  await expectAnswer(page, 3);
});
