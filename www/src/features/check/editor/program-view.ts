import { history, isolateHistory } from "@codemirror/commands";
import { Compartment, type Extension, type StateEffect } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import { effect, signal } from "@preact/signals";
import type { CodeBox } from "../programs/box.ts";
import { isSameSlot, type Slot } from "../programs/slot.ts";
import { editing } from "./editing.ts";
import { lineMarks, revealLine } from "./line-marks.ts";

/**
 * CodeMirror, kept equal to the code box: each takes the other's changes.
 *
 * It lasts as long as the box, so the cursor and the undo history outlive a visit to another mode.
 */
export class ProgramView {
  readonly view: EditorView;
  /** Counted from 1. */
  readonly cursorLine = signal(1);
  readonly #history = new Compartment();
  readonly #settings = new Compartment();
  /** Whose program is in the view. */
  #slot: Slot;
  #isFollowingBox = false;
  #scrolled: StateEffect<unknown> | undefined;

  constructor(private readonly box: CodeBox) {
    this.#slot = box.slot.peek();
    this.view = new EditorView({
      doc: box.code.peek(),
      extensions: [
        editing,
        lineMarks,
        this.#history.of(history()),
        this.#settings.of([]),
        EditorView.updateListener.of((update) => this.#tellBox(update)),
      ],
    });
    // Only the lines in sight are in the page, so scripts get the text as they would from a field.
    Object.defineProperty(this.view.contentDOM, "value", { get: () => this.#text() });
    effect(() => this.#followBox(box.slot.value, box.code.value));
  }

  attach(parent: Element): void {
    parent.append(this.view.dom);
    this.view.dispatch({ effects: this.#scrolled });
  }

  detach(): void {
    this.#scrolled = this.view.scrollSnapshot();
    this.view.dom.remove();
  }

  /** Replaces the extensions that depend on the page's language or the program's. */
  configure(settings: Extension): void {
    // Browsers tell of a new selection a moment late, and an update would put the old one back.
    if (this.view.hasFocus) document.dispatchEvent(new Event("selectionchange"));
    this.view.dispatch({ effects: this.#settings.reconfigure(settings) });
  }

  #text(): string {
    return this.view.state.doc.toString();
  }

  #tellBox(update: ViewUpdate): void {
    const { state, docChanged, transactions } = update;
    this.cursorLine.value = state.doc.lineAt(state.selection.main.head).number;
    if (!docChanged || this.#isFollowingBox) return;
    const code = this.#text();
    if (code === this.box.code.peek()) return;
    const inserted = insertedBy(update);
    // Only text from outside may be a new program. An undo or a half-made syllable never is.
    const isFromOutside = transactions.some((it) =>
      ["input.paste", "input.drop", "input.type"].some((event) => it.isUserEvent(event)),
    );
    if (isFromOutside && !this.view.composing) this.box.change(code, inserted);
    else this.box.edit(code, inserted);
  }

  #followBox(slot: Slot, code: string): void {
    const isOtherProgram = !isSameSlot(slot, this.#slot);
    if (!isOtherProgram && code === this.#text()) return;
    this.#isFollowingBox = true;
    // An input method must finish first, or it would write its syllable into the new text.
    if (this.view.compositionStarted) this.view.contentDOM.blur();
    // A paste that selects its own language leaves the text as it is, and so the cursor too.
    const selection = code === this.#text() ? this.view.state.selection : { anchor: 0 };
    if (isOtherProgram) this.#startHistoryAt(this.box.displacedCode() ?? code);
    this.#replaceAll(code);
    this.view.dispatch({ selection });
    revealLine(this.view, this.cursorLine.peek());
    this.view.scrollDOM.scrollLeft = 0;
    this.#scrolled = undefined;
    this.#slot = slot;
    this.#isFollowingBox = false;
  }

  #startHistoryAt(code: string): void {
    this.view.dispatch({ effects: this.#history.reconfigure([]) });
    this.#replaceAll(code);
    this.view.dispatch({ effects: this.#history.reconfigure(history()) });
  }

  #replaceAll(insert: string): void {
    if (insert === this.#text()) return;
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert },
      annotations: isolateHistory.of("full"),
    });
  }
}

/** On Android a change leaves out whatever the new text shares with the selection that it replaces. */
function insertedBy({ startState, state, changes }: ViewUpdate): string {
  let { from, to } = startState.selection.main;
  const isOverSelection = from < to;
  let inserted = "";
  changes.iterChanges((fromA, toA, _fromB, _toB, text) => {
    [from, to] = [Math.min(from, fromA), Math.max(to, toA)];
    inserted += text.toString();
  });
  const grown = state.doc.length - startState.doc.length;
  return isOverSelection ? state.sliceDoc(from, to + grown) : inserted;
}

const views = new WeakMap<CodeBox, ProgramView>();

export function programViewOf(box: CodeBox): ProgramView {
  const view = views.get(box) ?? new ProgramView(box);
  views.set(box, view);
  return view;
}
