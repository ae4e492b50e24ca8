import type { Playback as Tape } from "./explore.ts";
import type { Board, Editor } from "./index.ts";

/** A tape that is in another wasm than the board. An algorithm's is in one, and a program's in another. */
export interface Playback extends Tape {
  showOn(board: Board, step: number, slice?: number): void;
}

/** Lets a tape be drawn over the case that `session` has on show. */
export function onBoard(tape: Tape, session: { readonly editor: Editor }): Playback {
  const showOn = (board: Board, step: number, slice?: number) =>
    session.editor.showUnder(board, tape.overlay(step, slice));
  return Object.assign(tape, { showOn });
}
