/** The wasm that plays back, asks and plays. Import this only on demand. */

import { signal } from "@preact/signals";
import { download, shared } from "./download.ts";
import init from "./wasm/explore.js";
import wasmFile from "./wasm/explore_bg.wasm?url";

export * from "./wasm/explore.js";

export const isExploreLoaded = signal(false);

/** Nothing else here works until this has finished. After a failure it can be tried again. */
export const loadExplore = shared(async () => {
  await init({ module_or_path: download(wasmFile) });
  isExploreLoaded.value = true;
});
