/** How long to work before the page gets a turn. */
const TURN_MS = 8;

/** Work in the wasm that stops every moment. */
export interface Job<Result> {
  /** Gives something once it is done. */
  advance(): Result | false | undefined;
  free(): void;
}

/**
 * Does a job in short turns, the first of them now, and then frees it. Returns how to cancel it.
 *
 * A worker would do as well, but a figure in a sandboxed frame cannot start one.
 */
export function inTurns<Result>(job: Job<Result>, done: (result: Result) => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isOver = false;
  const stop = () => {
    clearTimeout(timer);
    if (!isOver) job.free();
    isOver = true;
  };
  const work = () => {
    const deadline = performance.now() + TURN_MS;
    let result = job.advance();
    while (!result && performance.now() < deadline) result = job.advance();
    if (result) {
      done(result);
      stop();
    } else {
      timer = setTimeout(work);
    }
  };
  work();
  return stop;
}
