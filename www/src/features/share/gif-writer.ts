import { GIFEncoder, nearestColorIndex, type Palette, quantize } from "gifenc";

/** The disposal method by which a frame stays under the next one. */
const KEEP = 1;

export type Pixels = Pick<ImageData, "data" | "width" | "height">;

/**
 * Writes a GIF with one palette. A pixel that is as in the frame before is left transparent, and
 * since a step changes few cells, a frame then packs into a few kilobytes.
 */
export class GifWriter {
  readonly #encoder = GIFEncoder();
  readonly #palette: Palette;
  /** gifenc's own mapping rounds colours to 16 bits, which would merge the paler ones. */
  readonly #indices = new Map<number, number>();
  #before: Uint32Array | undefined;

  /** The palette comes from `samples`, which are frames of the animation. */
  constructor(samples: Pixels[]) {
    const all = new Uint8ClampedArray(samples.reduce((sum, { data }) => sum + data.length, 0));
    for (const [index, { data }] of samples.entries()) all.set(data, index * data.length);
    this.#palette = quantize(all, 255);
  }

  /** Returns the size of the file so far. */
  add({ data, width, height }: Pixels, delayMs: number): number {
    const [pixels, before] = [new Uint32Array(data.buffer), this.#before];
    const transparentIndex = this.#palette.length;
    const indices = new Uint8Array(pixels.length).fill(transparentIndex);
    for (let at = 0; at < pixels.length; at++) {
      const pixel = pixels[at] ?? 0;
      if (pixel !== before?.[at]) indices[at] = this.#indexOf(pixel);
    }
    this.#encoder.writeFrame(indices, width, height, {
      palette: before ? undefined : [...this.#palette, [0, 0, 0]],
      delay: delayMs,
      transparent: before !== undefined,
      transparentIndex,
      dispose: KEEP,
    });
    this.#before = pixels;
    return this.#encoder.bytesView().length;
  }

  finish(): Blob {
    this.#encoder.finish();
    return new Blob([this.#encoder.bytesView()], { type: "image/gif" });
  }

  #indexOf(pixel: number): number {
    let index = this.#indices.get(pixel);
    if (index === undefined) {
      const colour = [pixel & 0xff, (pixel >> 8) & 0xff, (pixel >> 16) & 0xff];
      index = nearestColorIndex(this.#palette, colour);
      this.#indices.set(pixel, index);
    }
    return index;
  }
}
