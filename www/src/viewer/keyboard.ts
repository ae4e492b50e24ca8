import type { Pos } from "../engine/index.ts";
import { latinKey } from "../ui/keys.ts";
import type { BoardState } from "./board-state.ts";
import type { Gestures } from "./gestures.ts";

const FAR = 10_000;
const STEPS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -FAR],
  End: [0, FAR],
};

export const ZOOM_STEP = 1.4;

/** Where a key takes the cursor from `pos`, if it is one that moves it. */
export function stepFrom(pos: Pos, key: string): Pos | undefined {
  const step = STEPS[key];
  return step && { row: pos.row + step[0], col: pos.col + step[1] };
}

export function zoomOnCentre(state: BoardState, canvas: HTMLElement, factor: number): void {
  state.move((board) => board.zoom(factor, canvas.clientWidth / 2, canvas.clientHeight / 2));
}

/** Acts on a key pressed on the focused board, and tells whether it was one of the board's. */
export function handleKey(
  event: KeyboardEvent,
  canvas: HTMLElement,
  state: BoardState,
  gestures: Gestures,
): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const key = latinKey(event);
  if (gestures.key?.(key, event)) return true;

  const cursor = state.cursor.peek() ?? { row: 0, col: 0 };
  const next = stepFrom(cursor, key);
  if (next) {
    state.moveCursor(next);
  } else if (key === "Enter" || key === " ") {
    gestures.tap?.(state.moveCursor(cursor));
  } else if (key === "+" || key === "=" || key === "-") {
    zoomOnCentre(state, canvas, key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
    if (state.isKeyboardDriven.peek()) state.moveCursor(cursor);
  } else if (key === "0") {
    state.move((board) => board.fit());
  } else {
    return false;
  }
  return true;
}
