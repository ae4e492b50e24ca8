/**
 * Drives the search, away from the page: making the largest inputs takes many frames. Single runs
 * come through here too, so that both share one loaded language.
 */

import {
  type CheckReport,
  type Job,
  loadTools,
  type Run,
  SearchHandle,
  type SearchOptions,
  type SearchProgress,
} from "../../../engine/tools.ts";
import { type CodeLanguage, runtimeOf } from "../runtimes/index.ts";
import type { Order, Program, Ran } from "./messages.ts";
import { Runner } from "./runner.ts";

export type Request = { search: Search } | { language: CodeLanguage; order: Order };

export interface Search {
  options: SearchOptions;
  language: CodeLanguage;
  program: Program;
  /** The time limit of a run on a small input. */
  seconds: number;
}

export type Update =
  | { type: "loading"; fraction: number }
  | { type: "searching"; progress: SearchProgress }
  | { type: "running" }
  | { type: "done"; report?: CheckReport; ran?: Ran }
  | { type: "unavailable"; cause: string };

const PROGRESS_EVERY_MS = 100;
const SIGN_OF_LIFE_EVERY_MS = 5000;

const runner = new Runner();
const send: (update: Update, options?: StructuredSerializeOptions) => void =
  self.postMessage.bind(self);
let stopping = new AbortController();

const onLoading = (fraction: number) => send({ type: "loading", fraction });

function inPageOf(language: CodeLanguage) {
  const { inPage } = runtimeOf(language);
  if (!inPage) throw new Error(`The page does not run ${language}`);
  return inPage;
}

async function runOnce(language: CodeLanguage, order: Order, stop: AbortSignal) {
  let ticker: ReturnType<typeof setInterval> | undefined;
  const tell = () => send({ type: "running" });
  const onStart = () => {
    ticker ??= setInterval(tell, SIGN_OF_LIFE_EVERY_MS);
    tell();
  };
  const running = runner.run(inPageOf(language), order, { stop, onLoading, onStart });
  const ran = await running.finally(() => clearInterval(ticker));
  send({ type: "done", ran }, { transfer: ran?.recording ? [ran.recording.words.buffer] : [] });
}

async function check({ options, language, program, seconds }: Search, stop: AbortSignal) {
  const inPage = inPageOf(language);
  await loadTools();
  const search = new SearchHandle(options);
  const outputLimit = SearchHandle.outputLimit();
  // The page takes silence for a stalled download, so only a running program counts as progress.
  let isRunning = false;
  let [startedAt, slowdown] = [0, 1];
  let toldAt = -Infinity;
  const tell = () => {
    if (!isRunning || performance.now() - toldAt < PROGRESS_EVERY_MS) return;
    toldAt = performance.now();
    send({ type: "searching", progress: search.progress() });
  };
  const ticker = setInterval(tell, PROGRESS_EVERY_MS);
  const onStart = (told: number) => {
    [isRunning, startedAt, slowdown] = [true, performance.now(), told];
    tell();
  };
  const onPause = (fraction: number) => {
    isRunning = false;
    onLoading(fraction);
  };
  const attempt = async ({ text, patience }: Job): Promise<Run | undefined> => {
    const limit = seconds * 1000 * patience;
    const order = {
      program,
      input: text,
      milliseconds: limit * SearchHandle.timeMargin(),
      outputLimit,
    };
    const run = await runner.run(inPage, order, { stop, onLoading: onPause, onStart });
    const isLate = isRunning && performance.now() - startedAt > limit * slowdown;
    isRunning = false;
    return run && { ...run, isLate };
  };
  try {
    let isKnownSlow = false;
    for (let job = search.nextJob(); job && !stop.aborted; job = search.nextJob()) {
      let run = await attempt(job);
      // A page cannot measure CPU time, so a late run is repeated in case the machine was busy.
      if (run?.isLate && !isKnownSlow && job.patience === 1) {
        run = await attempt(job);
        isKnownSlow = run?.isLate ?? false;
      }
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
    if ("search" in data) send({ type: "done", report: await check(data.search, stopping.signal) });
    else await runOnce(data.language, data.order, stopping.signal);
  } catch (error) {
    send({ type: "unavailable", cause: error instanceof Error ? error.message : String(error) });
  }
};
