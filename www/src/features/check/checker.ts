import { batch, computed, signal } from "@preact/signals";
import type { App } from "../../app/app.ts";
import type { CounterExample } from "../../app/counter-example.ts";
import { recall, remember } from "../../app/preferences.ts";
import { type Kind, tourText } from "../../engine/index.ts";
import { isJudged, JUDGED_KINDS, type JudgedKind, KIND_NAMES } from "../../engine/tables.ts";
import type { CheckReport, Found } from "../../engine/tools.ts";
import { Backstage } from "./backstage.ts";
import { CodeBox } from "./programs/box.ts";
import { runtimeOf } from "./runtimes/index.ts";
import type { InPage } from "./runtimes/runtime.ts";
import { text } from "./text.ts";
import { Launch } from "./trips/launch.ts";
import { Traveller } from "./trips/traveller.ts";
import { text as watchText } from "./watch/text.ts";
import { Watcher } from "./watch/watcher.ts";

/** Longer counter-examples are tried first too, but are not worth a place in storage. */
const LONGEST_STORED_INPUT = 20_000;
const LONGEST_ERROR = 300;

/** The user's program and what was found about it. It outlives a visit to another mode. */
export class Checker {
  readonly box;
  readonly backstage = new Backstage();
  readonly watcher;
  readonly traveller;
  readonly launch;
  readonly isSearching = computed(
    () => this.backstage.activity.value !== undefined && !this.watcher.doing.value,
  );
  /** The drawing tools are out. */
  readonly isDrawing = signal(false);
  /** Does again what was last asked for, after a download has failed. */
  retry = () => {};
  readonly seed = signal(1);
  readonly effort = signal(100);
  readonly seconds = signal(3);
  /** The last report, with the code that it is about. */
  readonly #result = signal<{ report: CheckReport; code: string; isFromTrips: boolean }>();
  readonly report = computed(() => this.#result.value?.report);
  /** The program ran on the user's machine, so the browser is to blame for nothing. */
  readonly isFromTrips = computed(() => this.#result.value?.isFromTrips ?? false);
  /** The code has changed since the report was made, which puts the report out of date. */
  readonly changed = computed(() => {
    const result = this.#result.value;
    return result !== undefined && result.code !== this.box.code.value;
  });
  /** The error text of the last run of the present code that failed with one. */
  readonly errors = computed(() => {
    const [outcome, report] = [this.watcher.outcome.value, this.report.value];
    if (outcome)
      return outcome.code === this.box.code.value && outcome.report.hasFailed
        ? outcome.report.errors
        : undefined;
    // In a time-out it tells only where the program happened to be.
    const hasFailed = report?.verdict && report.verdict !== "timeout" && !this.isFromTrips.value;
    return hasFailed && !this.changed.value ? report.errors : undefined;
  });
  /** The last counter-example, which the next search tries first. */
  #earlier = recall("counterExample") ?? "";
  /** How many counter-examples have become drafts in this browser. Each has its number in its title. */
  #opened = 0;

  constructor(readonly app: App) {
    const { kind } = app.session.facts.peek();
    this.box = new CodeBox(isJudged(kind) ? kind : JUDGED_KINDS[0]);
    this.watcher = new Watcher(app, this.box, this.backstage);
    this.traveller = new Traveller(this.box.slot.peek().kind);
    this.launch = new Launch(this.box);
    this.box.code.subscribe(() => {
      this.backstage.reset();
      this.#followTrips();
    });
    this.box.slot.subscribe(() => {
      this.backstage.reset();
      this.#result.value = undefined;
      this.#followTrips();
    });
    this.report.subscribe((report) => {
      app.counterExample.value = report && this.#counterExampleIn(report);
    });
    addEventListener("beforeunload", (event) => {
      if (!this.box.store.isSaved.peek()) event.preventDefault();
    });
  }

  async search(inPage: InPage): Promise<void> {
    const { kind, language } = this.box.slot.peek();
    const [seed, effort] = [this.seed.peek(), this.effort.peek()];
    const program = inPage.prepare(this.#takeCode());
    this.retry = () => this.search(inPage);
    this.startOver();
    this.watcher.clear();
    const options = { kind, seed, effort, earlier: this.#earlier };
    const report = await this.backstage.search({
      options,
      language,
      program,
      seconds: this.seconds.peek(),
    });
    if (report) this.#present(report, false);
  }

  /** Takes what the program printed on the user's own machine. */
  markOutput(output: string): void {
    this.box.takeForRun();
    this.backstage.reset();
    this.watcher.clear();
    this.app.notice.value = undefined;
    const report = this.traveller.mark(output);
    if (report) this.#present(report, true);
  }

  nextTrip(): void {
    this.#keepResult(this.traveller.goOn(), true);
  }

  startOver(): void {
    this.traveller.startOver();
    this.#result.value = undefined;
  }

  /** Runs the program on the input on show, unless there is none or something is running. */
  runOnMap(): void {
    const { app, box } = this;
    const [{ kind, language }, shownKind] = [box.slot.peek(), app.session.facts.peek().kind];
    const { inPage } = runtimeOf(language);
    if (!inPage || box.isEmpty.peek() || this.isSearching.peek() || this.watcher.doing.peek())
      return;
    if (kind !== shownKind) {
      this.#offerMap(kind, shownKind);
      return;
    }
    this.retry = () => this.runOnMap();
    this.watcher.run(inPage, this.#takeCode(), this.seconds.peek());
  }

  /** Nothing goes on behind another mode. */
  leave(): void {
    this.watcher.stop();
    this.backstage.stop();
    this.watcher.viewing.peek()?.player.peek().pause();
  }

  /** Opens the input as a new draft, unless it is the one on show. */
  showMap({ text: input, kind, culprit }: Found): void {
    const { app } = this;
    if (app.session.editor.text() !== input) {
      batch(() => app.open(input, { kind, shown: culprit, keepsMode: true }) && this.#name());
    }
    app.showCase(culprit);
  }

  #present(report: CheckReport, isFromTrips: boolean): void {
    this.#keepResult(report, isFromTrips);
    if (!report.found) return;
    this.#earlier = report.found.text;
    remember("counterExample", this.#earlier.length > LONGEST_STORED_INPUT ? "" : this.#earlier);
    if (this.app.mode.peek() === "check") this.showMap(report.found);
  }

  #keepResult(report: CheckReport | undefined, isFromTrips: boolean): void {
    this.#result.value = report && { report, code: this.box.code.peek(), isFromTrips };
  }

  #followTrips(): void {
    const report = this.traveller.follow(this.box.slot.peek(), this.box.code.peek());
    if (report) this.#keepResult(report, true);
  }

  #takeCode(): string {
    // Editors on Windows put a byte-order mark first, and interpreters skip it in a file.
    return this.box.takeForRun().replace(/^\uFEFF/, "");
  }

  #offerMap(kind: JudgedKind, shownKind: Kind): void {
    const inBoth = (say: (t: typeof watchText.en, names: Record<Kind, string>) => string) => ({
      en: say(watchText.en, KIND_NAMES.en),
      ko: say(watchText.ko, KIND_NAMES.ko),
    });
    const run = () => this.app.open(tourText(kind), { kind, origin: "fresh", keepsMode: true });
    this.app.notice.value = {
      message: inBoth((t, names) => t.otherProblem(names[shownKind], names[kind])),
      actions: [{ label: inBoth((t, names) => t.openMap(names[kind])), run }],
    };
  }

  #counterExampleIn({ verdict, headline, errors, found }: CheckReport): CounterExample | undefined {
    if (!found) return undefined;
    const line = runtimeOf(this.box.slot.peek().language).inPage?.errorLineToShow(errors) ?? 0;
    const lines = verdict === "crash" ? errors.trimEnd().split("\n") : [];
    const error = lines[line] ?? lines.at(-1) ?? "";
    const { text: input, expected, output } = found;
    return { headline, error: error.slice(0, LONGEST_ERROR), input, expected, output };
  }

  #name(): void {
    const { app } = this;
    const [language, { kind, size }] = [app.settings.language.peek(), app.session.facts.peek()];
    this.#opened = Math.max(this.#opened, Number(recall("counterExamples")) || 0) + 1;
    remember("counterExamples", String(this.#opened));
    const map = `${KIND_NAMES[language][kind]} ${size.height}×${size.width}`;
    app.session.change((editor) => editor.setTitle(text[language].found(this.#opened, map)));
  }
}

const checkers = new WeakMap<App, Checker>();

export function checkerOf(app: App): Checker {
  const checker = checkers.get(app) ?? new Checker(app);
  checkers.set(app, checker);
  return checker;
}
