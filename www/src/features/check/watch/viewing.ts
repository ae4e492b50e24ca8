import { batch, computed, type Signal, signal } from "@preact/signals";
import type { App } from "../../../app/app.ts";
import { OWN_RUN, type OwnRun } from "../../../app/own-run.ts";
import type { Pos } from "../../../engine/index.ts";
import { onBoard } from "../../../engine/on-board.ts";
import type { TableChoice, Watch, WatchFacts } from "../../../engine/watch.ts";
import { Player, type PlayerOptions } from "../../../viewer/playback/player.ts";
import { slicesOf } from "../../../viewer/playback/slices.ts";

/** A watched run, and how it is being looked at. It frees the watch. */
export class Viewing {
  readonly facts: Signal<WatchFacts>;
  readonly player: Signal<Player>;
  readonly slices = computed(() => slicesOf(this.player.value.runs[0], this.app.settings));
  readonly line = computed(() => this.watch.line(this.player.value.step.value));
  /** The cell whose writes are listed. */
  readonly cell = signal<Pos>();
  /** The player goes round one turn of an endless loop. */
  readonly isLooping = signal(false);

  constructor(
    readonly watch: Watch,
    private readonly app: App,
    /** Of the code that ran. */
    readonly lines: string[],
  ) {
    this.facts = signal(watch.facts());
    // With nothing to point at, the full table says the most.
    this.player = signal(this.#newPlayer({ step: this.facts.peek().step ?? Infinity }));
  }

  choose(table: TableChoice): void {
    this.watch.choose(table);
    batch(() => {
      this.facts.value = this.watch.facts();
      this.#replacePlayer({ step: this.player.peek().step.peek() });
    });
  }

  /** Leaves any loop and any pinned slice, which would hide the step. */
  goTo(step: number): void {
    if (this.isLooping.peek()) this.#replacePlayer({});
    const slices = this.slices.peek();
    if (slices) slices.pinned.value = undefined;
    this.player.peek().seek(step);
  }

  toggleLoop(): void {
    const { repeats } = this.facts.peek();
    if (!repeats) return;
    const [from, to] = repeats;
    const loop = !this.isLooping.peek();
    this.#replacePlayer(loop ? { from, to, loop } : { step: from });
    if (loop) this.player.peek().play();
  }

  forShare(): OwnRun {
    const { title } = this.player.peek().runs[0].facts;
    const sliced = this.slices.value !== undefined;
    return {
      entry: { code: OWN_RUN, name: "my-code", title, wrong: false, sliced },
      step: () => this.player.peek().step.peek(),
      playback: () => this.#playback(),
      picture: (order) => this.watch.picture(this.app.session.editor.caseDraft(), order),
    };
  }

  free(): void {
    this.player.peek().free();
    this.watch.free();
  }

  #playback() {
    return onBoard(this.watch.playback(), this.app.session);
  }

  #newPlayer(options: PlayerOptions): Player {
    return new Player([this.#playback()], this.app.settings, options);
  }

  #replacePlayer(options: PlayerOptions): void {
    freeSoon(this.player.peek());
    this.player.peek().pause();
    batch(() => {
      this.player.value = this.#newPlayer(options);
      this.isLooping.value = options.loop ?? false;
    });
  }
}

/** Once the page has been rendered without it, and a frame that was asked for has been painted. */
export function freeSoon(handle: { free(): void } | undefined): void {
  requestAnimationFrame(() => setTimeout(() => handle?.free()));
}
