import { batch, computed, signal } from "@preact/signals";
import type { App } from "../../app/app.ts";
import { recall, remember } from "../../app/preferences.ts";
import type { CheckReport, Found } from "../../engine/tools.ts";
import { guessLanguage } from "./language.ts";
import type { Language } from "./running/messages.ts";
import type { Request, Update } from "./running/search.worker.ts";
import { type JudgedKind, Solutions } from "./solutions.ts";
import { text } from "./text.ts";

export type Choice = Language | "other";
export type Activity = { type: "starting" } | Extract<Update, { type: "loading" | "searching" }>;

const CHOICES: Choice[] = ["python", "javascript", "other"];
/** Longer counter-examples are tried first too, but are not worth a place in storage. */
const LONGEST_STORED_INPUT = 20_000;

/** The pasted program and what was found about it. It outlives a visit to another mode. */
export class Checker {
  readonly solutions = new Solutions("keys");
  /** Set when a paste, and not the user, chose the tab for other languages. */
  readonly isRedirected = signal(false);
  readonly language = signal(CHOICES.find((it) => it === recall("codeLanguage")) ?? "python");
  readonly kind = signal<JudgedKind>("keys");
  readonly seed = signal(1);
  readonly effort = signal(100);
  readonly seconds = signal(3);
  readonly batchOutput = signal("");
  /** Set while a search runs. */
  readonly activity = signal<Activity>();
  readonly report = signal<CheckReport>();
  readonly trouble = signal<string>();
  /** The last counter-example, which the next search tries first. */
  #earlier = recall("counterExample") ?? "";
  /** Kept between searches, so that Python starts only once. */
  #worker: Worker | undefined;

  constructor(readonly app: App) {
    computed(() => app.session.facts.value.kind).subscribe((kind) => {
      if (kind !== "mixed") this.setKind(kind);
    });
    this.seed.subscribe(() => {
      this.batchOutput.value = "";
    });
  }

  setKind(kind: JudgedKind): void {
    if (kind === this.kind.peek()) return;
    batch(() => {
      this.kind.value = kind;
      this.batchOutput.value = "";
      this.#forgetResult();
      this.solutions.show(kind);
      this.#followCode();
    });
  }

  setCode(code: string, isPasted: boolean): void {
    if (isPasted) this.solutions.paste(code);
    else this.solutions.edit(code);
    const guess = isPasted && guessLanguage(code);
    if (!guess) return;
    this.setLanguage(guess);
    this.isRedirected.value = guess === "other";
  }

  uncoverCode(): void {
    this.solutions.uncover();
    this.#followCode();
  }

  setLanguage(language: Choice): void {
    if (language === this.language.peek()) return;
    this.#forgetResult();
    this.isRedirected.value = false;
    this.language.value = language;
    remember("codeLanguage", language);
  }

  start(language: Language): void {
    if (this.activity.peek()) return;
    this.#forgetResult();
    this.solutions.settle();
    this.activity.value = { type: "starting" };
    const [kind, seed, effort] = [this.kind.peek(), this.seed.peek(), this.effort.peek()];
    const request: Request = {
      options: { kind, seed, effort, earlier: this.#earlier },
      program: {
        language,
        code: this.solutions.code.peek(),
        pyodide: new URL("pyodide/", location.href).href,
      },
      seconds: this.seconds.peek(),
    };
    try {
      this.#worker ??= this.#spawn();
      this.#worker.postMessage(request);
    } catch (error) {
      this.#take({ type: "unavailable", cause: String(error) });
    }
  }

  stop(): void {
    this.#worker?.postMessage("stop");
  }

  present(report: CheckReport): void {
    this.report.value = report;
    if (!report.found) return;
    this.#earlier = report.found.text;
    remember("counterExample", this.#earlier.length > LONGEST_STORED_INPUT ? "" : this.#earlier);
    if (this.app.mode.peek() === "check") this.showMap(report.found);
  }

  /** Opens the input as a new draft, unless it is the one on show. */
  showMap({ text: input, kind, culprit }: Found): void {
    const { app } = this;
    if (app.session.editor.text() !== input) {
      const title = text[app.settings.language.peek()].found;
      app.open(input, { kind, shown: culprit, title, keepsMode: true });
    }
    app.session.change((editor) => editor.showCase(culprit));
  }

  /** Each kind's code may be in another language. */
  #followCode(): void {
    const guess = guessLanguage(this.solutions.code.peek());
    if (guess && guess !== "other" && this.language.peek() !== "other") this.setLanguage(guess);
  }

  /** Drops the result, and any search that would bring another. */
  #forgetResult(): void {
    if (this.activity.peek()) this.#dropWorker();
    this.report.value = this.trouble.value = this.activity.value = undefined;
  }

  #dropWorker(): void {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #spawn(): Worker {
    const worker = new Worker(new URL("./running/search.worker.ts", import.meta.url), {
      type: "module",
    });
    worker.onmessage = ({ data }: MessageEvent<Update>) => this.#take(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#take({ type: "unavailable", cause: event.message ?? "" });
    };
    return worker;
  }

  #take(update: Update): void {
    this.activity.value =
      update.type === "done" || update.type === "unavailable" ? undefined : update;
    if (update.type === "done") {
      this.present(update.report);
    } else if (update.type === "unavailable") {
      this.trouble.value = update.cause;
      this.#dropWorker();
    }
  }
}

const checkers = new WeakMap<App, Checker>();

export function checkerOf(app: App): Checker {
  const checker = checkers.get(app) ?? new Checker(app);
  checkers.set(app, checker);
  return checker;
}
