import type { Run } from "../../../engine/tools.ts";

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
}

export type Reply =
  | { type: "loading"; fraction: number }
  | { type: "unavailable"; cause: string }
  /** The clock starts here, since loading is no fault of the program. */
  | { type: "started" }
  | { type: "ended"; run: Run; isWorkerSpent?: boolean };

// Bound before any pasted code can replace it.
export const reply: (message: Reply) => void = self.postMessage.bind(self);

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
