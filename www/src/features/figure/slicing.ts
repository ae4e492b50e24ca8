/** What a figure needs for a run that has slices. The embed loads it with the wasm that makes them. */

export { SliceHeading, SmallMaps } from "../../viewer/playback/SmallMaps.tsx";
export { slicesOf } from "../../viewer/playback/slices.ts";
