import { readFileSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defaultClientConditions, type Plugin } from "vite";
import { defineConfig } from "vitest/config";
import { elementScript } from "./plugins/element.ts";
import { previewCard } from "./plugins/preview-card.ts";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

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
    applyToEnvironment: ({ name }) => name === "client",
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

/** The site and the npm package are passed on without the rest of the repository. */
function licence(): Plugin {
  return {
    name: "licence",
    applyToEnvironment: ({ name }) => name === "client",
    generateBundle() {
      const source = readFileSync(here("../LICENSE"));
      this.emitFile({ type: "asset", fileName: "LICENSE.txt", source });
    },
  };
}

export default defineConfig({
  base: "./",
  appType: "mpa",
  plugins: [
    selfHostedPyodide(),
    licence(),
    elementScript(here("src/entries/element.ts")),
    previewCard(process.env.GRIDLATCH_SITE_URL),
  ],
  worker: { format: "es" },
  preview: { cors: true },
  build: { modulePreload: { polyfill: false }, reportCompressedSize: false },
  builder: {},
  environments: {
    client: {
      build: {
        manifest: ".vite/index.html.json",
        rolldownOptions: {
          input: { index: here("index.html"), gridlatch: here("src/entries/library.ts") },
          preserveEntrySignatures: "exports-only",
          output: {
            // Other sites load the library, so its name carries no hash.
            entryFileNames: ({ name }) =>
              name === "gridlatch" ? "[name].js" : "assets/[name]-[hash].js",
          },
        },
      },
    },
    // Built apart, with the smaller wasm and none of the playground's code.
    figure: {
      consumer: "client",
      resolve: { conditions: ["figure", ...defaultClientConditions] },
      build: {
        manifest: ".vite/embed.html.json",
        emptyOutDir: false,
        rolldownOptions: { input: { embed: here("embed.html") } },
      },
    },
  },
  test: { include: ["src/**/*.test.{ts,tsx}"] },
});
