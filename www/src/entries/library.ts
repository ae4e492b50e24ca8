/** `gridlatch.js`. Its promises are in public/gridlatch.d.ts, and tsc holds it to them. */

import type * as Promised from "../../public/gridlatch.d.ts";
import * as engine from "../engine/library.ts";

let loading: Promise<void> | undefined;
let isLoaded = false;

export const init: typeof Promised.init = () => {
  loading ??= engine.loadLibrary().then(() => {
    isLoaded = true;
  });
  return loading;
};

export default init;

export const answers: typeof Promised.answers = (text, kind) => call(engine.answers, text, kind);

export const solve: typeof Promised.solve = (text, kind) => call(engine.solve, text, kind);

/** Callers may be plain JavaScript, and the wasm takes the types of its arguments on trust. */
function call<T>(run: (text: string, kind?: string) => T, text: unknown, kind: unknown): T {
  if (!isLoaded) throw new Error("Await init() first.");
  if (typeof text !== "string") throw new TypeError("The text must be a string.");
  return run(text, kind == null ? undefined : String(kind));
}
