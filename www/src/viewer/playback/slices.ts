import { computed, signal } from "@preact/signals";
import type { Board, Phrase } from "../../engine/index.ts";
import type { Settings } from "../../ui/settings.ts";
import type { Run } from "./player.ts";

/** A search changes slice at nearly every step. While it plays, the main map stays at least this long. */
const STAY_MS = 700;
/** Up to this many steps a second, the eye can follow every change. */
const FOLLOWABLE_SPEED = 5;

/** The slices of a run, such as one for each set of keys, and which of them the main map shows. */
export class Slices {
  readonly pinned = signal<number>();
  readonly frame = computed(() =>
    this.run.playback.sliceFrame(this.run.player.step.value, this.settings.voice.value),
  );
  #stay: { on?: number; since: number } = { since: -Infinity };

  /** The one being worked on, or in fast play one that lately was. */
  readonly current = computed(() => {
    const [{ current }, { isPlaying, speed }] = [this.frame.value, this.run.player];
    const isFast = isPlaying.value && speed.value > FOLLOWABLE_SPEED && current !== undefined;
    const now = performance.now();
    if (!isFast || now - this.#stay.since >= STAY_MS) this.#stay = { on: current, since: now };
    return this.#stay.on ?? current;
  });

  readonly onMainMap = computed(() => this.pinned.value ?? this.current.value);

  constructor(
    readonly run: Run,
    readonly names: Phrase[],
    readonly settings: Settings,
  ) {}

  /** For `BoardView`. */
  readonly show = (board: Board): void =>
    this.run.playback.showOn(board, this.run.player.step.value, this.onMainMap.value);

  togglePin(index: number): void {
    this.pinned.value = this.pinned.peek() === index ? undefined : index;
  }
}

/** Nothing for a run that has none. */
export function slicesOf(run: Run, settings: Settings): Slices | undefined {
  const names = run.playback.sliceNames();
  return names.length > 0 ? new Slices(run, names, settings) : undefined;
}
