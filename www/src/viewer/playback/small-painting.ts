import { effect } from "@preact/signals";
import { Board } from "../../engine/index.ts";
import type { Slices } from "./slices.ts";

/** The small maps get this much of a frame. Those that it does not reach go first in the next. */
const BUDGET_MS = 5;

/** Repaints the canvases in `list`, one for each slice, as they change. Returns how to stop. */
export function keepSmallMapsPainted(list: HTMLElement, slices: Slices): () => void {
  const { run, frame, settings } = slices;
  // One board serves them all, so that they share its sprites.
  const board = new Board();
  const canvases = list.getElementsByTagName("canvas");
  /** What each canvas has on it. */
  const painted: string[] = [];
  let [next, request] = [0, 0];

  const paint = () => {
    request = 0;
    const [{ told, current }, step] = [frame.peek(), run.player.step.peek()];
    const { width = 0, height = 0 } = canvases[0]?.getBoundingClientRect() ?? {};
    if (width === 0 || height === 0) return;
    const look = { width, height, density: devicePixelRatio, dark: settings.dark.peek() };
    const deadline = performance.now() + BUDGET_MS;
    for (let left = told.length; left > 0 && !request; left--) {
      const index = next++ % told.length;
      // The cell being worked on, and the walk at the end, are not among what is told.
      const moment = index === current || step === run.facts.last ? step : undefined;
      const [canvas, content] = [canvases[index], JSON.stringify([told[index], moment, look])];
      if (!canvas || painted[index] === content) continue;
      painted[index] = content;
      run.playback.showOn(board, step, index);
      board.paint(canvas, look);
      if (performance.now() > deadline) ask();
    }
  };
  const ask = () => {
    request ||= requestAnimationFrame(paint);
  };

  const stopWatching = effect(() => {
    frame.value;
    settings.dark.value;
    ask();
  });
  const resizes = new ResizeObserver(ask);
  if (canvases[0]) resizes.observe(canvases[0]);
  return () => {
    stopWatching();
    resizes.disconnect();
    cancelAnimationFrame(request);
    board.free();
  };
}
