import type { Run } from "../../../engine/tools.ts";
import type { Language, Order, Reply } from "./messages.ts";

/** Python ends its own endless loops, which saves starting it again. It gets this long to. */
const PYTHON_GRACE_MS = 1000;

const spawn: Record<Language, () => Worker> = {
  python: () =>
    new Worker(new URL("../runtimes/python.worker.ts", import.meta.url), { type: "module" }),
  javascript: () =>
    new Worker(new URL("../runtimes/javascript.worker.ts", import.meta.url), { type: "module" }),
};

interface Watcher {
  stop: AbortSignal;
  onLoading: (fraction: number) => void;
  onStart: () => void;
}

/** Runs pasted code in a worker, one input at a time, and replaces a worker that hangs or dies. */
export class Runner {
  private readonly workers = new Map<Language, Worker>();

  /** Rejects if the language cannot be loaded, and gives nothing if it is stopped. */
  run(order: Order, { stop, onLoading, onStart }: Watcher): Promise<Run | undefined> {
    const { language } = order.program;
    const worker = this.workers.get(language) ?? spawn[language]();
    this.workers.set(language, worker);

    return new Promise((resolve, reject) => {
      let watchdog: ReturnType<typeof setTimeout> | undefined;
      const settle = (isSpent: boolean, outcome: () => void) => {
        clearTimeout(watchdog);
        stop.removeEventListener("abort", onStop);
        worker.onmessage = worker.onerror = null;
        if (isSpent) {
          worker.terminate();
          this.workers.delete(language);
        }
        outcome();
      };
      const onStop = () => settle(true, () => resolve(undefined));
      const onHang = () =>
        settle(true, () => resolve({ ending: "timedOut", output: "", errors: "" }));

      stop.addEventListener("abort", onStop);
      worker.onerror = (event) => {
        event.preventDefault();
        settle(true, () => reject(new Error(event.message ?? "")));
      };
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        switch (data.type) {
          case "loading":
            return onLoading(data.fraction);
          case "unavailable":
            return settle(true, () => reject(new Error(data.cause)));
          case "started": {
            onStart();
            const grace = language === "python" ? PYTHON_GRACE_MS : 0;
            watchdog = setTimeout(onHang, order.milliseconds + grace);
            return;
          }
          case "ended":
            return settle(data.isWorkerSpent ?? false, () => resolve(data.run));
        }
      };
      worker.postMessage(order);
    });
  }
}
