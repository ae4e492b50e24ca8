/** The library's own wasm. It is inlined, so that one file works in browsers, bundlers and Node. */

import init from "./wasm/library.js";
import dataUrl from "./wasm/library_bg.wasm?url&inline";

export { answers, solve } from "./wasm/library.js";

export function loadLibrary(): Promise<unknown> {
  const binary = atob(dataUrl.slice(dataUrl.indexOf(",") + 1));
  return init({ module_or_path: Uint8Array.from(binary, (byte) => byte.charCodeAt(0)) });
}
