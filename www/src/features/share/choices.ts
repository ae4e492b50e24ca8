import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { App } from "../../app/app.ts";
import { NO_VIEW } from "../../app/draft.ts";
import type { AlgorithmEntry, View } from "../../engine/index.ts";
import { LIMITS } from "../../engine/tables.ts";
import type { PictureStyle } from "../../engine/tools.ts";
import type { ThemeChoice } from "../../ui/settings.ts";
import { reachOf } from "./reach.ts";
import { site } from "./site.ts";
import type { LiveFigure } from "./snippets.ts";

export type Subject = "solution" | "steps" | "challenge";

/** What the user has chosen in the dialog. It carries over from one format to the next. */
export class Choices {
  readonly algorithms: AlgorithmEntry[];
  readonly reach = reachOf(location.hostname);
  readonly subject = signal<Subject>("solution");
  /** By its code. */
  readonly algorithm = signal(0);
  readonly step = signal(0);
  readonly from = signal(0);
  /** The last step if unset. */
  readonly to = signal<number>();
  readonly caption = signal("");
  readonly sentence = signal(true);
  readonly legend = signal(true);
  readonly coordinates = signal(true);
  readonly wires = signal(true);
  readonly pictureTheme = signal<ThemeChoice>("light");
  readonly figureTheme = signal<ThemeChoice>("auto");
  readonly loop = signal(false);
  readonly autoplay = signal(false);
  readonly #puzzle: string;
  readonly #defaults: unknown[];

  readonly lastStep = computed(() => {
    const playback = this.app.session.editor.playback(this.algorithm.value);
    const { last } = playback.facts();
    playback.free();
    return last;
  });

  /** `from` waits above a lower `to`, which may be a number that is still being typed. */
  readonly firstStep = computed(() => Math.min(this.from.value, this.to.value ?? Infinity));

  readonly link = computed(() => `${site}#${this.app.session.editor.link(this.view.value)}`);

  readonly view: ReadonlySignal<View> = computed(() => {
    if (this.subject.value !== "steps") {
      return { ...NO_VIEW, challenge: this.subject.value === "challenge" };
    }
    return { ...NO_VIEW, algorithm: this.algorithm.value, step: this.step.value || undefined };
  });

  readonly style: ReadonlySignal<PictureStyle> = computed(() => ({
    dark: this.pictureTheme.value === "dark",
    voice: this.app.settings.voice.value,
    coordinates: this.coordinates.value,
    legend: this.legend.value,
    wires: this.wires.value,
    sentence: this.sentence.value,
    caption: this.caption.value,
  }));

  readonly figure: ReadonlySignal<LiveFigure> = computed(() => {
    const { session, settings } = this.app;
    const { title, size, held, switches } = session.facts.value;
    const [theme, view] = [this.figureTheme.value, this.view.value];
    const playback = this.subject.value === "steps" && {
      from: this.firstStep.value || undefined,
      to: this.to.value,
      loop: this.loop.value,
      autoplay: this.autoplay.value,
    };
    const options = {
      lang: settings.language.value,
      theme: theme === "auto" ? undefined : theme,
      ...playback,
    };
    const code = session.editor.link(this.autoplay.value ? { ...view, step: undefined } : view);
    const hasPlayback = this.algorithms.length > 0 && !view.challenge;
    const hasNote = held !== "" || (this.subject.value === "challenge" && switches > 0);
    return { site, code, title, size, hasPlayback, hasNote, options };
  });

  /** Starts from what the page shows, in the look that was `earlier` chosen for this puzzle. */
  constructor(
    readonly app: App,
    earlier?: Choices,
  ) {
    const { algorithm, step = 0, challenge } = app.view.peek();
    this.algorithms = app.session.editor.algorithms();
    const shown = this.algorithms.find(({ code }) => code === algorithm);
    const isChallenge = challenge || app.mode.peek() === "play";
    this.subject.value = isChallenge ? "challenge" : shown ? "steps" : "solution";
    this.algorithm.value = (shown ?? this.algorithms[0])?.code ?? 0;
    this.step.value = step;
    const facts = app.session.facts.peek();
    this.caption.value = facts.title;
    this.wires.value = facts.switches <= LIMITS.clearWires;
    this.pictureTheme.value = app.settings.dark.peek() ? "dark" : "light";

    this.#puzzle = `${app.draft.peek().key} ${facts.shown}`;
    this.#defaults = this.#look.map((choice) => choice.peek());
    if (earlier && earlier.#puzzle === this.#puzzle) this.#keepLookOf(earlier);
    if (facts.switches > LIMITS.mostWires) this.wires.value = false;
  }

  /** For naming files. */
  get name(): string {
    const { title, kind } = this.app.session.facts.peek();
    return title || kind;
  }

  /** Another algorithm has other steps. */
  chooseAlgorithm(code: number): void {
    this.algorithm.value = code;
    this.step.value = Math.min(this.step.peek(), this.lastStep.peek());
    this.from.value = 0;
    this.to.value = undefined;
  }

  get #look(): Signal<unknown>[] {
    const { caption, sentence, legend, coordinates, wires, pictureTheme, figureTheme } = this;
    return [caption, sentence, legend, coordinates, wires, pictureTheme, figureTheme];
  }

  /** What was left alone goes on following the page's title and theme. */
  #keepLookOf(earlier: Choices): void {
    for (const [index, choice] of this.#look.entries()) {
      const chosen = earlier.#look[index]?.peek();
      if (chosen !== earlier.#defaults[index]) choice.value = chosen;
    }
  }
}
