/** The workers that run pasted code, given orders directly. */

import { spawnSync } from "node:child_process";
import {
  closeSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { program } from "./checking.ts";
import { expect, test, www } from "./page.ts";

interface Run {
  ending: string;
  output: string;
  errors: string;
  read?: string[];
  written?: { name: string; text: string }[];
  lack?: "room" | { feature: string };
}

/** Gives a function that runs one program after another in the same worker. */
async function workerOf(page: Page, language: string) {
  const assets = readdirSync(join(www, "dist", "assets"));
  const script = `assets/${assets.find((name) => name.startsWith(`${language}.worker`))}`;
  await page.goto("./");
  const worker = await page.evaluateHandle((url) => new Worker(url, { type: "module" }), script);
  return (code: string, input: string) =>
    worker.evaluate(
      (worker, [code, input]) =>
        new Promise<Run>((resolve, reject) => {
          worker.onerror = ({ message }) => reject(new Error(message));
          worker.onmessage = ({ data }) => {
            if (data.type === "ended") resolve(data.run);
            if (data.type === "unavailable") reject(new Error(data.cause));
          };
          const program = { code, pyodide: new URL("pyodide/", location.href).href };
          worker.postMessage({ program, input, milliseconds: 60_000, outputLimit: 1 << 20 });
        }),
      [code, input],
    );
}

/** With its input in a file, as on a judge, and in `input.txt` too. */
function inRealNode(code: string, input: string) {
  const folder = mkdtempSync(join(tmpdir(), "gridlatch-"));
  writeFileSync(join(folder, "input.txt"), input);
  writeFileSync(join(folder, "main.cjs"), code);
  const stdio = [openSync(join(folder, "input.txt"), "r"), openSync(join(folder, "stdout"), "a")];
  const { status } = spawnSync(process.execPath, ["main.cjs"], {
    cwd: folder,
    // Playwright asks its children for colours.
    env: {},
    stdio: [...stdio, "ignore"],
  });
  stdio.forEach(closeSync);
  const read = (name: string) => readFileSync(join(folder, name), "utf8");
  const names = readdirSync(folder).filter((name) => name.endsWith(".out"));
  const written = names.map((name) => ({ name, text: read(name) }));
  const run = { ending: status === 0 ? "finished" : "crashed", output: read("stdout"), written };
  rmSync(folder, { recursive: true });
  return run;
}

test("JavaScript does what real Node.js does, or names what it lacks", async ({ page }) => {
  const run = await workerOf(page, "javascript");
  // Longer than the chunks in which Node.js reads.
  const input = `100 9000\n${"1 1 10 20\n".repeat(9000)}`;
  for (const entry of program("runtimes/node.txt").split(/^== /m).slice(1)) {
    const [, name = "", code = ""] = entry.match(/(.*)\n([\s\S]*)/) ?? [];
    const [real, { ending, output, written, lack, errors }] = [
      inRealNode(code, input),
      await run(code, input),
    ];
    if (name.startsWith("lacks ")) {
      expect.soft([real.ending, lack], name).toEqual(["finished", { feature: name.slice(6) }]);
    } else {
      expect.soft({ ending, output, written, lack }, `${name}\n${errors}`).toEqual(real);
    }
  }
  for (const code of ['import fs from "fs";', "await 0;"]) {
    expect((await run(code, "")).lack).toEqual({ feature: "ES modules" });
  }
  expect(await run("let let;", "")).toMatchObject({ ending: "notStarted", lack: undefined });
  expect((await run('require("fs").readFileSync("C:/me/a.txt")', "")).read).toEqual([
    "C:/me/a.txt",
  ]);
});

test("Python is served its files, and names what it lacks", async ({ page }) => {
  const run = await workerOf(page, "python");
  const copy =
    "import sys\nsys.stdin = open('a.in')\nsys.stdout = open('a.out', 'a')\nprint(input())";
  for (const input of ["1\n", "2\n"]) {
    const written = [{ name: "a.out", text: input }];
    expect(await run(copy, input)).toMatchObject({ output: "", read: ["a.in"], written });
  }
  const unclosed =
    "from pathlib import Path\nclass A: pass\nA.out = open('b/c', 'w')\nA.out.write(Path('../x/in.txt').read_text())";
  expect(await run(unclosed, "3")).toMatchObject({
    read: ["../x/in.txt"],
    written: [{ name: "b/c", text: "3" }],
  });
  expect(await run("import os\nprint(os.path.exists('a.in'), input())", "4")).toMatchObject({
    output: "False 4\n",
    read: [],
    written: [],
  });

  for (const [code, feature] of [
    ["import numpy as np", "numpy"],
    ["from turtle import right", "turtle"],
    ["import resource\nresource.getrusage(0)", "resource.getrusage"],
    ["import subprocess\nsubprocess.run(['ls'])", "subprocess"],
    ["import os\nos.fork()", "a system call"],
    ["import concurrent.futures as f\nf.ThreadPoolExecutor().submit(print)", "threads"],
    ["import colections", undefined],
    ["import math\nmath.flor(1)", undefined],
  ] as const) {
    const { ending, lack, errors } = await run(code, "");
    expect.soft([ending, lack], `${code}\n${errors}`).toEqual(["crashed", feature && { feature }]);
  }
  const cached = "import functools\nf = functools.cache(lambda n: n and f(n - 1))\nf(600)";
  expect((await run(cached, "")).lack).toBe("room");
  expect((await run("f = lambda n: n and f(n - 1)\nf(1200)", "")).lack).toBeUndefined();
});
