/** The functions that an instrumented program calls. They run at every step, so they do little. */

import { EVENT, SORT } from "../format.ts";
import type { Values } from "./values.ts";

export type Hooks = ReturnType<typeof createHooks>;

export function createHooks(values: Values) {
  const { log, mirrors, privateFields } = values;
  let lastLine = 0;

  const line = (number: number, scope: number) => {
    log.line(number, scope);
    lastLine = number;
  };

  /** A field that is defined or written where no stand-in can be used. */
  const field = <Value>(owner: object, name: string, value: Value) => {
    const mirror = mirrors.get(owner);
    if (name[0] === "#") {
      const fields = privateFields.get(owner) ?? {};
      privateFields.set(owner, fields);
      fields[name] = value;
    }
    if (mirror?.sort === SORT.record) mirror.put(name, value);
    return value;
  };

  return {
    line,
    /** Goes back to a loop's header, if advancing it ran other lines. */
    resume(number: number, scope: number) {
      if (lastLine !== number) line(number, scope);
    },
    /** Watches the clock in a function that has no lines. */
    tick: () => log.tick(),
    enter(scope: number) {
      log.tick();
      log.write(2, EVENT.enter, scope);
    },
    leave() {
      lastLine = 0;
      log.write(1, EVENT.leave);
    },
    /** Passes on `result`, the value of the expression that bound the variable. */
    set<Result>(result: Result, variable: number, value: unknown) {
      log.write(3, EVENT.set, variable, values.word(value));
      return result;
    },
    /** An object that is not yet in the log needs no attention. */
    standIn: (object: unknown) => mirrors.get(object)?.standIn ?? object,
    field,
    setField<Result>(result: Result, owner: object, name: string, value: unknown) {
      field(owner, name, value);
      return result;
    },
  };
}
