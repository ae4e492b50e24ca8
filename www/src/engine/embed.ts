/** The embed's wasm: a lean one at first, and the full one once a link needs it. */

import { shared } from "./download.ts";
import * as lean from "./wasm/embed.js";

export type * from "./wasm/embed.js";
export { default } from "./wasm/embed.js";

export let Board = lean.Board;
export let Editor = lean.Editor;
export let Reading = lean.Reading;
export let paintSwatch = lean.paintSwatch;
export type Board = lean.Board;
export type Editor = lean.Editor;
export type Reading = lean.Reading;

/** Gives what switches to the full wasm. The two share no handles, so call it between figures. */
export const loadFullEngine = shared(async () => {
  const full = await import("./full.ts");
  await full.load();
  return () => {
    ({ Board, Editor, Reading, paintSwatch } = full);
  };
});
