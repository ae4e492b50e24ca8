import {
  check,
  chooseKind,
  code,
  expectCode,
  expectVerdict,
  field,
  openChecker,
  program,
  result,
  startButton,
  verdict,
} from "./checking.ts";
import { expect, expectAccessible, expectAnswer, press, test, title, visit } from "./page.ts";

const mistakes: { mistake: string; file: string; edits: [string, string][] }[] = JSON.parse(
  program("mistakes.json"),
);
const kindOf = (file: string) => file.split(/[.-]/)[0] as string;
const written = (mistake: string, ending: string) =>
  mistakes.find((it) => it.mistake === mistake && it.file.endsWith(ending));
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
  "flat-visited": "Leaving the keys out of visited",
  "shared-keys": "Sharing keys between branches",
  "blocked-return": "Not crossing the start or a key again",
};

test("every listed mistake has a title here, and so is hunted", () => {
  expect(new Set(mistakes.map((it) => it.mistake))).toEqual(new Set(Object.keys(TITLES)));
});

for (const [language, ending, hunted] of [
  // The command line's tests have the other mistakes in Python.
  ["Python", "py", ["late-light"]],
  ["JavaScript", "js", Object.keys(TITLES)],
] as const) {
  test(`usual mistakes in ${language} are found, shrunk, named and drawn`, async ({ page }) => {
    test.slow();
    await openChecker(page);
    for (const mistake of hunted) {
      const entry = written(mistake, ending);
      const said = await check(page, kindOf(entry.file), withEdits(entry));
      expect(said).toContain("Wrong answer");
      await expectVerdict(page, "wrong");
      expect(said).toContain(`“${TITLES[mistake]}”`);
      const input = await field(page, "Input").inputValue();
      const [first, second = 0, third = 0] = input.split(/\s+/).map(Number);
      if (entry.file.startsWith("lights")) expect(second).toBeLessThanOrEqual(6);
      else if (entry.file.startsWith("maze")) expect(first * second).toBeLessThanOrEqual(20);
      else expect([first, second * third <= 30]).toEqual([1, true]);
      const expected = await field(page, "Expected").inputValue();
      await expect(field(page, "Your output")).not.toHaveValue(expected);
      await expectAnswer(page, expected);
    }
  });

  test(`right programs in ${language} pass`, async ({ page }) => {
    test.slow();
    await openChecker(page);
    for (const name of ["lights", "keys", "jailbreak", "maze", "keys-restart"]) {
      const isFull = name === "lights" || (ending === "js" && name !== "keys-restart");
      await page.getByLabel("Inputs").selectOption(isFull ? "Usual" : "Few");
      const said = await check(page, kindOf(name), program(`${name}.${ending}`));
      expect(said).toMatch(
        /No counter-example found\s+[\d,]+ inputs passed: .* at the judge's limits/,
      );
      await expectVerdict(page, "passed");
    }
  });

  test(`faults in ${language} are told apart`, async ({ page }) => {
    await openChecker(page);
    const run = (name: string) =>
      check(page, "lights", program(`faults/${name}.${ending}`), language);
    expect(await run("syntax")).toContain("does not compile");
    await expectVerdict(page, "unstartable");
    await expect(field(page, "Error text")).toHaveValue(
      /main\.(py", line |js:)\d[\s\S]*SyntaxError/,
    );
    await expect(field(page, "Input")).toHaveCount(0);

    expect(await run("crash")).toMatch(/^Crash(?![\s\S]*browser)/);
    await expect(field(page, "Error text")).toHaveValue(
      ending === "py" ? /line 6[\s\S]*IndexError/ : /TypeError[\s\S]*main\.js:3/,
    );
    await expectVerdict(page, "crash");
    expect(await run("flood")).toContain("Too much output");
    await expectVerdict(page, "output");
    expect(await run("recursion")).toMatch(/^Crash/);
    if (ending === "js") await expect(result(page)).toContainText("smaller stack");
    else await expect(field(page, "Error text")).toHaveValue(/line 7[\s\S]*RecursionError/);

    await page.getByLabel("Time limit").fill("1");
    expect(await run("hang")).toMatch(/^Time-out(?![\s\S]*browser)[\s\S]*endless loop/);
    await expectVerdict(page, "timeout");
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
    .replace(/\}\);\s*$/, "");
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
  expect(await check(page, "lights", solve + slow)).toMatch(
    /^Time-out\s+The browser may be the cause[\s\S]*one 100×100 map with [\d,]+ switches[\s\S]*gentler/,
  );
});

test("named files are served and said to be, and what the page lacks is not blamed", async ({
  page,
}) => {
  await openChecker(page);
  await page.getByLabel("Inputs").selectOption("Few");
  const usaco = `\uFEFF${PYTHON_SOLVER}out = open('lightson.out', 'w')
out.write(str(solve(open('lightson.in').read().split())))`;
  expect(await check(page, "lights", usaco)).toMatch(
    /^No counter-example[\s\S]*file lightson\.in, and the answers were read from lightson\.out/,
  );
  expect(await check(page, "lights", "import numpy")).toContain("numpy, which the page lacks");
  await expectVerdict(page, "unsupported");
  await expect(page.getByText("gridlatch check --kind lights main.py")).toBeVisible();
  await expect(page.getByText("run.sh python3 main.py")).toBeVisible();

  const deep = program("lights.js").replace(
    "const width",
    "const dive = (n) => n && 1 + dive(n - 1); dive(rows.length > 999 ? 1e7 : 0); $&",
  );
  expect(await check(page, "lights", deep)).toContain("ran out of stack");
  await expectVerdict(page, "unsupported");
});

test("a verdict is only ever on the code in the box", async ({ page }) => {
  await openChecker(page);
  await expectVerdict(page, undefined);
  await page.getByLabel("Inputs").selectOption("Few");
  await check(page, "lights", program("lights.js"));
  await code(page).press("x");
  await expectVerdict(page, undefined);
  await expect(verdict(page)).toHaveText(/^The code has changed.*again\.$/);
  await code(page).press("Backspace");
  await expectVerdict(page, "passed");

  await code(page).fill('require("fs"); for (;;);');
  await startButton(page).click();
  await expect(page.getByText("Trying known traps")).toBeVisible();
  await code(page).fill("console.log(-1); // pasted during the run");
  await expect(startButton(page)).toBeVisible();
  await expectVerdict(page, undefined);
  await startButton(page).click();
  await expectVerdict(page, "wrong");
  await code(page).press("x");
  await expect(field(page, "Earlier output")).toHaveValue("-1");
});

test("each problem and language keeps its code, and a result goes with both", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openChecker(page);
  const [lights, keys, java] = [
    "console.log(-1); // for Lights",
    'console.log("0\\n" + -1); // for Keys',
    "import java.util.*; // in Java",
  ];
  await check(page, "lights", lights);
  await press(page, "Show the map");
  await expect(page.locator("#board")).toBeInViewport({ ratio: 0.9 });

  await code(page).fill(keys);
  await page.locator(".kinds").getByText("Keys").click();
  await expect(result(page).getByRole("heading")).toHaveCount(0);
  await expectCode(page, keys);
  const state = program("keys.js").replace(
    /^/,
    "const log = console.log; console.log = (all) => { log(String(all).split('\\n')[0]); console.log = () => {}; };",
  );
  expect(await check(page, "keys", state)).toContain("Case 2 goes wrong");
  await expect(title(page)).toHaveValue("Counter-example 2: Keys 2×2");

  await code(page).focus();
  await page.keyboard.insertText(java);
  await expectCode(page, java);
  await expect(page.getByLabel("Which language")).toHaveValue("java");
  await expectVerdict(page, undefined);
  await chooseKind(page, "lights");
  await press(page, "JavaScript");
  await expectCode(page, lights);

  // The map on show is still one of Keys.
  await press(page, "Draw");
  await press(page, "My code");
  await expectCode(page, state);
  const other = await page.context().newPage();
  await visit(other, page.url());
  await press(other, "My code");
  await press(other, "Earlier versions");
  await expectAccessible(other);
  await press(other, "Restore");
  await expectCode(other, keys);
  await other.getByRole("button", { name: /Java.*…/ }).click();
  await expectCode(other, java);
  await expectCode(page, state);
});

test("code that is not saved says so, and holds the page", async ({ page }) => {
  await openChecker(page);
  const isHeld = () =>
    page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await code(page).fill(program("keys.py"));
  await expect(page.getByRole("alert")).toContainText("not saved");
  expect(await isHeld()).toBe(true);
  await page.evaluate(() => localStorage.clear());
  await code(page).press("x");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await isHeld()).toBe(false);
});

test("an endless loop leaves the page live, and Stop ends it", async ({ page }) => {
  await openChecker(page);
  await code(page).fill('require("fs"); for (;;);');
  await startButton(page).click();
  await expect(page.getByText("Trying known traps")).toBeVisible();
  await press(page, "Dark theme");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expectAccessible(page);
  await press(page, "Stop");
  await expect(result(page)).toContainText("Stopped before the end");
  await expectVerdict(page, undefined);
  expect(await check(page, "keys", "console.log(-1); // always wrong")).toContain("Wrong answer");
});

test("code survives a reload, runs only by the button, and meets its last map first", async ({
  page,
}) => {
  const entry = written("unreached-sum", "js");
  const requests: string[] = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await openChecker(page);
  await check(page, "jailbreak", withEdits(entry));
  await expect(field(page, "Your output")).toHaveValue("-3");
  await expectAccessible(page);
  await expect(page).toHaveURL(/#[0-9A-Za-z]{5,60}$/);

  await press(page, "See the mistake");
  await expect(page.locator("option:checked", { hasText: "unreached -1" })).toHaveCount(1);

  await page.reload();
  await press(page, "My code");
  await expectCode(page, withEdits(entry));
  expect(page.workers()).toEqual([]);
  await page.getByText("Options").click();
  await page.getByLabel("Inputs").selectOption("Few");
  await page.getByLabel("Time limit").fill("100");
  expect(await check(page, "jailbreak", program(entry.file))).toContain(
    "passed: the previous counter-example",
  );
  expect(requests.filter((url) => url.includes("pyodide"))).toEqual([]);
});
