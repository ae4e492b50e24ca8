import { batch, effect, signal } from "@preact/signals";
import type { App } from "../../../app/app.ts";
import type { Hue, Note, NoteEdit, NoteShape, Pos } from "../../../engine/index.ts";
import { isSameCell } from "../../../viewer/board-state.ts";
import type { Drag, Gestures, Point } from "../../../viewer/gestures.ts";
import { stepFrom } from "../../../viewer/keyboard.ts";
import { cornersOf, extended } from "./path.ts";

export const MODES = ["select", "arrow", "label", "box"] as const;
export type Mode = (typeof MODES)[number];

/** What gestures do to the notes of the case on show. */
export class NoteTool implements Gestures {
  readonly mode = signal<Mode>("arrow");
  /** Of the next note. */
  readonly look = signal<{ hue: Hue; isNumbered: boolean }>({ hue: "red", isNumbered: false });
  /** Each further click adds a cell to the chosen arrow. */
  readonly isExtending = signal(false);
  /** Counts the times that the text field is to take the focus. */
  readonly callsForText = signal(0);
  readonly free: () => void;

  constructor(private readonly app: App) {
    const { session, draft, board } = app;
    let place: string | undefined;
    const stop = effect(() => {
      const { shown, notes } = session.facts.value;
      const now = `${draft.value.key} ${shown}`;
      if (now !== place || (board.note.peek() ?? 0) >= notes) this.choose(undefined);
      place = now;
    });
    this.free = () => {
      stop();
      this.choose(undefined);
    };
  }

  /** The note that is being worked on. */
  get chosen(): Note | undefined {
    const { session, board } = this.app;
    session.changes.value;
    return board.note.value === undefined ? undefined : session.editor.note(board.note.value);
  }

  choose(index: number | undefined): void {
    this.app.board.note.value = index;
    this.isExtending.value = false;
  }

  chooseMode(mode: Mode): void {
    this.mode.value = mode;
    this.app.board.anchor.value = undefined;
    this.choose(mode === "select" ? this.app.board.note.peek() : undefined);
  }

  /** For the chosen note, and for those to come. */
  restyle(change: Partial<Pick<Note, "hue" | "isNumbered">>): void {
    this.look.value = { ...this.look.peek(), ...change };
    this.#amend(change);
  }

  type(text: string): void {
    const index = this.app.board.note.peek();
    if (index !== undefined) this.app.change((editor) => editor.typeNote(index, text));
  }

  remove(index = this.app.board.note.peek()): void {
    if (index !== undefined && this.#apply({ remove: index })) this.choose(undefined);
  }

  advance(): void {
    const index = this.app.board.note.peek();
    if (index && this.#apply({ advance: index })) this.choose(index - 1);
  }

  press(pos: Pos, isSecondary: boolean, { x, y }: Point): Drag | undefined {
    const { board } = this.app;
    const [mode, hits] = [this.mode.peek(), [...board.board.notesAt(x, y)]];
    if (isSecondary) {
      if (hits.length > 0) this.remove(hits[0]);
      return undefined;
    }
    if (mode === "select") return this.#grab(pos, hits);
    const label = mode === "label" ? this.#labelAmong(hits) : undefined;
    if (label !== undefined) return this.#grab(pos, [label]);
    // One that sets out from just outside, as from an entrance, starts on the border.
    const start = board.nearest(pos);
    const away = Math.max(Math.abs(start.row - pos.row), Math.abs(start.col - pos.col));
    return away <= (mode === "label" ? 0 : 1) ? this.#draw(mode, start) : undefined;
  }

  /** A click that does not move, or Enter. An arrow and a box take two or more. */
  tap(pos: Pos): void {
    const { board } = this.app;
    const [mode, from, chosen] = [this.mode.peek(), board.anchor.peek(), this.chosen];
    if (mode === "select") {
      const hits = this.#notesOn(pos);
      this.choose(hits[(hits.indexOf(board.note.peek() ?? -1) + 1) % hits.length]);
    } else if (mode === "label") {
      const label = this.#labelAmong(this.#notesOn(pos));
      if (label === undefined) this.#add("label", [pos]);
      else this.choose(label);
      this.callsForText.value++;
    } else if (chosen && this.isExtending.peek()) {
      if (isSameCell(chosen.cells.at(-1), pos)) this.isExtending.value = false;
      else this.#amend({ cells: [...chosen.cells, pos] });
      this.#inviteText();
    } else if (!from) {
      this.choose(undefined);
      board.anchor.value = pos;
    } else {
      board.anchor.value = undefined;
      if (mode === "arrow" && isSameCell(from, pos)) return;
      this.isExtending.value = this.#add(mode, [from, pos]) && mode === "arrow";
      this.#inviteText();
    }
  }

  key(key: string, event: KeyboardEvent): boolean {
    const { board } = this.app;
    const chosen = this.chosen;
    const by = event.shiftKey && stepFrom({ row: 0, col: 0 }, key);
    if (key === "[" || key === "]") {
      const index = MODES.indexOf(this.mode.peek()) + (key === "]" ? 1 : -1);
      this.chooseMode(MODES.at(index % MODES.length) ?? "select");
    } else if (key === "Escape" && (board.anchor.peek() || this.isExtending.peek())) {
      [board.anchor.value, this.isExtending.value] = [undefined, false];
    } else if (!chosen) {
      return false;
    } else if (key === "Escape") {
      this.choose(undefined);
    } else if (key === "Delete" || key === "Backspace") {
      this.remove();
    } else if (key === "F2" || /^[^ =+-]$/.test(key)) {
      // What an input method would make of the key is not known, so that has to be typed again.
      if (key !== "F2" && key === event.key) this.type(chosen.text + key);
      this.callsForText.value++;
    } else if (by) {
      this.#amend({ cells: this.#shifted(chosen.cells, by) });
    } else {
      return false;
    }
    return true;
  }

  /** After a stroke of the mouse. The keyboard has more to do on the map, and a phone's would cover it. */
  #inviteText(): void {
    const isMouse =
      !this.app.board.isKeyboardDriven.peek() && !matchMedia("(pointer: coarse)").matches;
    if (isMouse) this.callsForText.value++;
  }

  /** A drag draws a whole note. One that never leaves its cell is a tap. */
  #draw(shape: NoteShape, start: Pos): Drag {
    const { app } = this;
    let [path, hasMoved] = [[start], false];
    const move = (pos: Pos) => {
      const cell = app.board.nearest(pos);
      path = shape === "arrow" ? extended(path, cell) : shape === "box" ? [start, cell] : [cell];
      hasMoved = true;
      [app.board.anchor.value, this.isExtending.value] = [undefined, false];
      if (shape === "arrow" && path.length < 2) app.finishStroke(false);
      else this.#stroke({ add: this.#fresh(shape, cornersOf(path)) });
    };
    const count = app.session.facts.peek().notes;
    const end = () => {
      if (!hasMoved) return this.tap(start);
      app.finishStroke(true);
      if (app.session.facts.peek().notes === count) return;
      this.choose(count);
      if (shape === "label") this.callsForText.value++;
      else this.#inviteText();
    };
    return { move, end, cancel: () => app.finishStroke(false) };
  }

  /** Moves a note, or by a handle of the chosen one, that cell alone. */
  #grab(start: Pos, hits: number[]): Drag | undefined {
    const { app } = this;
    const [before, cells] = [app.board.note.peek(), this.chosen?.cells ?? []];
    const handle = cells.length > 1 ? cells.findLastIndex((it) => isSameCell(it, start)) : -1;
    const index = handle >= 0 || hits.includes(before ?? -1) ? before : hits[0];
    this.choose(index);
    const note = this.chosen;
    if (!note || index === undefined) return undefined;
    let hasMoved = false;
    const move = (pos: Pos) => {
      hasMoved = true;
      const by = { row: pos.row - start.row, col: pos.col - start.col };
      const moved =
        handle < 0 ? this.#shifted(note.cells, by) : cells.with(handle, app.board.nearest(pos));
      const isPointless = note.shape === "arrow" && moved.every((it) => isSameCell(it, moved[0]));
      if (!isPointless) this.#stroke({ replace: [index, { ...note, cells: moved }] });
    };
    const end = () => {
      app.finishStroke(true);
      if (hasMoved) return;
      // Another click on notes that lie on one another takes the next.
      const next = hits[(hits.indexOf(index) + 1) % hits.length];
      if (index === before && next !== undefined && next !== index) this.choose(next);
      else if (index === before || this.mode.peek() === "label") this.callsForText.value++;
    };
    return { move, end, cancel: () => app.finishStroke(false) };
  }

  /** Moved by as much of `by` as leaves them all on the map. */
  #shifted(cells: Pos[], by: Pos): Pos[] {
    const { height, width } = this.app.board.size;
    const allowed = (axis: keyof Pos, length: number) => {
      const indices = cells.map((cell) => cell[axis]);
      return Math.max(-Math.min(...indices), Math.min(length - 1 - Math.max(...indices), by[axis]));
    };
    const [down, right] = [allowed("row", height), allowed("col", width)];
    return cells.map(({ row, col }) => ({ row: row + down, col: col + right }));
  }

  #notesOn({ row, col }: Pos): number[] {
    const { board } = this.app.board;
    const { left, top, cell } = board.placement();
    return [...board.notesAt(left + (col + 0.5) * cell, top + (row + 0.5) * cell)];
  }

  #labelAmong(indices: number[]): number | undefined {
    return indices.find((index) => this.app.session.editor.note(index)?.shape === "label");
  }

  #fresh(shape: NoteShape, cells: Pos[]): Note {
    const { hue, isNumbered } = this.look.peek();
    return {
      shape,
      cells,
      hue,
      isNumbered: isNumbered && shape === "arrow",
      text: "",
      unknown: "",
    };
  }

  #add(shape: NoteShape, cells: Pos[]): boolean {
    const index = this.app.session.facts.peek().notes;
    const isAdded = this.#apply({ add: this.#fresh(shape, cells) });
    if (isAdded) this.choose(index);
    return isAdded;
  }

  #amend(change: Partial<Note>): void {
    const [index, note] = [this.app.board.note.peek(), this.chosen];
    if (note && index !== undefined) this.#apply({ replace: [index, { ...note, ...change }] });
  }

  #stroke(edit: NoteEdit): boolean {
    return this.app.change((editor) => editor.strokeNote(edit), true);
  }

  #apply(edit: NoteEdit): boolean {
    return batch(() => {
      const isTaken = this.#stroke(edit);
      this.app.finishStroke(true);
      return isTaken;
    });
  }
}
