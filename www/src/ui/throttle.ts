export interface Throttled {
  /** Asks for a run. One that is already due serves this request too. */
  request(delay: number): void;
  /** Makes a due run now. */
  flush(): void;
  cancel(): void;
}

export function throttled(run: () => void): Throttled {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const cancel = () => {
    clearTimeout(timer);
    timer = undefined;
  };
  const flush = () => {
    if (timer === undefined) return;
    cancel();
    run();
  };
  const request = (delay: number) => {
    timer ??= setTimeout(flush, delay);
  };
  return { request, flush, cancel };
}
