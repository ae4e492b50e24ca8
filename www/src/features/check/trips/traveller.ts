import { batch, computed, signal } from "@preact/signals";
import { recall, remember } from "../../../app/preferences.ts";
import type { JudgedKind } from "../../../engine/tables.ts";
import { type CheckReport, type Trips, TripsHandle } from "../../../engine/tools.ts";
import type { Slot } from "../programs/slot.ts";

/** The trips of one program. Each problem keeps those of the last program that made any. */
interface Saved {
  /** Tells the program from any other, without storing it again. */
  program: string;
  trips: Trips;
}

/** The trips of the program in the box. They outlast a reload, since the user leaves to run them. */
export class Traveller {
  readonly #present;
  readonly handle = computed(() => this.#present.value.handle);
  readonly trips = computed(() => this.#present.value.trips);
  /** Something has been downloaded or brought back for this program. */
  readonly hasSetOut = signal(false);
  /** What storage holds, or would if it were not blocked. */
  readonly #saved = new Map<JudgedKind, Saved | undefined>();
  #program = "";

  constructor(private kind: JudgedKind) {
    const handle = new TripsHandle(kind);
    this.#present = signal({ handle, trips: handle.state() });
  }

  /** Turns to another program, and gives what its trips have found, if it has made any. */
  follow({ kind, language }: Slot, code: string): CheckReport | undefined {
    const isUnused = kind === this.kind && !this.hasSetOut.peek();
    [this.kind, this.#program] = [kind, `${language} ${fingerprint(code)}`];
    const resumed = this.#resume();
    // Making the first trip anew for each key would slow the typing.
    if (resumed || !isUnused) this.#show(resumed ?? new TripsHandle(kind), resumed !== undefined);
    return resumed?.report();
  }

  setOut(): void {
    this.#keep(this.handle.peek());
  }

  mark(output: string): CheckReport | undefined {
    const handle = this.handle.peek();
    const report = handle.mark(output);
    this.#keep(handle);
    return report;
  }

  /** Gives what is still known once the next trip has begun. */
  goOn(): CheckReport | undefined {
    this.#keep(this.handle.peek().next());
    return this.handle.peek().report();
  }

  startOver(): void {
    if (!this.hasSetOut.peek()) return;
    this.#save(undefined);
    this.#show(new TripsHandle(this.kind), false);
  }

  #keep(handle: TripsHandle): void {
    this.#show(handle, true);
    this.#save({ program: this.#program, trips: this.trips.peek() });
  }

  #show(handle: TripsHandle, hasSetOut: boolean): void {
    const before = this.handle.peek();
    batch(() => {
      this.#present.value = { handle, trips: handle.state() };
      this.hasSetOut.value = hasSetOut;
    });
    if (before !== handle) before.free();
  }

  #save(saved: Saved | undefined): void {
    const name = `trips.${this.kind}`;
    this.#saved.set(this.kind, saved);
    // An older state must not come back in place of one that did not fit.
    if (!remember(name, saved ? JSON.stringify(saved) : "")) remember(name, "");
  }

  #resume(): TripsHandle | undefined {
    const { kind } = this;
    try {
      if (!this.#saved.has(kind))
        this.#saved.set(kind, JSON.parse(recall(`trips.${kind}`) || "{}"));
      const saved = this.#saved.get(kind);
      const isOurs = saved?.program === this.#program && saved.trips.problem === kind;
      return isOurs ? TripsHandle.resume(saved.trips) : undefined;
    } catch {
      // It was damaged, or stored by a release that kept other things.
      return undefined;
    }
  }
}

function fingerprint(code: string): number {
  let hash = 0;
  for (let at = 0; at < code.length; at++) hash = Math.imul(hash ^ code.charCodeAt(at), 0x1000193);
  return hash;
}
