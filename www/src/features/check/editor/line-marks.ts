/** The line numbers, and what the page marks on lines: the step, a chosen line and errors. */

import {
  type EditorState,
  type Extension,
  RangeSet,
  StateEffect,
  StateField,
} from "@codemirror/state";
import {
  Decoration,
  EditorView,
  GutterMarker,
  gutterLineClass,
  lineNumbers,
  WidgetType,
} from "@codemirror/view";
import type { LocatedError } from "../runtimes/runtime.ts";

/** Lines count from 1. A mark keeps its number as the text is edited. */
export interface LineMarks {
  lit?: number;
  chosen?: number;
  errors?: LocatedError[];
  onChoose?: (line: number) => void;
}

const setMarks = StateEffect.define<LineMarks>();
const marks = StateField.define<LineMarks>({
  create: () => ({}),
  update: (present, { effects }) => effects.findLast((it) => it.is(setMarks))?.value ?? present,
});

export function markLines(view: EditorView, wanted: LineMarks): void {
  view.dispatch({ effects: setMarks.of(wanted) });
}

const LINES_AROUND = 3;

/** Scrolls the editor alone. CodeMirror's `scrollIntoView` would scroll the page as well. */
export function revealLine(view: EditorView, line: number): void {
  view.requestMeasure({
    key: revealLine,
    read() {
      const block = view.lineBlockAt(nearestLine(view.state, line).from);
      const { scrollTop, clientHeight } = view.scrollDOM;
      const top = block.top + view.documentPadding.top;
      // The lines around it matter too, as far as there is room for them.
      const margin = Math.min(LINES_AROUND * view.defaultLineHeight, clientHeight / 4);
      const isInSight =
        top - margin >= scrollTop && top + block.height + margin <= scrollTop + clientHeight;
      return isInSight ? undefined : top - Math.max(0, clientHeight - block.height) / 2;
    },
    write(top) {
      if (top !== undefined) view.scrollDOM.scrollTop = top;
    },
  });
}

/** An unclosed bracket is reported on the line after the last. */
const nearestLine = ({ doc }: EditorState, line: number) =>
  doc.line(Math.max(1, Math.min(line, doc.lines)));

/** Where each marked line starts, with the class that editor.css styles it by. */
function markedLines(state: EditorState): { from: number; name: string }[] {
  const { lit, chosen, errors = [] } = state.field(marks);
  const failed = errors.map(({ line }) => ["failed", nearestLine(state, line).number] as const);
  return [...Object.entries({ lit, chosen }), ...failed].flatMap(([mark, line]) =>
    line && line <= state.doc.lines
      ? { from: state.doc.line(line).from, name: `line-${mark}` }
      : [],
  );
}

class NumberClass extends GutterMarker {
  constructor(override readonly elementClass: string) {
    super();
  }

  override eq(other: NumberClass): boolean {
    return other.elementClass === this.elementClass;
  }
}

class ErrorMessage extends WidgetType {
  constructor(readonly message: string) {
    super();
  }

  override eq(other: ErrorMessage): boolean {
    return other.message === this.message;
  }

  toDOM(): HTMLElement {
    const element = document.createElement("div");
    return Object.assign(element, { className: "line-message", textContent: this.message });
  }
}

function decorations(state: EditorState) {
  const ranges = markedLines(state).map(({ from, name }) =>
    Decoration.line({ class: name }).range(from),
  );
  for (const error of state.field(marks).errors ?? []) {
    const widget = new ErrorMessage(error.message);
    const { to } = nearestLine(state, error.line);
    ranges.push(Decoration.widget({ widget, block: true, side: 1 }).range(to));
  }
  return Decoration.set(ranges, true);
}

function numberClasses(state: EditorState) {
  const ranges = markedLines(state).map(({ from, name }) => new NumberClass(name).range(from));
  return RangeSet.of(ranges, true);
}

export const lineMarks: Extension = [
  marks,
  EditorView.decorations.compute([marks, "doc"], decorations),
  gutterLineClass.compute([marks, "doc"], numberClasses),
  lineNumbers({
    domEventHandlers: {
      click({ state }, { from }) {
        state.field(marks).onChoose?.(state.doc.lineAt(from).number);
        return false;
      },
    },
  }),
];
