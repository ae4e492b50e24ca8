import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import {
  button,
  cases,
  expect,
  expectAccessible,
  expectAnswer,
  paste,
  test,
  visit,
} from "./page.ts";

const program = (name: string) => readFileSync(join(cases, "programs", name), "utf8");
const mistakes: { mistake: string; file: string; edits: [string, string][] }[] = JSON.parse(
  program("mistakes.json"),
);
const kindOf = (file: string) => file.split(/[.-]/)[0] as string;
const withEdits = ({ file, edits }: (typeof mistakes)[number]) =>
  edits.reduce((code, [from, to]) => code.replace(from, () => to), program(file));

const TITLES: Record<string, string> = {
  "forgotten-door": "Never returning to a door",
  "missed-entrance": "Missing entrances on the border",
  recount: "Counting a document again",
  "count-visited": "Counting rooms visited",
  "late-light": "Missing a room lit later",
  "plain-queue": "A plain queue",
  "separate-escapes": "Adding separate escapes",
  "door-thrice": "Not taking 2 off at a door",
  "unreached-sum": "Adding the unreached -1",
};

const code = (page: Page) => page.getByRole("textbox", { name: "Your code" });
const result = (page: Page) => page.getByRole("region", { name: "Result" });
const field = (page: Page, name: string) => result(page).getByRole("textbox", { name });
const startButton = (page: Page) =>
  page.getByRole("button", { name: /^(Find a counter-example|Run again)/ });
const chooseKind = (page: Page, kind: string) =>
  page.getByLabel("The puzzle that it solves").selectOption(kind);

/** The default limit is one that no loaded machine makes a right program miss. */
async function openChecker(page: Page, seconds = 100) {
  await visit(page);
  await button(page, "My code").click();
  await page.getByText("Options").click();
  await page.getByLabel("Time limit").fill(String(seconds));
}

/** Pastes a program, presses the button and gives what the result says. */
async function check(page: Page, kind: string, source: string, language?: string) {
  await chooseKind(page, kind);
  await code(page).fill(source);
  if (language) await button(page, language).click();
  await startButton(page).click();
  await result(page).getByRole("heading").waitFor({ timeout: 240_000 });
  return result(page).getByRole("status").innerText();
}

for (const [language, ending] of [
  ["Python", "py"],
  ["JavaScript", "js"],
] as const) {
  test(`each usual mistake in ${language} is found, shrunk, named and drawn`, async ({ page }) => {
    test.slow();
    await openChecker(page);
    for (const entry of mistakes.filter(({ file }) => file.endsWith(ending))) {
      const said = await check(page, kindOf(entry.file), withEdits(entry));
      expect(said).toContain("Wrong answer");
      expect(said).toContain(`“${TITLES[entry.mistake]}”`);
      const input = await field(page, "Input").inputValue();
      const [first, second = 0, third = 0] = input.split(/\s+/).map(Number);
      if (entry.file.startsWith("lights")) expect(second).toBeLessThanOrEqual(6);
      else expect([first, second * third <= 30]).toEqual([1, true]);
      const expected = await field(page, "Expected").inputValue();
      await expect(field(page, "Your output")).not.toHaveValue(expected);
      await expectAnswer(page, expected);
    }
  });

  test(`right programs in ${language} pass`, async ({ page }) => {
    test.slow();
    await openChecker(page);
    for (const name of ["lights", "keys", "jailbreak", "keys-restart"]) {
      const isFull = name === "lights" || (ending === "js" && name !== "keys-restart");
      await page.getByLabel("Inputs").selectOption(isFull ? "Usual" : "Few");
      const said = await check(page, kindOf(name), program(`${name}.${ending}`));
      expect(said).toMatch(
        /No counter-example found\s+[\d,]+ inputs passed: .* at the judge's limits/,
      );
    }
  });

  test(`faults in ${language} are told apart`, async ({ page }) => {
    await openChecker(page);
    const run = (name: string) =>
      check(page, "lights", program(`faults/${name}.${ending}`), language);
    expect(await run("syntax")).toContain("does not compile");
    await expect(field(page, "Error text")).toHaveValue(
      /main\.(py", line |js:)\d[\s\S]*SyntaxError/,
    );
    await expect(field(page, "Input")).toHaveCount(0);

    expect(await run("crash")).toMatch(/^Crash(?![\s\S]*browser)/);
    await expect(field(page, "Error text")).toHaveValue(
      ending === "py" ? /line 6[\s\S]*IndexError/ : /TypeError[\s\S]*main\.js:3/,
    );
    expect(await run("flood")).toContain("Too much output");
    expect(await run("recursion")).toMatch(/^Crash/);
    if (ending === "js") await expect(result(page)).toContainText("smaller stack");
    else await expect(field(page, "Error text")).toHaveValue(/line 7[\s\S]*RecursionError/);

    await page.getByLabel("Time limit").fill("1");
    expect(await run("hang")).toMatch(/^Time-out(?![\s\S]*browser)[\s\S]*endless loop/);
    if (ending === "py") {
      await expect(field(page, "Where it was stopped")).toHaveValue(/^ +File(?![\s\S]*Keyboard)/);
    }
  });
}

/** Answers Lights rightly, given `data`, the words of the input. */
const PYTHON_SOLVER = `
def solve(data):
    v = list(map(int, data))[2:]
    lit, seen, stack, on = {(1, 1)}, set(), [(1, 1)], {}
    for i in range(0, len(v), 4):
        on.setdefault((v[i], v[i + 1]), []).append((v[i + 2], v[i + 3]))
    around = lambda x, y: [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
    while stack:
        room = stack.pop()
        if room in lit and room not in seen:
            seen.add(room)
            lit.update(on.get(room, []))
            stack += around(*room) + [t for t in on.get(room, []) if seen.intersection(around(*t))]
    return len(lit)
`;

test("Python reads and exits in every usual way, with nothing carried over", async ({ page }) => {
  test.slow();
  await openChecker(page);
  await page.getByLabel("Inputs").selectOption("Few");
  for (const main of [
    "import sys\nprint(solve(sys.stdin.buffer.read().split()))\nsys.exit(0)\nprint(0)",
    "kept = open(0)\nkept.cycle = kept\nprint(solve(kept.read().split()))\nquit()",
    "with open('/dev/stdin') as f, open(1, 'w') as out:\n    out.write(str(solve(f.read().split())))",
    "import os\nos.write(1, b'%d' % solve(os.read(0, os.fstat(0).st_size).split()))",
    "import sys, threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=lambda: print(solve(sys.stdin.read().split()))).start()",
    "import atexit, io, sys\nsys.stdout = kept = io.StringIO()\natexit.register(lambda: sys.__stdout__.write(kept.getvalue()))\nprint(solve(open(0).read().split()))",
    "import os\ntry:\n    print(solve(open(0).read().split()), flush=True)\n    print('lost')\n    os._exit(0)\nfinally:\n    print('never', flush=True)",
    `import functools, resource, sys
resource.setrlimit(resource.RLIMIT_STACK, (resource.RLIM_INFINITY,) * 2)
sys.setrecursionlimit(10**6)
deep = functools.cache(lambda n: n and deep(n - 1))
data = open(0).read().split()
print(solve(data) + deep(10000 * (data[0] == '100')))`,
    `import builtins, math, sys
assert 'left' not in {*globals(), *vars(builtins), *vars(math)} and sys.getrecursionlimit() == 1000
left = builtins.left = math.left = 1
sys.setrecursionlimit(10**6)
deep = lambda n: n and deep(n - 1)
print(solve(sys.stdin.read().split()) + deep(20000))
sys.stdout.close()
builtins.print = None`,
  ]) {
    const said = await check(page, "lights", PYTHON_SOLVER + main);
    expect(said, main).toContain("No counter-example found");
  }

  // Recursion through C overflows the browser's own stack, here on one of the traps alone.
  const overflows = `${PYTHON_SOLVER}import sys
data = open(0).read().split()
sys.setrecursionlimit(10**7)
endless = lambda n: sum(map(endless, [n + 1]))
print(endless(0) if data == list("211122") else solve(data))`;
  expect(await check(page, "lights", overflows)).toMatch(/^Crash[\s\S]*smaller stack/);
  await expect(field(page, "Input")).toHaveValue("2 1\n1 1 2 2");
  await expect(field(page, "Your output")).toHaveValue("(nothing)");
});

test("JavaScript reads in every usual way, with nothing carried over", async ({ page }) => {
  await openChecker(page);
  await page.getByLabel("Inputs").selectOption("Few");
  const solver = program("lights.js")
    .split('"close", () => {')[1]
    ?.replace(/\}\);\s*$/, "");
  const solve = `function solve(text) { const rows = text.trim().split("\\n").map((l) => l.split(" ").map(Number)); ${solver} }\n`;
  for (const main of [
    'let all = ""; process.stdin.on("data", (d) => (all += d)).on("end", () => solve(all));',
    '(async () => { let all = ""; for await (const l of require("readline").createInterface({ input: process.stdin })) all += l + "\\n"; solve(all); })();',
    'if (typeof left !== "undefined" || [].left) throw 1; left = Array.prototype.left = 1; if (require.main === module) solve(require("fs").readFileSync(0) + "");',
    'Object.defineProperty(Array.prototype, "last", { get() {} }); if (Math.abs(-1) !== 1) throw 1; Math.abs = () => 0; solve(require("fs").readFileSync(0) + "");',
  ]) {
    expect(await check(page, "lights", solve + main), main).toContain("No counter-example found");
  }
  expect(await check(page, "lights", 'require("fs"); (async () => null.x)();')).toContain("Crash");

  await page.getByLabel("Time limit").fill("1");
  const slow =
    'const all = require("fs").readFileSync(0) + ""; while (all.startsWith("100 20000")); solve(all);';
  expect(await check(page, "lights", solve + slow)).toMatch(/^Time-out[\s\S]*the browser's own/);
});

test("each kind keeps its code, and a result goes with its kind and language", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openChecker(page);
  const [lights, keys] = [
    "console.log(-1); // for Lights",
    'console.log("0\\n" + -1); // for Keys',
  ];
  await check(page, "lights", lights);
  await button(page, "Show the map").click();
  await expect(page.locator("#board")).toBeInViewport({ ratio: 0.9 });

  await code(page).fill(keys);
  await page.locator(".kinds").getByText("Keys").click();
  await expect(result(page).getByRole("heading")).toHaveCount(0);
  await expect(code(page)).toHaveValue(keys);
  await startButton(page).click();
  await result(page).getByRole("heading").waitFor();
  const state = program("keys.js").replace(
    /^/,
    "const log = console.log; console.log = (all) => { log(String(all).split('\\n')[0]); console.log = () => {}; };",
  );
  expect(await check(page, "keys", state)).toContain("Case 2 goes wrong");
  await expect(page.getByRole("textbox", { name: "Title" })).toHaveValue("Counter-example");

  await code(page).fill("#include <bits/stdc++.h> // in C++");
  await expect(page.getByRole("alert")).toContainText("cannot run");
  await expect(result(page).getByRole("heading")).toHaveCount(0);
  await page.getByLabel("Paste what it printed").fill("1");
  await chooseKind(page, "lights");
  await expect(page.getByLabel("Paste what it printed")).toHaveValue("");
  await button(page, "JavaScript").click();
  await button(page, "Bring back the earlier code").click();
  await expect(code(page)).toHaveValue(lights);
});

test("an endless loop leaves the page live, and Stop ends it", async ({ page }) => {
  await openChecker(page);
  await code(page).fill('require("fs"); for (;;);');
  await startButton(page).click();
  await expect(page.getByText("Trying known traps")).toBeVisible();
  await button(page, "Dark theme").click();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expectAccessible(page);
  await button(page, "Stop").click();
  await expect(result(page)).toContainText("Stopped before the end");
  expect(await check(page, "keys", "console.log(-1); // always wrong")).toContain("Wrong answer");
});

test("code survives a reload, runs only by the button, and meets its last map first", async ({
  page,
}) => {
  const entry = mistakes.findLast(
    ({ mistake }) => mistake === "unreached-sum",
  ) as (typeof mistakes)[0];
  const requests: string[] = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await openChecker(page);
  await check(page, "jailbreak", withEdits(entry));
  await expect(field(page, "Your output")).toHaveValue("-3");
  await expectAccessible(page);
  await expect(page).toHaveURL(/#[0-9A-Za-z]{5,60}$/);

  await button(page, "See the mistake").click();
  await expect(page.locator("option:checked", { hasText: "unreached -1" })).toHaveCount(1);

  await page.reload();
  await button(page, "My code").click();
  await expect(code(page)).toHaveValue(withEdits(entry));
  expect(page.workers()).toEqual([]);
  await page.getByText("Options").click();
  await page.getByLabel("Inputs").selectOption("Few");
  await page.getByLabel("Time limit").fill("100");
  expect(await check(page, "jailbreak", program(entry.file))).toContain(
    "passed: the previous counter-example",
  );
  expect(requests.filter((url) => url.includes("pyodide"))).toEqual([]);
});

test("a Python that cannot be downloaded is reported, and tried again", async ({ page }) => {
  await openChecker(page);
  await page.context().route("**/pyodide.asm.wasm", (route) => route.abort(), { times: 1 });
  await code(page).fill("import sys\nprint(-1)  # always wrong");
  await startButton(page).click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await startButton(page).click();
  await expect(page.getByText(/(Downloading|Starting) Python/)).toBeVisible();
  await expect(result(page)).toContainText("Wrong answer", { timeout: 90_000 });
  const notice = await page
    .getByRole("link", { name: "Licences" })
    .evaluate((a: HTMLAnchorElement) => a.href);
  expect(await (await page.request.get(notice)).text()).toContain("Mozilla Public License");
});

test("another language gets a batch, and the first mismatch is drawn", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page);
  await button(page, "My code").click();
  await code(page).waitFor();
  await paste(page, "#include <cstdio>\nint main() { return 0; }");
  const batch = await page.getByRole("textbox", { name: "Input 1" }).inputValue();
  const answers: number[] = await page.evaluate(async (text) => {
    const library = await import(new URL("gridlatch.js", location.href).href);
    await library.init();
    return library.answers(text);
  }, batch);
  expect(answers).toHaveLength(100);

  const mark = async (printed: number[]) => {
    await page.getByLabel("Paste what it printed").fill(printed.join("\n"));
    await button(page, "Find the first mismatch").press("Enter");
  };
  await mark(answers);
  await expect(result(page)).toContainText("All 100 answers match");
  await mark(answers.map((answer, index) => (index >= 89 ? answer + 1 : answer)));
  await expect(result(page)).toContainText("The first mismatch is in case 90");
  await expectAnswer(page, answers[89] as number);
  expect(batch).toContain((await field(page, "Input").inputValue()).slice(2));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(page);
});
