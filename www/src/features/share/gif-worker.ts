/** Runs a `GifWriter` off the main thread. It answers every request. */

import { GifWriter, type Pixels } from "./gif-writer.ts";

export type GifRequest = { samples: Pixels[] } | { frame: Pixels; delayMs: number } | "finish";

let writer: GifWriter | undefined;

addEventListener("message", ({ data: request }: MessageEvent<GifRequest>) => {
  if (request === "finish") {
    postMessage(writer?.finish());
  } else if ("samples" in request) {
    writer = new GifWriter(request.samples);
    postMessage(0);
  } else {
    postMessage(writer?.add(request.frame, request.delayMs));
  }
});
