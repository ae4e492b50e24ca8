/** Runs built programs. It is apart from the compiler, because an endless loop costs it its life. */

import { type Order, reply } from "../running/messages.ts";
import { type Executable, Execution } from "./execution.ts";

/** A call on the deep stack takes about so many times as long as an ordinary one. */
const DEEP_SLOWDOWN = 10;

self.onmessage = ({ data: order }: MessageEvent<Order<Executable>>) => {
  try {
    const start = new Execution(order).prepare();
    reply({ type: "started", slowdown: order.program.isDeep ? DEEP_SLOWDOWN : 1 });
    const startedAt = performance.now();
    reply({ type: "ended", run: { ...start(), milliseconds: performance.now() - startedAt } });
  } catch (error) {
    const errors = String(error);
    const lack = { feature: "global arrays of this size" };
    const run = { ending: "notStarted", output: "", errors, lack, milliseconds: 0 } as const;
    reply({ type: "ended", run, isWorkerSpent: true });
  }
};
