import type { Run } from "../../../engine/tools.ts";
import type { Recording, RecordingLimits } from "../recording/format.ts";

/** A language's `prepare` may add whatever else its worker needs. */
export interface Program {
  code: string;
}

/** What a worker that runs code is asked. It loads the program anew whenever that changes. */
export interface Order<Prepared extends Program = Program> {
  program: Prepared;
  input: string;
  /** How long the run may take before it is stopped. */
  milliseconds: number;
  outputLimit: number;
  /** Asks for a recording. Reaching one of its limits ends the run as a time-out. */
  record?: RecordingLimits;
}

export type Ran = Run & {
  /** The program's own running time. For one that hung, the time waited. */
  milliseconds: number;
  /** Missing if none was asked for, or if the program could not be recorded. */
  recording?: Recording;
};

export type Reply =
  /** It may come between two tries, and stops the clock. From 1 on, nothing more is downloaded. */
  | { type: "loading"; fraction: number }
  | { type: "unavailable"; cause: string }
  /**
   * The clock starts here, since loading is no fault of the program. A second try restarts it.
   * One that the page itself slows down gets that many times as long.
   */
  | { type: "started"; slowdown?: number }
  | { type: "ended"; run: Ran; isWorkerSpent?: boolean };

// Bound before any pasted code can replace it.
const post = self.postMessage.bind(self);

export function reply(message: Reply) {
  const words = message.type === "ended" ? message.run.recording?.words : undefined;
  post(message, { transfer: words ? [words.buffer] : [] });
}

/** Collects a stream of text, and keeps no more than a little over its limit. */
export class Sink {
  text = "";

  constructor(private readonly limit: number) {}

  get isOverfull() {
    return this.text.length > this.limit;
  }

  write(text: string) {
    if (!this.isOverfull) this.text += text.slice(0, this.limit + 1);
  }
}
