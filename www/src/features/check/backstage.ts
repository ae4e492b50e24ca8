import { signal } from "@preact/signals";
import type { CheckReport } from "../../engine/tools.ts";
import type { Request, Search, Update } from "./running/backstage.worker.ts";
import type { Order, Ran } from "./running/messages.ts";
import type { CodeLanguage } from "./runtimes/index.ts";

export type Activity =
  { type: "starting" } | Extract<Update, { type: "loading" | "searching" | "running" }>;
type Ending = Extract<Update, { type: "done" }>;
export type Trouble = { type: "stalled" } | Extract<Update, { type: "unavailable" }>;

/** Seconds without a word from the worker after which a download has stalled. */
const LONGEST_SILENCE = 30;
/** The limit once the download is over. Starting an interpreter is silent, and slow on a phone. */
const LONGEST_SILENT_WORK = 90;

/** The page's end of the worker that runs programs. It does one thing at a time, and each ends. */
export class Backstage {
  /** Set while it is at work. */
  readonly activity = signal<Activity>();
  readonly trouble = signal<Trouble>();
  /** Kept between requests, so that a language is loaded only once. */
  #worker: Worker | undefined;
  #watchdog: ReturnType<typeof setInterval> | undefined;
  #silence = 0;
  #settle: ((ending?: Ending) => void) | undefined;

  /** Gives nothing if it is abandoned, or ends in trouble. */
  async search(search: Search): Promise<CheckReport | undefined> {
    return (await this.#ask({ search }))?.report;
  }

  /** Likewise, and if it is stopped. */
  async run(language: CodeLanguage, order: Order): Promise<Ran | undefined> {
    return (await this.#ask({ language, order }))?.ran;
  }

  /** Ends a search with a report of what it has found. What has not begun is dropped. */
  stop(): void {
    if (this.activity.peek()?.type === "starting") this.reset();
    else this.#worker?.postMessage("stop");
  }

  /** Abandons whatever is under way, without a report. */
  reset(): void {
    if (this.activity.peek() && this.#worker) {
      this.#worker.onmessage = this.#worker.onerror = null;
      this.#worker.terminate();
      this.#worker = undefined;
    }
    this.#finish();
  }

  #ask(request: Request): Promise<Ending | undefined> {
    this.reset();
    const ending = new Promise<Ending | undefined>((resolve) => {
      this.#settle = resolve;
    });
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
    return ending;
  }

  #finish(ending?: Ending): void {
    this.#settle?.(ending);
    clearInterval(this.#watchdog);
    this.activity.value = this.trouble.value = undefined;
  }

  #fail(trouble: Trouble): void {
    this.reset();
    this.trouble.value = trouble;
  }

  #tick(): void {
    const now = this.activity.peek();
    const isWorking = now?.type === "loading" ? now.fraction === 1 : now?.type !== "starting";
    const longest = isWorking ? LONGEST_SILENT_WORK : LONGEST_SILENCE;
    if (++this.#silence >= longest) this.#fail({ type: "stalled" });
  }

  #spawn(): Worker {
    const worker = new Worker(new URL("./running/backstage.worker.ts", import.meta.url), {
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
      this.#finish(update);
    } else {
      this.activity.value = update;
    }
  }
}
