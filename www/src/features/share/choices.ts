import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { App } from "../../app/app.ts";
import type { CounterExample } from "../../app/counter-example.ts";
import { OWN_RUN, type OwnRun } from "../../app/own-run.ts";
import { isExploreLoaded } from "../../engine/explore.ts";
import type { LinkView } from "../../engine/index.ts";
import { type AlgorithmEntry, algorithmsFor, recordAlgorithm } from "../../engine/playback.ts";
import type { Form, Order } from "../../engine/tools.ts";
import { type Format, MEDIA, type Medium } from "./destinations.ts";
import type { Look } from "./look.ts";
import { reachOf } from "./reach.ts";
import { site } from "./site.ts";
import { timelineOf } from "./timeline.ts";

/** `found` is a counter-example. */
export type Subject = "compare" | "ask" | "found" | "solution" | "steps" | "panels" | "challenge";

/** What each medium can show. */
const SUBJECTS: Record<Medium, Subject[]> = {
  link: ["compare", "ask", "solution", "steps", "challenge"],
  still: ["compare", "ask", "found", "solution", "steps", "panels", "challenge"],
  gif: ["compare", "steps"],
  live: ["compare", "solution", "steps", "challenge"],
  text: ["found", "solution"],
};

/** What is shared. It starts as what the page shows, and carries over from one format to the next. */
export class Choices {
  readonly #builtIn: AlgorithmEntry[];
  readonly #ownRun: OwnRun | undefined;
  readonly reach = reachOf(location.hostname);
  readonly found: CounterExample | undefined;
  readonly format = signal<Format>("link");
  readonly wanted = signal<Subject>("solution");
  readonly showsSolution = signal(true);
  readonly #wantedAlgorithm = signal<number>();
  readonly step = signal(0);
  readonly from = signal(0);
  /** The last step if unset. */
  readonly to = signal<number>();
  readonly panels = signal<"sum" | "slices" | "strip">("sum");
  /** A step is pictured as its small maps, if it has any. */
  readonly showsSlices = signal(true);
  readonly loop = signal(false);
  readonly autoplay = signal(false);
  readonly #onShow: LinkView;

  readonly medium = computed(() => MEDIA[this.format.value]);

  /** The user's own run is among them only for a picture, since code never enters a link. */
  readonly algorithms = computed(() => {
    const isPicture = this.medium.value === "still" || this.medium.value === "gif";
    return isPicture && this.#ownRun ? [this.#ownRun.entry, ...this.#builtIn] : this.#builtIn;
  });

  /** By its code. In a comparison it is on the right. */
  readonly algorithm = computed(() => {
    const algorithms = this.algorithms.value;
    return (algorithms.find(({ code }) => code === this.#wantedAlgorithm.value) ?? algorithms[0])
      ?.code;
  });

  readonly isOwnRun = computed(() => this.algorithm.value === OWN_RUN);

  /** What there is to show of this puzzle, and the medium can show. */
  readonly subjects = computed(() => {
    const plays = this.algorithms.value.length > 0;
    const { compared, asked } = this.#onShow;
    const isMissing: Partial<Record<Subject, boolean>> = {
      compare: compared === undefined,
      ask: !asked,
      found: !this.found,
      steps: !plays,
      panels: !plays,
    };
    return SUBJECTS[this.medium.value].filter((it) => !isMissing[it]);
  });

  /** The one wanted, or else the nearest that the medium can show. */
  readonly subject = computed(() => {
    const [wanted, subjects] = [this.wanted.value, this.subjects.value];
    const nearest: Subject[] = [wanted, wanted === "panels" ? "steps" : "solution", "steps"];
    return nearest.find((it) => subjects.includes(it)) ?? "solution";
  });

  /** The subject cannot be shown until the wasm that records has come. */
  readonly awaitsTapes = computed(
    () =>
      !isExploreLoaded.value &&
      !this.isOwnRun.value &&
      ["compare", "steps", "panels"].includes(this.subject.value),
  );

  readonly timeline = computed(() => {
    if (this.#ownRun && this.isOwnRun.value) return timelineOf([this.#ownRun.playback()]);
    const compared = this.subject.value === "compare" ? this.#onShow.compared : undefined;
    const codes = [this.algorithm.value, compared].filter((code) => code !== undefined);
    return timelineOf(
      isExploreLoaded.value ? codes.map((code) => recordAlgorithm(this.app.session, code)) : [],
    );
  });

  readonly hasSlices = computed(() =>
    this.algorithms.value.some(({ code, sliced }) => sliced && code === this.algorithm.value),
  );

  /** What the panels are of. */
  readonly panelSort = computed(() => {
    if (this.panels.value === "strip") return "strip";
    return this.hasSlices.value ? "slices" : this.timeline.value.hasChapters ? "sum" : "strip";
  });

  /** `from` waits above a lower `to`, which may be a number that is still being typed. */
  readonly range = computed(() => {
    const { last } = this.timeline.value;
    const to = Math.min(this.to.value ?? last, last);
    const from = Math.min(this.from.value, to);
    return { from, to, isWhole: from === 0 && to === last };
  });

  readonly view: ReadonlySignal<LinkView> = computed(() => ({
    ...this.#viewOf(this.subject.value),
    zeroBased: this.app.settings.voice.value.zeroBased,
  }));

  /** The link under a picture of the user's own run leads to the map alone. */
  readonly code = computed(() => {
    const view = this.view.value;
    return this.app.session.editor.link(
      view.algorithm === OWN_RUN ? { zeroBased: view.zeroBased } : view,
    );
  });
  readonly link = computed(() => `${site}#${this.code.value}`);

  /** For a PNG or an SVG. */
  readonly still: ReadonlySignal<Order> = computed(() => ({
    view: this.view.value,
    form: this.#form(),
    style: this.isOwnRun.value
      ? { ...this.look.style.value, code: this.look.choices.ownLines.value }
      : this.look.style.value,
  }));

  constructor(
    readonly app: App,
    readonly look: Look,
  ) {
    const { editor } = app.session;
    const view = app.view.peek();
    this.#builtIn = algorithmsFor(editor);
    this.#ownRun = app.mode.peek() === "check" ? app.ownRun.peek() : undefined;
    const known = (wanted?: number) => this.#builtIn.find(({ code }) => code === wanted)?.code;
    const [algorithm, found] = [known(view.algorithm), app.counterExample.peek()];
    const asked = view.asked && app.board.contains(view.asked) ? view.asked : undefined;
    this.#onShow = { compared: known(view.compared), asked };
    this.found = found && editor.text() === found.input ? found : undefined;
    const candidates: [Subject, unknown][] = [
      ["challenge", view.challenge],
      ["steps", this.#ownRun],
      ["found", this.found && app.mode.peek() === "check"],
      ["ask", asked],
      ["compare", this.#onShow.compared !== undefined],
      ["steps", algorithm !== undefined],
    ];
    this.wanted.value = candidates.find(([, isShown]) => isShown)?.[0] ?? "solution";
    this.showsSolution.value = !view.bare;
    this.#wantedAlgorithm.value = algorithm;
    this.step.value = this.#ownRun?.step() ?? view.step ?? 0;
  }

  get hasPlayback(): boolean {
    return this.hasOwnRun || this.#builtIn.length > 0;
  }

  /** Whether Share was opened on a run of the user's own program. */
  get hasOwnRun(): boolean {
    return this.#ownRun !== undefined;
  }

  /** The steps of a strip, in order. With none it has the main events. */
  get strip(): number[] {
    return this.look.choices.strips.value[this.#run] ?? [];
  }

  set strip(steps: number[]) {
    const { strips } = this.look.choices;
    strips.value = { ...strips.peek(), [this.#run]: steps };
  }

  get #run(): string {
    return `${this.app.session.revision.peek()} ${this.algorithm.value}`;
  }

  /** Another algorithm has other steps. */
  chooseAlgorithm(code: number): void {
    batch(() => {
      this.#wantedAlgorithm.value = code;
      this.step.value = Math.min(this.step.peek(), this.timeline.peek().last);
      [this.from.value, this.to.value] = [0, undefined];
    });
  }

  #viewOf(subject: Subject): LinkView {
    const algorithm = this.algorithm.value;
    switch (subject) {
      case "compare":
        return { algorithm, compared: this.#onShow.compared, step: this.#firstStep() };
      case "steps":
        return { algorithm, step: this.#firstStep() || undefined };
      case "panels":
        return {
          algorithm,
          step: this.panelSort.value === "slices" ? this.timeline.value.last : undefined,
        };
      case "ask":
        return { asked: this.#onShow.asked };
      default:
        return {
          challenge: subject === "challenge",
          bare: subject === "solution" && !this.showsSolution.value,
        };
    }
  }

  /** What plays a range opens at its start. */
  #firstStep(): number {
    const [medium, { from, isWhole }] = [this.medium.value, this.range.value];
    const playsRange = medium === "gif" || (medium === "live" && (!isWhole || this.autoplay.value));
    return playsRange ? from : Math.min(this.step.value, this.timeline.value.last);
  }

  #form(): Form {
    const subject = this.subject.value;
    if (subject === "found" && this.found) {
      const { headline: verdict, error } = this.found;
      const headline = verdict[this.app.settings.language.value] + (error && `: ${error}`);
      return { counterExample: { ...this.found, headline } };
    }
    if (subject === "steps" && this.hasSlices.value && this.showsSlices.value) return "slices";
    if (subject !== "panels") return "still";
    const sort = this.panelSort.value;
    return sort === "sum" ? "chapters" : sort === "slices" ? sort : { strip: this.strip };
  }
}
