import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const port = process.env.GRIDLATCH_PORT ?? "4173";
// Every test thus also shows that the site works under a sub-path.
const base = "/some/where/";
const baseURL = `http://127.0.0.1:${port}${base}`;

// `cargo xtask test` sets this. The search of PATH is for running Playwright directly.
const executablePath =
  process.env.GRIDLATCH_CHROMIUM ||
  ["chromium-headless-shell", "chromium"]
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((it) => join(it, name)))
    .find(existsSync);

// Debian's headless shell loses the tab at any access outside a wasm's memory, where it should trap.
const args = ["--disable-features=WebAssemblyTrapHandler"];

// xtask also runs the suites `firefox`, `webkit`, `bench` and `pictures`.
const suite = process.env.GRIDLATCH_SUITE;
// These go first, so that neither worker is left to finish one alone.
const longest = /(cpp|random-user|drafts-model|checking|watched-programs)\.spec\.ts$/;

export default defineConfig({
  testDir: "../tests/browser",
  projects: suite
    ? [{ testMatch: `*.${suite}.ts` }]
    : [
        { name: "long", testMatch: longest },
        { name: "short", testMatch: "*.spec.ts", testIgnore: longest },
      ],
  tsconfig: "../tests/browser/tsconfig.json",
  reporter: "list",
  // The benchmarks need the machine to themselves.
  workers: suite ? 1 : 2,
  fullyParallel: !suite,
  forbidOnly: Boolean(process.env.CI),
  // Generous, so that a busy machine fails no test. Speed is for the benchmarks to judge.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { baseURL, locale: "en-US", launchOptions: { executablePath, args } },
  webServer: {
    // Vite's lock would take a server that has just been ended, or one on another port, for a rival.
    command: `node node_modules/vite/bin/vite.js preview --bypass-lock --port ${port} --strictPort --base ${base}`,
    port: Number(port),
  },
});
