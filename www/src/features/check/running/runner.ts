import type { InPage } from "../runtimes/runtime.ts";
import type { Order, Ran, Reply } from "./messages.ts";

/** A recorded run stops itself when its time is up, and then has its recording to pack. */
const RECORDING_GRACE_MS = 3000;

export type Engine = Pick<InPage, "startWorker" | "graceMs">;

interface Watcher {
  stop: AbortSignal;
  onLoading: (fraction: number) => void;
  onStart: (slowdown: number) => void;
}

/** Runs pasted code in a worker, one input at a time, and replaces a worker that hangs or dies. */
export class Runner {
  private readonly workers = new Map<Engine, Worker>();

  /** Rejects if the language cannot be loaded, and gives nothing if it is stopped. */
  run(
    engine: Engine,
    order: Order,
    { stop, onLoading, onStart }: Watcher,
  ): Promise<Ran | undefined> {
    const worker = this.workers.get(engine) ?? engine.startWorker();
    this.workers.set(engine, worker);

    const patience = order.milliseconds + engine.graceMs + (order.record ? RECORDING_GRACE_MS : 0);

    return new Promise((resolve, reject) => {
      let watchdog: ReturnType<typeof setTimeout> | undefined;
      const settle = (isSpent: boolean, outcome: () => void) => {
        clearTimeout(watchdog);
        stop.removeEventListener("abort", onStop);
        worker.onmessage = worker.onerror = null;
        if (isSpent) {
          worker.terminate();
          this.workers.delete(engine);
        }
        outcome();
      };
      const onStop = () => settle(true, () => resolve(undefined));
      const onHang = (milliseconds: number) =>
        settle(true, () => resolve({ ending: "timedOut", output: "", errors: "", milliseconds }));

      stop.addEventListener("abort", onStop);
      worker.onerror = (event) => {
        event.preventDefault();
        settle(true, () => reject(new Error(event.message ?? "")));
      };
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        switch (data.type) {
          case "loading":
            clearTimeout(watchdog);
            return onLoading(data.fraction);
          case "unavailable":
            return settle(true, () => reject(new Error(data.cause)));
          case "started": {
            const { slowdown = 1 } = data;
            onStart(slowdown);
            clearTimeout(watchdog);
            watchdog = setTimeout(onHang, patience * slowdown, patience * slowdown);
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
