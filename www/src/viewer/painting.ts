import { effect } from "@preact/signals";
import type { Settings } from "../ui/settings.ts";
import type { BoardState } from "./board-state.ts";

/** Repaints `canvas`, at most once a frame, whenever what it shows changes. Returns how to stop. */
export function keepPainted(
  canvas: HTMLCanvasElement,
  state: BoardState,
  settings: Settings,
  hasRulers: boolean,
): () => void {
  const look = () => ({
    dark: settings.dark.value,
    rulers: hasRulers ? settings.voice.value : undefined,
    cursor: state.cursor.value,
    anchor: state.anchor.value,
    note: state.note.value,
    leg: state.leg.value,
  });

  let frame = 0;
  const paint = () => {
    cancelAnimationFrame(frame);
    frame = 0;
    const { width, height } = canvas.getBoundingClientRect();
    if (width === 0 || height === 0) return;
    state.board.paint(canvas, { width, height, density: devicePixelRatio, ...look() });
    // Lets scripts find a cell on the screen.
    const { left, top, cell, fitted } = state.board.placement();
    Object.assign(canvas.dataset, { left, top, cell, fitted });
  };

  const stopWatching = effect(() => {
    look();
    state.pictures.value;
    state.followNotes();
    state.moves.value;
    frame ||= requestAnimationFrame(paint);
  });
  const resizes = new ResizeObserver(paint);
  try {
    // This box also changes when the window moves to a screen of another density.
    resizes.observe(canvas, { box: "device-pixel-content-box" });
  } catch {
    resizes.observe(canvas);
  }
  return () => {
    stopWatching();
    resizes.disconnect();
    cancelAnimationFrame(frame);
    // Its pixels would outlast it by long.
    canvas.width = canvas.height = 0;
  };
}
