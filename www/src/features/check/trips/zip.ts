/** Import this only on demand. */

import { strToU8, zipSync } from "fflate";

export function zip(files: [path: string, text: string][]): Blob {
  const bytes = zipSync(Object.fromEntries(files.map(([path, text]) => [path, strToU8(text)])));
  return new Blob([bytes as Uint8Array<ArrayBuffer>], { type: "application/zip" });
}
