import type { Pos } from "../engine/index.ts";

/** On the canvas, in CSS pixels. */
export interface Point {
  x: number;
  y: number;
}

/** What a board tells whoever uses it. Cells in a drag may be off the map. */
export interface Gestures {
  /** Starts a drag of the caller's own. Without this, dragging pans and a click is a `tap`. */
  press?(pos: Pos, isSecondary: boolean, point: Point): Drag | undefined;
  /** A click on a cell, or Enter or Space on the cursor. */
  tap?(pos: Pos): void;
  /** A key on the focused board, as `latinKey` gives it. Return true to keep it from the board. */
  key?(key: string, event: KeyboardEvent): boolean;
}

export interface Drag {
  move(pos: Pos): void;
  end(pos: Pos): void;
  /** A second finger, Escape, or the browser took the gesture: leave nothing of it. */
  cancel(): void;
}
