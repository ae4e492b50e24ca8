/** The npm package, installed into a fresh project outside the checkout. */

import { execFileSync, execSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test, www } from "./page.ts";

const text = JSON.stringify("1\n3 4\n*#**\n*$$*\n****\n");
let project: string;

const write = (file: string, content: string) => writeFileSync(join(project, file), content);
const node = (...args: string[]) =>
  execFileSync(process.execPath, args, { cwd: project, encoding: "utf8" });
const tool = (script: string, ...args: string[]) =>
  node(join(www, "node_modules", script), ...args);

// On one worker, so that the package is installed once.
test.describe.configure({ mode: "default" });

test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), "gridlatch-"));
  const npm = (args: string) => execSync(`npm ${args}`, { cwd: project, encoding: "utf8" }).trim();
  write("package.json", '{ "type": "module" }');
  const tarball = npm(`pack --silent --ignore-scripts "${www}"`);
  npm(`install --offline --no-audit --no-fund ./${tarball}`);
});

test.afterAll(() => rmSync(project, { recursive: true }));

test("Node imports the library, and the element does no harm there", () => {
  write(
    "use.js",
    `import { answers, init } from "gridlatch";
    import "gridlatch/element";
    await init();
    console.log(JSON.stringify(answers(${text})));`,
  );
  expect(node("use.js").trim()).toBe("[1]");
});

test("it carries its own licence and those of what it bundles", () => {
  const shipped = (file: string) =>
    readFileSync(join(project, "node_modules", "gridlatch", "dist", file), "utf8");
  expect(shipped("LICENSE.txt")).toContain("MIT");
  expect(shipped("THIRD-PARTY.txt")).toMatch(/^preact \d/m);
});

test("it leaves out the interpreter and the compiler of the page", () => {
  const shipped = readdirSync(join(project, "node_modules", "gridlatch", "dist"));
  expect(shipped.filter((file) => !/^gridlatch|\.txt$/.test(file))).toEqual([]);
});

test("TypeScript finds the types", () => {
  write(
    "typed.ts",
    `import { answers, type Place, solve } from "gridlatch";
    import "gridlatch/element";
    export const doors: Place[] | undefined = solve("", "jailbreak")[0].escape?.doors;
    export const cells: Place[] | undefined = solve("", "vault")[0].walk?.legs[0].cells;
    // @ts-expect-error An answer may be null.
    export const numbers: number[] = answers("");
    // @ts-expect-error There is no such kind.
    answers("", "sokoban");`,
  );
  const flags = ["--strict", "--noEmit", "--module", "nodenext"];
  expect(tool("typescript/bin/tsc", ...flags, "typed.ts")).toBe("");
});

test("a Vite project shows an answer and a figure", async ({ page }) => {
  write(
    "index.html",
    `<!doctype html><title></title><gridlatch-puzzle></gridlatch-puzzle>
    <script type="module">
      import { answers, init } from "gridlatch";
      import "gridlatch/element";
      document.querySelector("gridlatch-puzzle").textContent = ${text};
      await init();
      document.title = JSON.stringify(answers(${text}));
    </script>`,
  );
  tool("vite/bin/vite.js", "build", "--logLevel", "error");
  await page.route("**/*", (route) =>
    route.fulfill({ path: join(project, "dist", new URL(route.request().url()).pathname) }),
  );
  await page.goto("/index.html");
  await expect(page).toHaveTitle("[1]");
  await expect(page.locator("#answer")).toHaveAttribute("data-value", "1");
});
