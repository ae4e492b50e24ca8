import { existsSync, readFileSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import { defineConfig } from "vitest/config";
import { elementScript } from "./plugins/element.ts";
import { previewCard } from "./plugins/preview-card.ts";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

const pages = { index: "index.html", embed: "embed.html" };

/** Scripts that other sites load, so their names carry no hash. */
const scripts = {
  gridlatch: "src/entries/library.ts",
};

/** Copies Pyodide into `pyodide/`: the site loads nothing from another host. */
function selfHostedPyodide(): Plugin {
  const files = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
  ];
  return {
    name: "self-hosted-pyodide",
    config() {
      // The scripts are imported, so the page's progress bar sees only the rest.
      const fetched = files.filter((file) => !file.endsWith(".mjs"));
      const sizes = fetched.map((file) => statSync(here(`node_modules/pyodide/${file}`)).size);
      return { define: { PYODIDE_BYTES: sizes.reduce((sum, size) => sum + size) } };
    },
    generateBundle() {
      for (const file of files) {
        const source = readFileSync(here(`node_modules/pyodide/${file}`));
        this.emitFile({ type: "asset", fileName: `pyodide/${file}`, source });
      }
    },
  };
}

export default defineConfig({
  base: "./",
  appType: "mpa",
  plugins: [
    selfHostedPyodide(),
    elementScript(here("src/entries/element.ts")),
    previewCard(process.env.GRIDLATCH_SITE_URL),
  ],
  worker: { format: "es" },
  preview: { cors: true },
  build: {
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      input: Object.fromEntries(
        Object.entries({ ...pages, ...scripts })
          .map(([name, path]) => [name, here(path)] as const)
          .filter(([, path]) => existsSync(path)),
      ),
      preserveEntrySignatures: "exports-only",
      output: {
        entryFileNames: ({ name }) => (name in scripts ? "[name].js" : "assets/[name]-[hash].js"),
      },
    },
  },
  test: { include: ["src/**/*.test.{ts,tsx}"] },
});
