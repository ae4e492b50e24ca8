import type { Playback } from "../engine/on-board.ts";
import type { AlgorithmEntry, Order, PictureJob } from "../engine/tools.ts";

/** A recorded run of the user's program on the case on show, as Share needs it. No link can carry it. */
export interface OwnRun {
  /** It is offered among the algorithms. */
  entry: AlgorithmEntry;
  /** The step on show. */
  step(): number;
  /** Whoever asks for it frees it. */
  playback(): Playback;
  picture(order: Order): PictureJob;
}

/** It stands where an algorithm's code would, and none has it. */
export const OWN_RUN = 0;
