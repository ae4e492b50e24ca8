/** The element's wasm, which has every problem, for the embed. Import this only on demand. */

import { download } from "./download.ts";
import init from "./wasm/element.js";
import wasmFile from "./wasm/element_bg.wasm?url";

export { Board, Editor, paintSwatch, Reading } from "./wasm/element.js";

export const load = () => init({ module_or_path: download(wasmFile) });
