import { signal } from "@preact/signals";
import { Board, type Pos, type Size } from "../engine/index.ts";
import type { Session } from "./session.ts";

/** A board, with signals that tell when it has changed. It can outlive the canvas that shows it. */
export class BoardState {
  readonly board = new Board();
  /** Counts the pictures put on the board. */
  readonly pictures = signal(0);
  /** Counts zooms and pans. */
  readonly moves = signal(0);
  /** The cell under the pointer, or the keyboard's cursor. */
  readonly cursor = signal<Pos>();
  /** The keyboard moved the cursor last, so a screen reader should follow it. */
  readonly isKeyboardDriven = signal(false);
  /** A picked cell, from which a wire is drawn to the cursor. */
  readonly anchor = signal<Pos>();
  /** The index of the note that is being worked on. */
  readonly note = signal<number>();
  /** The index of the leg of a walk that is picked out. */
  readonly leg = signal<number>();

  /** Whatever picture it shows, it has the notes of the case that `session` has on show. */
  constructor(readonly session: Session) {}

  get size(): Size {
    return this.board.placement().size;
  }

  contains({ row, col }: Pos): boolean {
    const { height, width } = this.size;
    return row >= 0 && row < height && col >= 0 && col < width;
  }

  show(put: (board: Board) => void): void {
    put(this.board);
    this.pictures.value = this.pictures.peek() + 1;
  }

  /** For an effect, which then runs whenever the notes may have changed. */
  followNotes(): void {
    this.session.changes.value;
    this.session.editor.showNotesOn(this.board);
  }

  /** The cell of the map that is nearest to `pos`. */
  nearest(pos: Pos): Pos {
    const { height, width } = this.size;
    const within = (index: number, length: number) => Math.max(0, Math.min(length - 1, index));
    return { row: within(pos.row, height), col: within(pos.col, width) };
  }

  move(camera: (board: Board) => void): void {
    camera(this.board);
    this.moves.value = this.moves.peek() + 1;
  }

  /** Puts the cursor on the cell nearest to `pos`, and brings it into view. */
  moveCursor(pos: Pos): Pos {
    const cursor = this.nearest(pos);
    this.isKeyboardDriven.value = true;
    this.cursor.value = cursor;
    this.move((board) => board.reveal(cursor));
    return cursor;
  }

  pointAt(pos: Pos | undefined): void {
    const cursor = pos && this.contains(pos) ? pos : undefined;
    this.isKeyboardDriven.value = false;
    if (!isSameCell(cursor, this.cursor.peek())) this.cursor.value = cursor;
  }

  free(): void {
    this.board.free();
  }
}

export function isSameCell(a: Pos | undefined, b: Pos | undefined): boolean {
  return a?.row === b?.row && a?.col === b?.col;
}
