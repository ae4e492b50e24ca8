import { signal } from "@preact/signals";
import type { CheckReport } from "../../engine/tools.ts";
import type { Request, Update } from "./running/search.worker.ts";

export type Activity = { type: "starting" } | Extract<Update, { type: "loading" | "searching" }>;
export type Trouble = { type: "stalled" } | Extract<Update, { type: "unavailable" }>;

/** Seconds without a word from the worker after which a download has stalled. */
const LONGEST_SILENCE = 30;
/** The limit once the download is over. Starting an interpreter is silent, and slow on a phone. */
const LONGEST_SILENT_WORK = 90;

/** The page's end of the worker that searches. Every search ends in a report or in trouble. */
export class Searcher {
  /** Set while a search runs. */
  readonly activity = signal<Activity>();
  readonly trouble = signal<Trouble>();
  /** Kept between searches, so that a language is loaded only once. */
  #worker: Worker | undefined;
  #watchdog: ReturnType<typeof setInterval> | undefined;
  #silence = 0;

  constructor(private readonly onReport: (report: CheckReport) => void) {}

  start(request: Request): void {
    this.reset();
    this.activity.value = { type: "starting" };
    this.#silence = 0;
    // Counts ticks instead of reading the clock, so that a sleeping machine does not look stalled.
    this.#watchdog = setInterval(() => this.#tick(), 1000);
    try {
      this.#worker ??= this.#spawn();
      this.#worker.postMessage(request);
    } catch (error) {
      this.#fail({ type: "unavailable", cause: String(error) });
    }
  }

  /** Ends the search with a report of what it has found, or drops it if it has not begun. */
  stop(): void {
    if (this.activity.peek()?.type === "starting") this.reset();
    else this.#worker?.postMessage("stop");
  }

  /** Abandons any search under way, without a report. */
  reset(): void {
    if (this.activity.peek() && this.#worker) {
      this.#worker.onmessage = this.#worker.onerror = null;
      this.#worker.terminate();
      this.#worker = undefined;
    }
    this.#finish();
  }

  #finish(): void {
    clearInterval(this.#watchdog);
    this.activity.value = this.trouble.value = undefined;
  }

  #fail(trouble: Trouble): void {
    this.reset();
    this.trouble.value = trouble;
  }

  #tick(): void {
    const now = this.activity.peek();
    const isWorking = now?.type === "searching" || (now?.type === "loading" && now.fraction === 1);
    const longest = isWorking ? LONGEST_SILENT_WORK : LONGEST_SILENCE;
    if (++this.#silence >= longest) this.#fail({ type: "stalled" });
  }

  #spawn(): Worker {
    const worker = new Worker(new URL("./running/search.worker.ts", import.meta.url), {
      type: "module",
    });
    worker.onmessage = ({ data }: MessageEvent<Update>) => this.#take(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#fail({ type: "unavailable", cause: event.message ?? "" });
    };
    return worker;
  }

  #take(update: Update): void {
    this.#silence = 0;
    if (update.type === "unavailable") {
      this.#fail(update);
    } else if (update.type === "done") {
      this.#finish();
      this.onReport(update.report);
    } else {
      this.activity.value = update;
    }
  }
}
