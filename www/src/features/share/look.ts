import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { App } from "../../app/app.ts";
import { LIMITS } from "../../engine/tables.ts";
import type { PictureStyle } from "../../engine/tools.ts";
import type { ThemeChoice } from "../../ui/settings.ts";

/** How much longer than usual each frame of a GIF lasts. */
export const PACES = { slow: 1.6, normal: 1, fast: 0.55 };

/** How pictures and live figures look. It lasts until another puzzle is shared. */
export class Look {
  readonly choices = {
    caption: signal(""),
    sentence: signal(true),
    legend: signal(true),
    coordinates: signal(true),
    wires: signal(true),
    notes: signal(true),
    queue: signal(false),
    keys: signal(false),
    code: signal(false),
    /** Apart from `code`, so that asking for pseudocode never publishes the user's program. */
    ownLines: signal(false),
    column: signal<"wide" | "narrow">("wide"),
    pace: signal<keyof typeof PACES>("normal"),
    pictureTheme: signal<ThemeChoice>("light"),
    figureTheme: signal<ThemeChoice>("auto"),
    /** A live figure tells each cell as it is pointed at, so it does without one at first. */
    figureLegend: signal(false),
    /** The steps that were picked for strips, by the state of the puzzle and the algorithm. */
    strips: signal<Record<string, number[]>>({}),
  };
  readonly style: ReadonlySignal<PictureStyle>;
  readonly #puzzle: string;
  readonly #defaults: unknown[];

  /** Follows the page's title and theme, but for what was changed in an `earlier` look at this puzzle. */
  constructor({ session, settings, draft }: App, earlier?: Look) {
    const { title, switches, shown } = session.facts.peek();
    const { choices } = this;
    choices.caption.value = title;
    choices.wires.value = switches <= LIMITS.clearWires;
    choices.pictureTheme.value = settings.dark.peek() ? "dark" : "light";
    this.#puzzle = `${draft.peek().key} ${shown}`;
    this.#defaults = this.#all.map((choice) => choice.peek());
    if (earlier && earlier.#puzzle === this.#puzzle) this.#keepChangesOf(earlier);
    if (switches > LIMITS.mostWires) choices.wires.value = false;
    this.style = styleOf(choices, settings);
  }

  get #all(): Signal<unknown>[] {
    return Object.values(this.choices);
  }

  #keepChangesOf(earlier: Look): void {
    for (const [index, choice] of this.#all.entries()) {
      const chosen = earlier.#all[index]?.peek();
      if (chosen !== earlier.#defaults[index]) choice.value = chosen;
    }
  }
}

function styleOf(
  choices: Look["choices"],
  settings: App["settings"],
): ReadonlySignal<PictureStyle> {
  return computed(() => ({
    dark: choices.pictureTheme.value === "dark",
    narrow: choices.column.value === "narrow",
    voice: settings.voice.value,
    coordinates: choices.coordinates.value,
    legend: choices.legend.value,
    wires: choices.wires.value,
    notes: choices.notes.value,
    sentence: choices.sentence.value,
    queue: choices.queue.value,
    keys: choices.keys.value,
    code: choices.code.value,
    caption: choices.caption.value,
  }));
}
