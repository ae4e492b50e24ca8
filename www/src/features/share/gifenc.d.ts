/** The part of gifenc that is used here. It ships no types. */
declare module "gifenc" {
  export type Palette = number[][];

  export function quantize(rgba: Uint8ClampedArray, most: number): Palette;
  export function nearestColorIndex(palette: Palette, colour: number[]): number;
  export function GIFEncoder(): {
    writeFrame(
      indices: Uint8Array,
      width: number,
      height: number,
      options: {
        palette?: Palette;
        delay: number;
        transparent: boolean;
        transparentIndex: number;
        dispose: number;
      },
    ): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  };
}
