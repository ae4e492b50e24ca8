/** The second wasm, which holds what is not needed for a first answer. Import this only on demand. */

import init from "./wasm/tools.js";

export * from "./wasm/tools.js";

let loading: Promise<unknown> | undefined;

/** Nothing else here works until this has finished. After a failure it can be tried again. */
export function loadTools(): Promise<unknown> {
  loading ??= init().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
