import type { Run } from "../../../engine/tools.ts";
import type { InPage } from "../runtimes/runtime.ts";
import type { Order, Reply } from "./messages.ts";

interface Watcher {
  stop: AbortSignal;
  onLoading: (fraction: number) => void;
  onStart: () => void;
}

/** Runs pasted code in a worker, one input at a time, and replaces a worker that hangs or dies. */
export class Runner {
  private readonly workers = new Map<InPage, Worker>();

  /** Rejects if the language cannot be loaded, and gives nothing if it is stopped. */
  run(
    inPage: InPage,
    order: Order,
    { stop, onLoading, onStart }: Watcher,
  ): Promise<Run | undefined> {
    const worker = this.workers.get(inPage) ?? inPage.startWorker();
    this.workers.set(inPage, worker);

    return new Promise((resolve, reject) => {
      let watchdog: ReturnType<typeof setTimeout> | undefined;
      const settle = (isSpent: boolean, outcome: () => void) => {
        clearTimeout(watchdog);
        stop.removeEventListener("abort", onStop);
        worker.onmessage = worker.onerror = null;
        if (isSpent) {
          worker.terminate();
          this.workers.delete(inPage);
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
          case "started":
            onStart();
            watchdog = setTimeout(onHang, order.milliseconds + inPage.graceMs);
            return;
          case "ended":
            return settle(data.isWorkerSpent ?? false, () => resolve(data.run));
        }
      };
      worker.postMessage(order);
    });
  }
}
