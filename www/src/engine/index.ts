/**
 * The page's one door to the wasm. Whoever constructs a handle frees it.
 *
 * package.json maps `#wasm` to the playground's build, or for figures to a smaller one.
 */

import init, { type InitInput, type Problem } from "#wasm";

export * from "#wasm";

let loading: Promise<WebAssembly.Memory> | undefined;

/** Loads the wasm once, however many figures ask. Nothing else here works until it has. */
export function loadEngine(source?: InitInput): Promise<WebAssembly.Memory> {
  loading ??= init(source ? { module_or_path: source } : undefined).then(({ memory }) => memory);
  return loading;
}

export type Attempt<T> = { value: T; problem?: undefined } | { problem: Problem };

/** Catches what the user can mend. Anything else is a fault of ours, and is thrown on. */
export function attempt<T>(run: () => T): Attempt<T> {
  try {
    return { value: run() };
  } catch (thrown) {
    if (isProblem(thrown)) return { problem: thrown };
    throw thrown;
  }
}

function isProblem(thrown: unknown): thrown is Problem {
  return typeof thrown === "object" && thrown !== null && "candidates" in thrown;
}

/** Whether Rust panicked or ran out of memory, after which no handle can be trusted. */
export function isCrash(thrown: unknown): boolean {
  return thrown instanceof WebAssembly.RuntimeError;
}
