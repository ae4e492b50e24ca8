import type { ComponentChildren } from "preact";
import type { Gestures } from "../viewer/gestures.ts";

/** The drawing tools, for a mode that lets the map be edited. */
export interface Pen {
  toolbar: ComponentChildren;
  /** For `BoardView`. */
  board: { gestures: Gestures; hint: string; pointer: string };
}
