import { batch, computed, effect, signal } from "@preact/signals";
import type { App } from "../../../app/app.ts";
import type { Pos } from "../../../engine/index.ts";
import {
  type Habits,
  loadWatch,
  type PrintedGrids,
  type RunReport,
  Trial,
} from "../../../engine/watch.ts";
import type { Backstage } from "../backstage.ts";
import type { CodeBox } from "../programs/box.ts";
import { runtimeOf } from "../runtimes/index.ts";
import type { InPage } from "../runtimes/runtime.ts";
import { type RunOne, Stopped, Tryout } from "./tryout.ts";
import { freeSoon, Viewing } from "./viewing.ts";

/** What a run was of. */
interface Subject {
  code: string;
  /** Names the state of the map. */
  map: string;
}

/** The plain run. */
export interface Outcome extends Subject {
  report: RunReport;
  milliseconds: number;
  grids: PrintedGrids;
  /** Where a printed grid shows the cause of a wrong answer, in a language that has no recorder. */
  finding: { grid: number; at: Pos } | undefined;
  /** How far its recording has got. One is `unavailable` in a language that has no recorder. */
  recording: "awaited" | "made" | "stopped" | "impossible" | "unavailable" | "needless";
}

type Watched = Subject & { viewing: Viewing };

function findingIn(grids: PrintedGrids): Outcome["finding"] {
  const grid = grids.foremost();
  if (grid === undefined) return undefined;
  const at = grids.difference(grid);
  return at && { grid, at };
}

/** Runs the user's program on the input on show, and keeps what came of it. */
export class Watcher {
  /** Set from the press of the button to the end of the recording. */
  readonly doing = signal<"running" | "recording">();
  readonly outcome = signal<Outcome>();
  /** The last recording. It stays while the next is made, so that nothing on the page jumps. */
  readonly #watched = signal<Watched>();
  readonly viewing = computed(() => this.#watched.value?.viewing);
  /** The printed grid that is on the map in place of the recording. */
  readonly grid = signal<number>();

  readonly #map = computed(() => {
    this.app.session.changes.value;
    return `${this.app.draft.value.key} ${this.app.session.editor.revision()}`;
  });
  /** What the user has changed since the outcome, which puts it out of date. */
  readonly changed = computed(() => this.#changeSince(this.outcome.value));
  /** Likewise for the recording. One of other code can still be played, and one of another map cannot. */
  readonly changedSinceRecording = computed(() => this.#changeSince(this.#watched.value));

  /** They hold for as long as the code does, so a run on another map needs no second probe. */
  #habits: { program: string; habits: Habits } | undefined;
  #stopping = new AbortController();

  constructor(
    private readonly app: App,
    private readonly box: CodeBox,
    private readonly backstage: Backstage,
  ) {
    box.slot.subscribe(() => this.clear());
    box.code.subscribe(() => this.stop());
    app.draft.subscribe(() => this.clear());
    effect(() => {
      const isOnShow = this.changedSinceRecording.value !== "map";
      if (!isOnShow) this.viewing.peek()?.player.peek().pause();
      app.ownRun.value = isOnShow ? this.viewing.value?.forShare() : undefined;
    });
  }

  async run(inPage: InPage, code: string, seconds: number): Promise<void> {
    const stopping = new AbortController();
    this.#stopping = stopping;
    this.viewing.peek()?.player.peek().pause();
    this.backstage.reset();
    this.doing.value = "running";
    try {
      await loadWatch().catch((error: unknown) => {
        this.backstage.trouble.value = { type: "unavailable", cause: "" };
        throw new Stopped("", { cause: error });
      });
      await this.#try(inPage, code, seconds, stopping.signal);
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
    } finally {
      if (!stopping.signal.aborted) this.#end();
    }
  }

  /** A result that has come is kept. */
  stop(): void {
    if (!this.doing.peek()) return;
    this.#stopping.abort();
    this.backstage.reset();
    this.#end();
  }

  /** Takes the run off the page. */
  clear(): void {
    batch(() => {
      this.stop();
      this.#show(undefined);
      this.#watch(undefined);
    });
  }

  async #try(inPage: InPage, code: string, seconds: number, stop: AbortSignal): Promise<void> {
    if (stop.aborted) return;
    const { kind, language } = this.box.slot.peek();
    const [program, outputLimit] = [inPage.prepare(code), Trial.limits().output];
    const runOne: RunOne = async (input, limits) => {
      const ran = await this.backstage.run(language, { program, input, outputLimit, ...limits });
      return stop.aborted ? undefined : ran;
    };
    const subject = { code: this.box.code.peek(), map: this.#map.peek() };
    const trial = new Trial(this.app.session.editor.draft());
    try {
      const tryout = new Tryout(trial, runOne);
      const plain = await tryout.plain(seconds);
      const [report, { milliseconds }] = [trial.report(plain), plain];
      // On a small map the lines of a traceback would pass for a grid.
      const [errors = ""] = plain.errors.split(inPage.crashReport);
      const grids = trial.grids({ ...plain, errors });
      const finding = !inPage.canRecord && report.isGridTelling ? findingIn(grids) : undefined;
      this.#show({ ...subject, report, milliseconds, grids, finding, recording: "awaited" });
      if (!report.hasStarted || !inPage.canRecord) {
        this.#settle(report.hasStarted ? "unavailable" : "needless");
        // With no recording, what it printed is all that there is to put on the map.
        this.grid.value = grids.foremost();
        return;
      }
      this.doing.value = "recording";
      const habits = await this.#habitsOf(`${kind} ${language} ${code}`, tryout);
      const watch = await tryout.watch(
        plain,
        habits,
        `main.${runtimeOf(language).fileEndings[0]}`,
        code,
      );
      this.#settle(
        watch ? "made" : "impossible",
        watch && { ...subject, viewing: new Viewing(watch, this.app, code.split("\n")) },
      );
    } finally {
      trial.free();
    }
  }

  async #habitsOf(program: string, tryout: Tryout): Promise<Habits> {
    if (this.#habits?.program !== program) {
      const habits = await tryout.habits();
      this.#habits?.habits.free();
      this.#habits = { program, habits };
    }
    return this.#habits.habits;
  }

  #changeSince(subject: Subject | undefined): keyof Subject | undefined {
    if (!subject) return undefined;
    if (subject.map !== this.#map.value) return "map";
    return subject.code === this.box.code.value ? undefined : "code";
  }

  #end(): void {
    batch(() => {
      if (this.outcome.peek()?.recording === "awaited") this.#settle("stopped");
      this.doing.value = undefined;
    });
  }

  #show(outcome: Outcome | undefined): void {
    freeSoon(this.outcome.peek()?.grids);
    batch(() => {
      this.outcome.value = outcome;
      this.grid.value = undefined;
    });
  }

  #settle(recording: Outcome["recording"], watched?: Watched): void {
    const outcome = this.outcome.peek();
    batch(() => {
      this.outcome.value = outcome && { ...outcome, recording };
      this.#watch(watched);
    });
  }

  #watch(watched: Watched | undefined): void {
    this.viewing.peek()?.player.peek().pause();
    freeSoon(this.viewing.peek());
    this.#watched.value = watched;
  }
}
