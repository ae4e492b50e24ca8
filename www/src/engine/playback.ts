/**
 * The playground's playback, whose tapes are in the explore wasm. Import this only on demand.
 *
 * A figure's tapes are in its one wasm. What serves both takes its types from `#playback`, which
 * package.json maps to this file or to that wasm.
 */

import { Playback as Tape } from "./explore.ts";
import type { Editor } from "./index.ts";
import { onBoard, type Playback } from "./on-board.ts";
import type { AlgorithmEntry } from "./tools.ts";
import { ALGORITHMS } from "./wasm/algorithms.ts";

export type * from "./explore.ts";
export type { AlgorithmEntry, Playback };

/** Those that run on the case on show: the best first, the mistakes last. It needs no load. */
export function algorithmsFor(editor: Editor): AlgorithmEntry[] {
  return editor.hasPlayback() ? [...ALGORITHMS[editor.facts().kind]] : [];
}

/** A run of one of those, by its code. It needs `loadExplore`. */
export function recordAlgorithm(session: { readonly editor: Editor }, code: number): Playback {
  return onBoard(new Tape(session.editor.caseDraft(), code), session);
}
