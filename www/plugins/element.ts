import { build, defaultClientConditions, type Plugin } from "vite";
import { target } from "./browsers.ts";

const FILE = "gridlatch-puzzle.js";

/**
 * Builds `<gridlatch-puzzle>` as one classic script with the wasm inside. It fetches nothing, so it
 * needs no CORS header, and works from `file://` and inside an HTML file.
 */
export function elementScript(entry: string, plugins: Plugin[]): Plugin {
  let root: string;
  return {
    name: "element-script",
    applyToEnvironment: ({ name }) => name === "figure",
    configResolved(config) {
      root = config.root;
    },
    async generateBundle() {
      const built = await build({
        root,
        configFile: false,
        publicDir: false,
        plugins,
        logLevel: "warn",
        resolve: { conditions: ["element", ...defaultClientConditions] },
        // The wasm's address is a `data:` one here, for which any base will do.
        define: { "import.meta.url": '"about:blank"' },
        build: { target, write: false, lib: { entry, formats: ["iife"], name: "gridlatchPuzzle" } },
      });
      const [result] = [built].flat();
      if (!result || !("output" in result)) return this.error(`${FILE} was not built`);
      this.emitFile({ type: "asset", fileName: FILE, source: inAscii(result.output[0].code) });
    },
  };
}

/** A classic script is decoded like the page that loads it, which need not be in UTF-8. */
function inAscii(code: string): string {
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return code.replace(/[\u0080-\uffff]/g, escaped);
}
