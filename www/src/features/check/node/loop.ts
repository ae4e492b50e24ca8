type Callback = (...values: unknown[]) => void;

/** Milliseconds that a task counts for, so that tasks in a row cannot hold a timer off for ever. */
const TASK_MS = 1 / 64;

class Timer {
  keepsAlive = true;

  constructor(
    readonly run: () => void,
    public due: number,
    readonly interval?: number,
  ) {}

  ref() {
    this.keepsAlive = true;
    return this;
  }

  unref() {
    this.keepsAlive = false;
    return this;
  }
}

/** Node's order of callbacks, on a clock that skips the waits. */
export class Loop {
  #now = 0;
  #ticks: (() => void)[] = [];
  #timers = new Set<Timer>();

  constructor(private readonly onError: (error: unknown) => void) {}

  /** Runs `task` as the callback of a file operation would be. */
  defer(task: () => void): void {
    this.#add(task, 0);
  }

  nextTick = (task: Callback, ...values: unknown[]): void => {
    // Ticks run when a task ends. One queued from a promise's callback needs a microtask instead.
    if (this.#ticks.push(() => task(...values)) === 1) queueMicrotask(() => this.#runTicks());
  };

  readonly timers = {
    setTimeout: (task: Callback, delay?: number, ...values: unknown[]) =>
      this.#add(() => task(...values), atLeastOne(delay)),
    setInterval: (task: Callback, delay?: number, ...values: unknown[]) =>
      this.#add(() => task(...values), atLeastOne(delay), atLeastOne(delay)),
    setImmediate: (task: Callback, ...values: unknown[]) => this.#add(() => task(...values), 0),
    clearTimeout: (timer: Timer) => void this.#timers.delete(timer),
    clearInterval: (timer: Timer) => void this.#timers.delete(timer),
    clearImmediate: (timer: Timer) => void this.#timers.delete(timer),
  };

  /** Runs the task that is due next. Tells whether there was one to keep the program alive. */
  step(): boolean {
    let [next, isAlive] = [undefined as Timer | undefined, false];
    for (const timer of this.#timers) {
      if (!next || timer.due < next.due) next = timer;
      isAlive ||= timer.keepsAlive;
    }
    if (!next || !isAlive) return false;
    this.#now = Math.max(this.#now + TASK_MS, next.due);
    if (next.interval) next.due = this.#now + next.interval;
    else this.#timers.delete(next);
    this.perform(next.run);
    return true;
  }

  perform(task: () => void): void {
    this.#attempt(task);
    this.#runTicks();
  }

  #runTicks(): void {
    // A tick may queue more ticks, which this loop then reaches too.
    for (const tick of this.#ticks) this.#attempt(tick);
    this.#ticks = [];
  }

  #attempt(task: () => void): void {
    try {
      task();
    } catch (error) {
      this.onError(error);
    }
  }

  #add(task: () => void, delay: number, interval?: number): Timer {
    const timer = new Timer(task, this.#now + delay, interval);
    this.#timers.add(timer);
    return timer;
  }
}

const atLeastOne = (delay: unknown) => Math.max(1, Number(delay) || 0);
