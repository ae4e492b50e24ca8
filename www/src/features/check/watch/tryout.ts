/** The runs behind one press of Run on this map, in their order. */

import { Habits, Take, Trial, Watch } from "../../../engine/watch.ts";
import type { Ran } from "../running/messages.ts";

/** Recording is several times slower than running, and has this long whatever the time limit. */
const RECORDING_MS = 15_000;
/** A search of the probe takes some thousands. The rest is for filling a table of fixed size. */
const PROBE_STEPS = 400_000;

/** Gives nothing if the run was stopped, or could not be made. */
export type RunOne = (
  input: string,
  limits: { milliseconds: number; record?: { steps: number; bytes: number } },
) => Promise<Ran | undefined>;

export class Stopped extends Error {}

export class Tryout {
  constructor(
    private readonly trial: Trial,
    private readonly runOne: RunOne,
  ) {}

  /** The run whose result counts. Nothing is recorded, so recording cannot change it. */
  plain(seconds: number): Promise<Ran> {
    return this.#run(this.trial, { milliseconds: seconds * 1000 });
  }

  async habits(): Promise<Habits> {
    const probe = this.trial.probe();
    try {
      return new Habits(takeOf(probe, await this.#record(probe, PROBE_STEPS)));
    } finally {
      probe.free();
    }
  }

  /** Records the case on show: alone, unless it goes otherwise after the cases before it. */
  async watch(plain: Ran, habits: Habits, name: string, code: string) {
    let part = this.trial.part(false);
    try {
      let ran = await this.#record(part);
      if (this.trial.needsEarlierCases(plain, ran)) {
        part.free();
        part = this.trial.part(true);
        ran = await this.#record(part);
      }
      const take = takeOf(part, ran);
      return take && new Watch(this.trial, plain, take, habits, name, code);
    } finally {
      part.free();
    }
  }

  #record(trial: Trial, steps = Trial.limits().steps): Promise<Ran> {
    const record = { steps, bytes: Trial.limits().bytes };
    return this.#run(trial, { milliseconds: RECORDING_MS, record });
  }

  async #run(trial: Trial, limits: Parameters<RunOne>[1]): Promise<Ran> {
    const ran = await this.runOne(trial.text(), limits);
    if (!ran) throw new Stopped();
    return ran;
  }
}

function takeOf(trial: Trial, ran: Ran): Take | undefined {
  return ran.recording && new Take(trial, ran, ran.recording, ran.recording.words);
}
