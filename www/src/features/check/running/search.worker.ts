/** Drives the search, away from the page: making the largest inputs takes many frames. */

import {
  type CheckReport,
  loadTools,
  Search,
  type SearchOptions,
  type SearchProgress,
} from "../../../engine/tools.ts";
import type { Program } from "./messages.ts";
import { Runner } from "./runner.ts";

export interface Request {
  options: SearchOptions;
  program: Program;
  /** The time limit of a run on a small input. */
  seconds: number;
}

export type Update =
  | { type: "loading"; fraction: number }
  | { type: "searching"; progress: SearchProgress }
  | { type: "done"; report: CheckReport }
  | { type: "unavailable"; cause: string };

const PROGRESS_EVERY_MS = 100;

const runner = new Runner();
const send: (update: Update) => void = self.postMessage.bind(self);
let stopping = new AbortController();

async function check({ options, program, seconds }: Request, stop: AbortSignal) {
  await loadTools();
  const search = new Search(options);
  const outputLimit = Search.outputLimit();
  let isLoading = false;
  const onLoading = (fraction: number) => {
    isLoading = true;
    send({ type: "loading", fraction });
  };
  const ticker = setInterval(() => {
    if (!isLoading) send({ type: "searching", progress: search.progress() });
  }, PROGRESS_EVERY_MS);
  const onStart = () => {
    isLoading = false;
  };
  try {
    for (let job = search.nextJob(); job && !stop.aborted; job = search.nextJob()) {
      const milliseconds = seconds * 1000 * job.patience;
      const order = { program, input: job.text, milliseconds, outputLimit };
      const run = await runner.run(order, { stop, onLoading, onStart });
      if (run) search.report(job.number, run);
    }
    return search.result(stop.aborted);
  } finally {
    clearInterval(ticker);
    search.free();
  }
}

self.onmessage = async ({ data }: MessageEvent<Request | "stop">) => {
  if (data === "stop") return stopping.abort();
  stopping = new AbortController();
  try {
    send({ type: "done", report: await check(data, stopping.signal) });
  } catch (error) {
    send({ type: "unavailable", cause: error instanceof Error ? error.message : String(error) });
  }
};
