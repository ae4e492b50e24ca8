/** The wasm that lays a run of the user's program on the map. Import this only on demand. */

import { download, shared } from "./download.ts";
import init from "./wasm/watch.js";
import wasmFile from "./wasm/watch_bg.wasm?url";

export * from "./wasm/watch.js";

/** Nothing else here works until this has finished. After a failure it can be tried again. */
export const loadWatch = shared(() => init({ module_or_path: download(wasmFile) }));
