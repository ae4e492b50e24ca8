import { batch, signal } from "@preact/signals";
import type { Playback, RunFacts, StepFrame } from "#playback";
import type { Board, Voice } from "../../engine/index.ts";
import type { Settings } from "../../ui/settings.ts";

/** In steps a second. */
export const SPEEDS = [1, 2, 5, 15, 60, 300, 2000, 20_000, 200_000];
const SLOWEST_DEFAULT = 5;
/** The default speed is the slowest that gets through in this time. */
const PATIENCE_SECONDS = 90;
/** A loop rests on its last step, so that the result can be seen. */
const LOOP_REST_MS = 2000;
/** With reduced motion the picture changes no more often than this, by more steps at a time. */
const CALM_FRAME_MS = 1000;
/** A longer gap between frames means that the tab was hidden, and is not made up for. */
const LONGEST_FRAME_MS = 250;

export interface PlayerOptions {
  /** The range of steps; all of them by default. */
  from?: number;
  to?: number;
  /** Where to stand at first; the start of the range by default. */
  step?: number;
  loop?: boolean;
}

/** One tape, as it looks at its player's step. */
export class Run {
  readonly facts: RunFacts;

  constructor(
    readonly playback: Playback,
    readonly player: Player,
  ) {
    this.facts = playback.facts();
  }

  frame(voice: Voice): StepFrame {
    return this.playback.frame(this.player.step.value, !this.player.walksRing.value, voice);
  }

  /** For `BoardView`. */
  readonly show = (board: Board): void => this.playback.showOn(board, this.player.step.value);
}

/** Winds one or more tapes in step. A shorter one waits at its end. It frees them. */
export class Player {
  readonly runs: [Run, ...Run[]];
  readonly first: number;
  readonly last: number;
  readonly step = signal(0);
  readonly isPlaying = signal(false);
  readonly speed = signal(SLOWEST_DEFAULT);
  /** Takes each step around the outside, and does not pass over them as one. */
  readonly walksRing = signal(false);
  readonly #loops: boolean;
  #isSeen = true;
  #request = 0;

  constructor(
    [main, ...others]: [Playback, ...Playback[]],
    private readonly settings: Settings,
    { from = 0, to = Infinity, step = 0, loop = false }: PlayerOptions = {},
  ) {
    this.runs = [new Run(main, this), ...others.map((other) => new Run(other, this))];
    this.last = clamp(to, 0, Math.max(...this.runs.map((run) => run.facts.last)));
    this.first = clamp(from, 0, this.last);
    this.#loops = loop;
    this.#goTo(step);
    // Whoever chose a range that holds nothing else has asked for those steps.
    this.walksRing.value = this.#moved(this.first, 1) >= this.last;
    const needed = Math.max(SLOWEST_DEFAULT, (this.last - this.first) / PATIENCE_SECONDS);
    this.speed.value = SPEEDS.find((speed) => speed >= needed) ?? SLOWEST_DEFAULT;
  }

  /** Pauses at a step, or at the nearest one in the range. */
  seek(step: number): void {
    batch(() => {
      this.pause();
      this.#goTo(step);
    });
  }

  stepBy(steps: number): void {
    this.seek(this.#moved(this.step.peek(), steps));
  }

  nextEvent(): void {
    const step = this.step.peek();
    const running = this.runs.filter((run) => run.facts.last > step);
    this.seek(Math.min(...running.map((run) => run.playback.eventAfter(step))));
  }

  previousEvent(): void {
    this.seek(Math.max(...this.runs.map((run) => run.playback.eventBefore(this.step.peek()))));
  }

  /** Plays on, or again from the start if at the end. */
  play(): void {
    this.pause();
    if (this.step.peek() === this.last) this.#goTo(this.first);
    this.isPlaying.value = true;
    if (this.#isSeen) this.#run();
  }

  /** While it is out of sight it rests, and goes on from there once it is seen again. */
  setSeen(isSeen: boolean): void {
    this.#isSeen = isSeen;
    cancelAnimationFrame(this.#request);
    if (isSeen && this.isPlaying.peek()) this.#run();
  }

  /** Plays without being asked to, unless the reader prefers reduced motion. */
  autoplay(): void {
    if (!this.settings.reducedMotion.peek()) this.play();
  }

  pause(): void {
    cancelAnimationFrame(this.#request);
    this.isPlaying.value = false;
  }

  toggle(): void {
    if (this.isPlaying.peek()) this.pause();
    else this.play();
  }

  free(): void {
    cancelAnimationFrame(this.#request);
    for (const run of this.runs) run.playback.free();
  }

  #run(): void {
    let before = performance.now();
    let waitedMs = 0;
    const tick = (now: number) => {
      this.#request = requestAnimationFrame(tick);
      waitedMs = this.#advance(waitedMs + Math.max(0, Math.min(now - before, LONGEST_FRAME_MS)));
      before = now;
    };
    this.#request = requestAnimationFrame(tick);
  }

  #goTo(step: number): void {
    this.step.value = clamp(step, this.first, this.last);
  }

  /** Where so many moves lead. Of two runs, neither has a step of its own passed over. */
  #moved(from: number, moves: number): number {
    if (this.walksRing.peek() || moves === 0) return from + moves;
    const running = this.runs.filter((run) => moves < 0 || run.facts.last > from);
    const stops = running.map((run) => run.playback.passOverRoutine(from, moves));
    return moves < 0 ? Math.max(...stops) : Math.min(...stops);
  }

  /** Takes the steps that are due after `waitedMs`, and returns the time left over. */
  #advance(waitedMs: number): number {
    if (this.step.peek() === this.last && this.#loops) {
      if (waitedMs < LOOP_REST_MS) return waitedMs;
      this.#goTo(this.first);
      return 0;
    }
    if (waitedMs < (this.settings.reducedMotion.peek() ? CALM_FRAME_MS : 0)) return waitedMs;
    const stepMs = 1000 / this.speed.peek();
    const steps = Math.floor(waitedMs / stepMs);
    this.#goTo(this.#moved(this.step.peek(), steps));
    if (this.step.peek() === this.last && !this.#loops) this.pause();
    return waitedMs - steps * stepMs;
  }
}

function clamp(step: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, Math.floor(step) || 0));
}
