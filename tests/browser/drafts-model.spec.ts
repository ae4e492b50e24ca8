/**
 * A seeded user works in two tabs, while a model notes what every draft should hold. In the end the
 * browser's storage must hold just that. Each draft has a title of its own.
 */

import type { Page } from "@playwright/test";
import {
  button,
  expect,
  expectSaved,
  judgeText,
  openDraft,
  paste,
  press,
  seeded,
  test,
  title,
  visit,
} from "./page.ts";

const ACTIONS = 50;
const SAMPLES = {
  Keys: "2\n2 3\n$aA\n...\n0\n2 2\n$.\n..\n0\n",
  Lights: "3 1\n1 1 1 2\n",
  Jailbreak: "1\n2 3\n$#$\n...\n",
  Mixed: "mixed 2 3\n@.$\n...\n",
};
const KINDS = Object.keys(SAMPLES);

/** The name and the judge text of every stored draft. */
function stored(page: Page) {
  return page.evaluate(async () => {
    const done = (request) =>
      new Promise((give) => request.addEventListener("success", () => give(request.result)));
    const transaction = (await done(indexedDB.open("gridlatch"))).transaction(["entries", "texts"]);
    const [entries, texts] = await Promise.all(
      ["entries", "texts"].map((it) => done(transaction.objectStore(it).getAll())),
    );
    return entries.map(({ title }, at) => [
      title,
      texts[at].split("\ntext\n")[1].replace(/end\n$/, ""),
    ]);
  });
}

for (const seed of [9328, 11967]) {
  test(`no draft is lost or changed by a random user (seed ${seed})`, async ({
    page: first,
    context,
  }) => {
    test.setTimeout(400_000);
    const random = seeded(seed);
    const pick = <T>(choices: T[]) => choices[Math.floor(random() * choices.length)];
    /** The judge text of each draft, by its name. */
    const model = new Map<string, string>();
    const tabs = [first, await context.newPage()];
    for (const tab of tabs) await visit(tab);
    let page = first;
    let names = 0;
    const shownName = async () => (await page.title()).replace(/ · Gridlatch$/, "");
    const note = async (name: string) => model.set(name, await judgeText(page).inputValue());
    const christen = async () => {
      const name = `draft ${++names}`;
      await title(page).fill(name);
      await note(name);
    };
    const begin = async () => {
      if (random() < 0.4) await press(page, "New");
      else await paste(page, SAMPLES[pick(KINDS)]);
      await christen();
    };
    /** An edit of the draft that is asked for by name, as it is now, whichever tab changed it last. */
    const edit = async () => {
      const name = pick([...model.keys()]);
      await openDraft(page, name);
      await expect(judgeText(page)).toHaveValue(model.get(name));
      await page
        .getByText("Size and shape")
        .evaluate((it) => it.parentElement.setAttribute("open", ""));
      const side = page.getByRole("spinbutton").first();
      await side.fill(String(Number(await side.inputValue()) + 1));
      await side.press("Enter");
      await expect(judgeText(page)).not.toHaveValue(model.get(name));
      if (random() < 0.3) {
        await page.locator("#board").focus();
        for (const _ of [1, 2, 3]) await page.keyboard.press("ControlOrMeta+z");
      }
      await note(name);
    };
    const remove = async () => {
      const onShow = await shownName();
      const name = pick([...model.keys()].filter((it) => it !== onShow));
      if (model.size < 3) return;
      await press(page, "Drafts");
      await button(page, `Delete ${name}`).dblclick();
      await button(page, "Restore").waitFor();
      await page.keyboard.press("Escape");
      model.delete(name);
    };
    const look = async () => {
      await button(page, pick(["Steps", "Ask", "Compare"]))
        .first()
        .click();
      await press(page, pick(KINDS));
      await press(page, "Draw");
    };
    const settle = () => expect(page.locator(".save-status")).not.toHaveText("Saving…");
    const weighted: [number, () => Promise<unknown>][] = [
      [4, begin],
      [5, edit],
      [1, remove],
      [2, look],
      [3, () => press(page, pick(KINDS))],
      [
        1,
        async () => (await page.evaluate(() => navigation.currentEntry.index)) > 0 && page.goBack(),
      ],
      [2, () => page.reload()],
      [
        2,
        async () => {
          await settle();
          page = tabs[1 - tabs.indexOf(page)];
        },
      ],
      [
        1,
        async () => {
          const at = tabs.indexOf(page);
          await page.close();
          page = tabs[at] = await context.newPage();
          await visit(page);
        },
      ],
    ];
    const actions = weighted.flatMap(([weight, action]) => Array(weight).fill(action));

    await begin();
    for (let done = 0; done < ACTIONS; done++) {
      await pick(actions)();
      await page.locator("#answer").waitFor();
    }
    await begin();
    await expectSaved(page);
    expect(model.size).toBeGreaterThan(5);
    expect((await stored(page)).sort()).toEqual([...model].sort());
  });
}
