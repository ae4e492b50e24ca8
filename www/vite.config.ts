import { fileURLToPath } from "node:url";
import { defaultClientConditions } from "vite";
import { defineConfig } from "vitest/config";
import { target } from "./plugins/browsers.ts";
import { cppCompiler } from "./plugins/cpp-compiler.ts";
import { elementScript } from "./plugins/element.ts";
import { licences } from "./plugins/licences.ts";
import { nodeNames } from "./plugins/node-names.ts";
import { previewAddress } from "./plugins/preview-address.ts";
import { previewCard } from "./plugins/preview-card.ts";
import { selfHostedPyodide } from "./plugins/pyodide.ts";
import { retriableImports } from "./plugins/retriable-imports.ts";
import { startScreen } from "./plugins/start-screen.ts";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

const { notices, watcher } = licences(here(".."));

export default defineConfig({
  base: "./",
  appType: "mpa",
  define: { SOURCE_URL: JSON.stringify(process.env.GRIDLATCH_SOURCE_URL ?? "") },
  plugins: [
    selfHostedPyodide(),
    cppCompiler(here("."), process.env.GRIDLATCH_CPP !== "off"),
    nodeNames(),
    notices,
    startScreen(),
    retriableImports(here("src/engine/preload.ts")),
    elementScript(here("src/entries/element.ts"), [watcher]),
    previewAddress(),
    previewCard(process.env.GRIDLATCH_SITE_URL),
  ],
  worker: { format: "es", plugins: () => [watcher] },
  // A sandboxed frame has no origin, and loads no module script without CORS.
  preview: { host: "127.0.0.1", port: 8080, cors: true },
  build: {
    target,
    modulePreload: {
      polyfill: false,
      // Vite lists no file for an import that needs only its own, which then could not be retried.
      resolveDependencies: (file, files, { hostType }) =>
        hostType === "js" && files.length === 0 ? [file] : files,
    },
    reportCompressedSize: false,
  },
  // One set of plugins for both pages, so that the notices cover both.
  builder: { sharedConfigBuild: true },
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
      resolve: { conditions: ["embed", ...defaultClientConditions] },
      build: {
        manifest: ".vite/embed.html.json",
        emptyOutDir: false,
        rolldownOptions: { input: { embed: here("embed.html") } },
      },
    },
  },
  test: { include: ["src/**/*.test.{ts,tsx}"] },
});
