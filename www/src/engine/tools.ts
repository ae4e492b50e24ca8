/** The wasm with the gallery, the search and the pictures. Import this only on demand. */

import { download, shared } from "./download.ts";
import init from "./wasm/tools.js";
import wasmFile from "./wasm/tools_bg.wasm?url";

export * from "./wasm/tools.js";

/** Nothing else here works until this has finished. After a failure it can be tried again. */
export const loadTools = shared(() => init({ module_or_path: download(wasmFile) }));
