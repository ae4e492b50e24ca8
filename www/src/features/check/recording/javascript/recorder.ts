/** Records a run of a JavaScript program, in the form that `../format.ts` describes. */

import type { Recording, RecordingLimits } from "../format.ts";
import { createHooks, type Hooks } from "./hooks.ts";
import type { Instrumented } from "./instrument.ts";
import { Log } from "./log.ts";
import { watchMethods } from "./methods.ts";
import { Table } from "./pristine.ts";
import { Values } from "./values.ts";

/** What the recorder needs from whoever runs the program. */
export interface Host {
  /** Ends the program by throwing. */
  halt(): never;
  /** Whether an object, or a prototype, belongs to the runtime though it looks like data. */
  isForeign(object: object): boolean;
}

/** Records from the moment that it is made. */
export class Recorder {
  readonly hooks: Hooks;
  private log: Log;
  private restoreMethods: (() => void) | undefined;

  constructor(
    private readonly program: Instrumented,
    limits: RecordingLimits,
    milliseconds: number,
    host: Host,
  ) {
    const unreadable = new Table<object, true>().set(globalThis, true);
    const isForeign = (object: object) => unreadable.get(object) ?? host.isForeign(object);
    this.log = new Log(limits, milliseconds, host.halt);
    const values = new Values(this.log, program.code, isForeign);
    this.hooks = createHooks(values);
    this.restoreMethods = watchMethods(values, (proxy) => unreadable.set(proxy, true));
  }

  get cut() {
    return this.log.cut;
  }

  /** Ends the log. Whatever is left of the program is halted at its next line. */
  stop() {
    this.log.finish();
    this.restoreMethods?.();
    this.restoreMethods = undefined;
  }

  get recording(): Recording {
    const { words, texts, cut } = this.log;
    return { words, texts, scopes: this.program.scopes, variables: this.program.variables, cut };
  }
}
