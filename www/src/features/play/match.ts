import { batch, signal } from "@preact/signals";
import { type Direction, Game, type GameStatus } from "../../engine/explore.ts";
import type { Board, Pos, Voice } from "../../engine/index.ts";
import type { BoardState } from "../../viewer/board-state.ts";
import type { Gestures } from "../../viewer/gestures.ts";
import type { Session } from "../../viewer/session.ts";

const WAYS: Record<string, Direction | undefined> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
};

/** A game on the case on show, with signals that tell when it has changed. */
export class Match implements Gestures {
  /** The player has asked how the score stands against the best. */
  readonly isChecked = signal(false);
  readonly #game: Game;
  readonly #actions = signal(0);

  constructor(
    private readonly session: Session,
    /** Names the draft and the state of its puzzle that the game is on. */
    readonly puzzle: string,
    private readonly board: BoardState,
  ) {
    this.#game = new Game(session.editor.caseDraft());
  }

  status(voice: Voice): GameStatus {
    this.#actions.value;
    return this.#game.status(this.session.answer.value, voice);
  }

  /** For `BoardView`. */
  readonly show = (board: Board): void => {
    this.#actions.value;
    this.session.editor.showUnder(board, this.#game.overlay());
  };

  tap(cell: Pos): void {
    this.#act(() => this.#game.choose(cell));
  }

  key(key: string): boolean {
    if (key !== "Enter" && key !== " ") return this.walk(key);
    this.tap(this.#game.position());
    return true;
  }

  /** Takes a step if `key` is an arrow, and tells whether it is. */
  walk(key: string): boolean {
    const way = WAYS[key];
    if (!way) return false;
    this.board.pointAt(undefined);
    this.#act(() => this.#game.step(way));
    return true;
  }

  undo(): void {
    this.#act(() => this.#game.undo());
  }

  restart(): void {
    this.#act(() => this.#game.restart());
  }

  free(): void {
    this.#game.free();
  }

  #act(action: () => void): void {
    action();
    batch(() => {
      this.isChecked.value = false;
      this.#actions.value++;
      this.board.move((board) => board.reveal(this.#game.position()));
    });
  }
}
