import type { App } from "../../app/app.ts";
import { download, inTime } from "../../engine/download.ts";
import { LIMITS } from "../../engine/tables.ts";
import type { Form, Order, Picture } from "../../engine/tools.ts";
import type { GifRequest } from "./gif-worker.ts";
import workerFile from "./gif-worker.ts?worker&url";
import type { Pixels } from "./gif-writer.ts";
import { release, withPicture } from "./pictures.ts";

/** A GIF is made again with fewer frames if it passes this, to keep under the 2 MB that blogs take. */
const BUDGET_BYTES = 1_900_000;
/** Its first frame, its last, and one that tells what a frame costs. */
const FEWEST_FRAMES = 3;
/** A picture of up to this many CSS pixels is drawn at 2×. */
const LARGEST_SHARP_AREA = 500_000;
const PALETTE_SAMPLES = 6;

export interface GifOrder extends Omit<Order, "form"> {
  from: number;
  to: number;
  /** Each frame has the small maps, and not the one being worked on alone. */
  hasSlices: boolean;
  /** How much longer than usual each frame lasts. */
  pace: number;
}

export interface Gif {
  blob: Blob;
  frames: number;
  ms: number;
  /** In CSS pixels. */
  width: number;
  alt: string;
  skipsSteps: boolean;
}

/** In at most so many frames. */
export function formOf({ from, to, hasSlices }: GifOrder, most: number): Form {
  return hasSlices ? { animatedSlices: { from, to, most } } : { animation: { from, to, most } };
}

/** `onProgress` is told the share of the work that is done. */
export async function makeGif(
  app: App,
  gif: GifOrder,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Gif> {
  const { view, style, pace } = gif;
  // A worker that fails to load does not tell why, and one that stalls does not tell at all.
  await download(workerFile);
  // The figure knows which steps matter most, so it is what leaves frames out.
  for (let most: number = LIMITS.frames; ; ) {
    signal.throwIfAborted();
    const order = { view, style, form: formOf(gif, most) };
    const canvas = document.createElement("canvas");
    const packAll = (picture: Picture) => pack(picture, canvas, pace, signal, onProgress);
    const packing = withPicture(app, order, packAll, signal);
    const outcome = await packing.finally(() => release(canvas));
    if ("blob" in outcome) return outcome;
    most = outcome.fittingFrames;
  }
}

/** Paints the frames here and packs them in a worker. It gives up once they are over the budget. */
async function pack(
  picture: Picture,
  canvas: HTMLCanvasElement,
  pace: number,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Gif | { fittingFrames: number }> {
  const { width, height, holds, alt, skipsSteps } = picture.composition();
  const [frames, density] = [holds.length, width * height <= LARGEST_SHARP_AREA ? 2 : 1];
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The canvas has no 2D context.");
  const paint = (frame: number) => {
    signal.throwIfAborted();
    picture.paint(canvas, frame, density);
    const { data, width, height } = context.getImageData(0, 0, canvas.width, canvas.height);
    return { data, width, height };
  };

  const samples = [];
  for (let index = 0; index < PALETTE_SAMPLES; index++) {
    samples.push(paint(Math.round((index * (frames - 1)) / (PALETTE_SAMPLES - 1))));
    await new Promise((resume) => setTimeout(resume));
  }
  signal.throwIfAborted();

  // It is asked at once, so that somebody is listening if it fails to start.
  const worker = new Worker(workerFile, { type: "module" });
  const ask = <Reply>(request: GifRequest, ...given: Pixels[]) =>
    new Promise<Reply>((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = signal.onabort = reject;
      worker.postMessage(
        request,
        given.map(({ data }) => data.buffer),
      );
    });
  try {
    await inTime(ask({ samples }, ...samples));
    let ms = 0;
    for (const [frame, hold] of holds.entries()) {
      const [pixels, delayMs] = [paint(frame), hold * pace];
      const bytes = await ask<number>({ frame: pixels, delayMs }, pixels);
      if (bytes > BUDGET_BYTES && frames > FEWEST_FRAMES) {
        // Frames that lie further apart differ more, and so take more.
        return { fittingFrames: Math.max(FEWEST_FRAMES, Math.floor(frame * 0.75)) };
      }
      ms += delayMs;
      onProgress((frame + 1) / frames);
    }
    return { blob: await ask<Blob>("finish"), frames, ms, width, alt, skipsSteps };
  } finally {
    worker.terminate();
  }
}
