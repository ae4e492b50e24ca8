/**
 * The playground's playback, whose tapes are in the explore wasm. Import this only on demand.
 *
 * A figure's tapes are in its one wasm. What serves both takes its types from `#playback`, which
 * package.json maps to this file or to that wasm.
 */

import { Playback as Tape } from "./explore.ts";
import type { Board, Editor } from "./index.ts";
import type { AlgorithmEntry } from "./tools.ts";
import { ALGORITHMS } from "./wasm/algorithms.ts";

export type * from "./explore.ts";
export type { AlgorithmEntry };

/** Those that run on the case on show: the best first, the mistakes last. It needs no load. */
export function algorithmsFor(editor: Editor): AlgorithmEntry[] {
  return editor.hasPlayback() ? [...ALGORITHMS[editor.facts().kind]] : [];
}

/** A run of one of those, by its code. It needs `loadExplore`. */
export class Playback extends Tape {
  constructor(
    private readonly session: { readonly editor: Editor },
    code: number,
  ) {
    super(session.editor.caseDraft(), code);
  }

  showOn(board: Board, step: number, slice?: number): void {
    this.session.editor.showUnder(board, this.overlay(step, slice));
  }
}
