import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { createContext } from "preact";
import type { App } from "../../app/app.ts";
import type { CaseEdit, Pos } from "../../engine/index.ts";
import { PROBLEMS } from "../../engine/tables.ts";
import { isSameCell } from "../../viewer/board-state.ts";
import type { Drag, Gestures, Point } from "../../viewer/gestures.ts";
import { brushOf, type Ink, LETTERS, paletteOf, symbolOf } from "../../viewer/inks.ts";
import { stepFrom } from "../../viewer/keyboard.ts";

/** In the order of their shortcuts, from 1. */
export const TOOLS = [
  "brush",
  "line",
  "rectangle",
  "fill",
  "eraser",
  "move",
  "hand",
  "notes",
] as const;
export type Tool = (typeof TOOLS)[number];

/** A tool that is loaded on demand, and works the map while it is chosen. */
interface Borrower {
  gestures: Gestures;
  hint: string;
}

/** The chosen tool and ink, and the edits that gestures make with them. */
export class Toolbox implements Gestures {
  readonly tool = signal<Tool>("brush");
  readonly letter = signal("a");
  /** The room whose switches are listed. */
  readonly room = signal<Pos>();
  readonly ink: ReadonlySignal<Ink>;
  readonly borrower = signal<Borrower>();
  readonly #chosenInk = signal<Ink>("wall");

  constructor(private readonly app: App) {
    this.ink = computed(() => {
      const palette = paletteOf(app.session.facts.value.kind);
      return palette.find((ink) => ink === this.#chosenInk.value) ?? palette[0];
    });
  }

  /** Whether the tool puts the ink on the map. */
  get isInking(): boolean {
    return !["eraser", "move", "hand", "notes"].includes(this.tool.value);
  }

  get isWiring(): boolean {
    return this.isInking && this.ink.value === "switch";
  }

  chooseTool(tool: Tool): void {
    this.tool.value = tool;
    this.app.board.anchor.value = undefined;
  }

  chooseInk(ink: Ink): void {
    this.#chosenInk.value = ink;
    this.chooseTool(this.isInking ? this.tool.value : "brush");
  }

  /** Returns how to take the map back. */
  lendTo(borrower: Borrower): () => void {
    this.borrower.value = borrower;
    return () => {
      this.borrower.value = undefined;
    };
  }

  /** The next room that is picked gets its light from a new switch in `room`. */
  startSwitch(room: Pos): void {
    this.chooseInk("switch");
    this.app.board.anchor.value = room;
  }

  press(pos: Pos, isSecondary: boolean, point: Point): Drag | undefined {
    if (this.tool.value === "notes") return this.#lent?.press?.(pos, isSecondary, point);
    const tool = isSecondary ? "eraser" : this.tool.value;
    const { board } = this.app;
    const isPicking = tool === "move" || (this.isWiring && !isSecondary);
    if (tool === "hand" || (isPicking && !board.contains(pos))) return undefined;
    if (board.contains(pos)) this.room.value = pos;
    if (isPicking && tool !== "move") return this.#dragWire(pos);
    board.anchor.value = undefined;
    return this.#dragStroke(tool, pos);
  }

  /** The keyboard cannot drag, so a tool with two ends takes two presses. */
  tap(pos: Pos): void {
    const tool = this.tool.value;
    if (tool === "notes") return void this.#lent?.tap?.(pos);
    const { anchor } = this.app.board;
    const from = anchor.value;
    if (!from) this.room.value = pos;
    if (tool === "hand") return;
    const hasTwoEnds = this.isWiring || ["line", "rectangle", "move"].includes(tool);
    anchor.value = hasTwoEnds && !from ? pos : undefined;
    if (!anchor.value) this.#apply(this.#editFor(tool, from ?? pos, pos));
  }

  key(key: string, event: KeyboardEvent): boolean {
    const { board, session } = this.app;
    const palette = paletteOf(session.facts.value.kind);
    const cursor = board.cursor.value;
    const tool = /^\d$/.test(key) && TOOLS[Number(key) - 1];
    const next = cursor && event.shiftKey && stepFrom(cursor, key);
    if (this.#lent?.key?.(key, event)) return true;
    const isNoting = this.tool.value === "notes";
    // A tile's character may be a tool's digit too.
    if (cursor && !isNoting && this.#type(key, cursor)) return true;
    if (tool) {
      this.chooseTool(tool);
    } else if (isNoting) {
      return false;
    } else if (key === "[" || key === "]") {
      const index = palette.indexOf(this.ink.value) + (key === "]" ? 1 : -1);
      this.chooseInk(palette.at(index % palette.length) ?? palette[0]);
    } else if (key === "Escape" && board.anchor.value) {
      board.anchor.value = undefined;
    } else if (cursor && (key === "Delete" || key === "Backspace")) {
      const isTyping = key === "Backspace" && board.isKeyboardDriven.value;
      const at = isTyping ? this.#advance(cursor, -1) : cursor;
      this.#apply(this.#editFor("eraser", at, at));
    } else if (next && !this.isWiring && ["brush", "eraser"].includes(this.tool.value)) {
      this.#apply(this.#editFor(this.tool.value, cursor, board.moveCursor(next)));
    } else {
      return false;
    }
    return true;
  }

  get #lent(): Gestures | undefined {
    return this.borrower.peek()?.gestures;
  }

  /** Paints the tile of a typed character, and makes it the ink. */
  #type(symbol: string, cursor: Pos): boolean {
    const { board, session } = this.app;
    const { kind } = session.facts.value;
    const letter = LETTERS.find((it) => it === symbol.toLowerCase()) ?? this.letter.value;
    // Any tile of the wider problem may be typed, and the page then offers to convert.
    const widest = PROBLEMS[kind].wider ?? kind;
    const ink = paletteOf(widest).find((it) => symbolOf(widest, it, letter) === symbol);
    if (!ink) return false;
    this.letter.value = letter;
    this.chooseInk(ink);
    const isPainted = this.#apply({ paint: [{ tile: symbol }, "line", cursor, cursor] });
    // The rest of the row keeps its places after a refusal, unless a conversion is on offer.
    if ((isPainted || widest === kind) && board.isKeyboardDriven.value) this.#advance(cursor, 1);
    return true;
  }

  /** Moves the cursor along the rows, as in a text. */
  #advance({ row, col }: Pos, by: number): Pos {
    const { board } = this.app;
    const { height, width } = board.size;
    const index = Math.max(0, Math.min(height * width - 1, row * width + col + by));
    return board.moveCursor({ row: Math.floor(index / width), col: index % width });
  }

  #editFor(tool: Tool, from: Pos, to: Pos): CaseEdit {
    const ink = this.ink.value;
    if (tool === "move") return { move: [from, to] };
    if (tool === "eraser") return { paint: ["erase", "line", from, to] };
    if (ink === "switch") return { addSwitch: [from, to] };
    const shape = tool === "rectangle" || tool === "fill" ? tool : "line";
    const { kind } = this.app.session.facts.peek();
    return { paint: [brushOf(kind, ink, this.letter.value), shape, from, to] };
  }

  #apply(edit: CaseEdit): boolean {
    return this.app.edit({ case: edit });
  }

  /** A free stroke adds a line for each move, so it has no gaps. A shape is redrawn from its start. */
  #dragStroke(tool: Tool, start: Pos): Drag {
    const { app } = this;
    const isFree = tool === "brush" || tool === "eraser";
    let last = start;
    const move = (pos: Pos) => {
      const edit = this.#editFor(tool, isFree ? last : start, pos);
      app.change((editor) => editor.stroke(edit, !isFree), true);
      last = pos;
    };
    move(start);
    return {
      move,
      end: () => app.finishStroke(true),
      cancel: () => app.finishStroke(false),
    };
  }

  /**
   * A drag places a switch, from its room to the room that it lights. A click only picks a room,
   * unless `startSwitch` or the keyboard has left a switch waiting for its other end.
   */
  #dragWire(start: Pos): Drag {
    const { board } = this.app;
    const picked = board.anchor.value;
    const from = picked ?? start;
    board.anchor.value = from;
    this.room.value = from;
    return {
      move: () => {},
      end: (pos) => {
        board.anchor.value = undefined;
        const isOnlyPicked = !picked && isSameCell(pos, start);
        if (!isOnlyPicked && board.contains(pos)) this.#apply({ addSwitch: [from, pos] });
      },
      cancel: () => {
        board.anchor.value = picked;
      },
    };
  }
}

export const ToolboxContext = createContext<Toolbox | undefined>(undefined);
