import { everyExample, expect, paste, seeded, test, visit } from "./page.ts";

const ACTIONS = 2000;

/** Selectors of controls to pick from, by when each must match. */
interface Controls {
  always?: string[];
  whileDrawing?: string[];
  /** At least once in the run. */
  sometimes?: string[];
}

/** Clicks one of the controls, and gives the selectors that matched. */
async function clickOneOf([controls, share]: readonly [Controls, number]) {
  const { always = [], whileDrawing = [], sometimes = [] } = controls;
  const isDrawing = document.querySelector(".modes button").ariaPressed === "true";
  const needed = isDrawing ? [...always, ...whileDrawing] : always;
  const isThere = (selector: string) => document.querySelector(selector) !== null;
  // Some load on demand.
  for (const deadline = Date.now() + 20_000; !needed.every(isThere); ) {
    if (Date.now() > deadline) throw new Error(`Missing: ${needed.filter((it) => !isThere(it))}`);
    await new Promise(requestAnimationFrame);
  }
  const matched = [...always, ...whileDrawing, ...sometimes].filter(isThere);
  // Another mode may have none of them.
  if (matched.length === 0) return matched;
  const buttons = document.querySelectorAll<HTMLElement>(matched.join());
  buttons[Math.floor(share * buttons.length)].click();
  return matched;
}

/** Collects the memory of every wasm instance that the page makes. */
function watchMemories() {
  const memories: WebAssembly.Memory[] = [];
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...parts) => {
    const made = await instantiate(...parts);
    memories.push(made.instance.exports.memory as WebAssembly.Memory);
    return made;
  };
  Object.assign(window, {
    wasmBytes: () => memories.reduce((sum, it) => sum + it.buffer.byteLength, 0),
  });
}

/** The answer on show and a fresh one from the judge text, which is there only while drawing. */
async function bothAnswers() {
  const pause = () => new Promise((resume) => setTimeout(resume));
  await pause();
  if (document.querySelector(".modes button").ariaPressed !== "true") return undefined;
  const field = document.querySelector<HTMLTextAreaElement>("textarea[aria-label='Judge text']");
  if (!field) throw new Error("The judge text is missing");
  if (field.ariaInvalid === "true") return undefined;
  const output = () => document.querySelector<HTMLElement>("#answer")?.dataset.value;
  while (output() === undefined || field.ariaBusy === "true") await pause();
  const library = await import(new URL("gridlatch.js", location.href).href);
  await library.init();
  // A Vault with no wall would be taken for Mixed.
  const isVault = field.value.includes("@") && !field.value.includes("mixed ");
  const fresh = library.answers(field.value, isVault ? "vault" : undefined);
  const picked = document.querySelector<HTMLElement>(".case-list [aria-pressed=true]");
  const index = fresh.length > 1 ? Number(picked.dataset.case) : 0;
  const noWay = field.value.includes("$") ? "impossible" : "-1";
  return { shown: output(), fresh: String(fresh[index] ?? noWay), text: field.value };
}

test("a random user meets no error, no stale answer and no leak", async ({ page }) => {
  test.setTimeout(900_000);
  const random = seeded(9376);
  const pick = <T>(choices: T[]) => choices[Math.floor(random() * choices.length)];
  const gallery = everyExample();
  const texts = [...gallery, gallery[0] + gallery[0], "1\n2 2\n?.\n", "*.*\n$.$\n***\n"];

  const [listed, seen] = [new Set<string>(), new Set<string>()];
  const clickAny = (controls: Controls) => {
    for (const selector of Object.values(controls).flat()) listed.add(selector);
    return async () => {
      const matched = await page.evaluate(clickOneOf, [controls, random()] as const);
      for (const selector of matched) seen.add(selector);
    };
  };
  const spot = () => [120 + random() * 420, 160 + random() * 340] as const;
  const stroke = async () => {
    await page.mouse.move(...spot());
    await page.mouse.down();
    if (random() < 0.5) await page.mouse.move(...spot());
    await page.mouse.up();
  };
  const share = async () => {
    await clickAny({ always: ["[aria-label=Share]"] })();
    await page.getByRole("dialog").waitFor();
    await clickAny({ always: ["dialog [aria-pressed]"] })();
    await page.keyboard.press("Escape");
  };
  const weighted: [number, () => Promise<unknown>][] = [
    [18, stroke],
    [20, clickAny({ whileDrawing: [".tools button"] })],
    [
      12,
      clickAny({
        whileDrawing: [".size-grid button"],
        sometimes: [".held-keys button", ".wires button", ".notice button"],
      }),
    ],
    [
      4,
      clickAny({
        whileDrawing: [
          "[aria-label^=Rotate]",
          "[aria-label^=Flip]",
          ".fold:has([aria-label^='Convert to']) button",
          ".fold:has(+ .fold [aria-label^='Convert to']) button",
        ],
        sometimes: [".cases button"],
      }),
    ],
    [8, () => page.keyboard.press(pick([..."*.$#@aAbB", "ArrowRight", "ArrowDown", "Delete"]))],
    [9, () => page.keyboard.press("ControlOrMeta+z")],
    [3, () => page.keyboard.press("ControlOrMeta+y")],
    [4, clickAny({ always: [".kinds button"] })],
    [4, () => paste(page, pick(texts))],
    [8, clickAny({ always: [".modes button:not(:last-child)"] })],
    [9, clickAny({ always: [".modes button:first-child"] })],
    [1, share],
  ];
  const actions = weighted.flatMap(([weight, action]) => Array(weight).fill(action));

  await page.setViewportSize({ width: 1000, height: 620 });
  await page.addInitScript(watchMemories);
  await visit(page);
  const wasmBytes = () => page.evaluate<number>("wasmBytes()");
  const answers = new Set();
  let bytesAtHalfway = 0;
  for (let done = 0; done < ACTIONS; done++) {
    await pick(actions)();
    const both = await page.evaluate(bothAnswers);
    if (both && both.shown !== both.fresh)
      expect(both.shown, `action ${done}:\n${both.text}`).toBe(both.fresh);
    answers.add(both?.shown);
    if (done === ACTIONS / 2) bytesAtHalfway = await wasmBytes();
  }
  expect(
    [...listed].filter((it) => !seen.has(it)),
    "controls never seen",
  ).toEqual([]);
  expect(answers.size).toBeGreaterThan(10);
  expect(bytesAtHalfway).toBeGreaterThan(0);
  expect(await wasmBytes()).toBeLessThan(bytesAtHalfway * 1.25);
});
