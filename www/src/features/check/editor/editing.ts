/** How the editor takes keys and text, whatever the language. */

import {
  defaultKeymap,
  historyKeymap,
  indentWithTab,
  simplifySelection,
} from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { search, searchKeymap } from "@codemirror/search";
import type { Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap } from "@codemirror/view";
import { highlighting } from "./highlighting.ts";
import { indentUnitOf } from "./indent-unit.ts";

/** How long after Escape a Tab still leaves. CodeMirror's own two seconds hurry a slow typist. */
const WAY_OUT_MS = 60_000;

function openWayOut(view: EditorView): boolean {
  simplifySelection(view);
  view.setTabFocusMode(WAY_OUT_MS);
  return true;
}

/**
 * Takes text that arrives in one piece, as from a script or a phone's clipboard, as a paste. Left
 * to the browser, it would be re-indented, and could replace only the lines that are in the page.
 */
function insertInOnePiece({ inputType, data }: InputEvent, view: EditorView): boolean {
  if (inputType !== "insertText" || !data || view.compositionStarted) return false;
  const isOverAll = isAllSelected(view.contentDOM);
  if (data.length === 1 && !isOverAll) return false;
  if (isOverAll) view.dispatch({ selection: { anchor: 0, head: view.state.doc.length } });
  view.dispatch(view.state.replaceSelection(data), {
    userEvent: "input.paste",
    scrollIntoView: true,
  });
  return true;
}

/** Asks the browser, since CodeMirror hears of a script's selection only a moment later. */
function isAllSelected(content: HTMLElement): boolean {
  const selection = getSelection();
  if (selection?.anchorNode !== content || selection.focusNode !== content) return false;
  return Math.abs(selection.focusOffset - selection.anchorOffset) === content.childNodes.length;
}

export const editing: Extension = [
  highlighting,
  highlightSpecialChars(),
  bracketMatching(),
  indentOnInput(),
  indentUnit.compute(["doc"], ({ doc }) => indentUnitOf(doc.iterLines())),
  search({ top: true }),
  keymap.of([
    ...searchKeymap,
    ...historyKeymap,
    indentWithTab,
    { key: "Escape", run: openWayOut },
    // The page runs the program on Ctrl+Enter.
    ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"),
  ]),
  EditorView.domEventHandlers({
    beforeinput: insertInOnePiece,
    blur: (_, view) => view.setTabFocusMode(false),
  }),
];
