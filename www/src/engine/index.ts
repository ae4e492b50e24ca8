/**
 * The page's one door to the wasm. Whoever constructs a handle frees it.
 *
 * package.json maps `#wasm` to the playground's build, or for figures to a smaller one.
 */

import init, { type Objection } from "#wasm";
import wasmFile from "#wasm-file?url";
import { download, shared } from "./download.ts";

export * from "#wasm";

/** Loads the wasm once, however many figures ask. Nothing else here works until it has. */
export const loadEngine = shared(() => init({ module_or_path: download(wasmFile) }));

export type Attempt<T> = { value: T; objection?: undefined } | { objection: Objection };

/** Catches what the user can mend. Anything else is a fault of ours, and is thrown on. */
export function attempt<T>(run: () => T): Attempt<T> {
  try {
    return { value: run() };
  } catch (thrown) {
    if (isObjection(thrown)) return { objection: thrown };
    throw thrown;
  }
}

function isObjection(thrown: unknown): thrown is Objection {
  return typeof thrown === "object" && thrown !== null && "candidates" in thrown;
}

/** Whether Rust panicked or ran out of memory, after which no handle can be trusted. */
export function isCrash(thrown: unknown): boolean {
  return thrown instanceof WebAssembly.RuntimeError;
}
