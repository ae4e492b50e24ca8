import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { CaseEdit, LinkView, Phrase, Pos, Reading } from "../../engine/index.ts";
import { BoardState } from "../../viewer/board-state.ts";
import type { Gestures } from "../../viewer/gestures.ts";
import { brushOf, type Ink, paletteOf } from "../../viewer/inks.ts";
import { Session } from "../../viewer/session.ts";

/** One figure's puzzle, and what its reader has done to it. Nothing is stored. */
export class FigureState implements Gestures {
  readonly session: Session;
  readonly board: BoardState;
  /** For the right side of a comparison. */
  readonly otherBoard: BoardState;
  readonly view: LinkView;
  readonly isAnswerHidden = signal(false);
  readonly isEditing = signal(false);
  readonly isEdited: ReadonlySignal<boolean>;
  readonly ink = signal<Ink | "eraser">("eraser");
  readonly letter = signal("a");
  readonly refusal = signal<Phrase>();

  /** It takes `reading`. `read` gives another like it. */
  constructor(
    reading: Reading,
    private readonly read: () => Reading,
  ) {
    // A figure explains no cell, so it passes none on.
    this.view = { ...reading.view(), asked: undefined };
    this.session = new Session(reading);
    [this.board, this.otherBoard] = [new BoardState(this.session), new BoardState(this.session)];
    this.isAnswerHidden.value = Boolean(this.view.challenge || this.view.bare);
    this.isEdited = computed(() => this.session.facts.value.canUndo);
    this.ink.value = paletteOf(this.session.facts.peek().kind)[0];
  }

  /** Puts an algorithm, by its name, in place of the link's. Tells whether it runs on this map. */
  chooseAlgorithm(side: "algorithm" | "compared", wanted: string): boolean {
    const found = this.session.editor.algorithms().find(({ name }) => name === wanted);
    if (found && found.code !== this.view[side]) {
      Object.assign(this.view, { [side]: found.code, step: undefined });
    }
    return found !== undefined;
  }

  /** Only taps edit, so that a finger that moves still scrolls the post. */
  tap(pos: Pos): void {
    if (!this.isEditing.peek()) return;
    const [ink, from] = [this.ink.peek(), this.board.anchor.peek()];
    this.board.anchor.value = ink === "switch" && !from ? pos : undefined;
    if (ink !== "switch") {
      const { kind } = this.session.facts.peek();
      const brush = ink === "eraser" ? "erase" : brushOf(kind, ink, this.letter.peek());
      this.#apply({ paint: [brush, "line", pos, pos] });
    } else if (from) {
      this.#apply({ addSwitch: [from, pos] });
    }
  }

  chooseInk(ink: Ink | "eraser"): void {
    this.ink.value = ink;
    this.#settle();
  }

  toggleEditing(): void {
    this.isEditing.value = !this.isEditing.peek();
    this.#settle();
  }

  /** Back to the puzzle as it was published. */
  reset(): void {
    this.session.restart(this.read());
    this.#settle();
  }

  free(): void {
    this.session.free();
    this.board.free();
    this.otherBoard.free();
  }

  #apply(edit: CaseEdit): void {
    this.refusal.value = this.session.change((editor) => editor.apply({ case: edit }))?.cause;
  }

  #settle(): void {
    this.board.anchor.value = undefined;
    this.refusal.value = undefined;
  }
}
