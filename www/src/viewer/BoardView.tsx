import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Board } from "../engine/index.ts";
import { Button } from "../ui/Button.tsx";
import { useSettings } from "../ui/settings.ts";
import { defineText, useText } from "../ui/text.ts";
import type { BoardState } from "./board-state.ts";
import type { Gestures } from "./gestures.ts";
import { handleKey, ZOOM_STEP, zoomOnCentre } from "./keyboard.ts";
import { keepPainted } from "./painting.ts";
import { PointerInput } from "./pointer.ts";

const text = defineText({
  en: {
    map: "Map. Arrow keys move the cursor.",
    notes: "Notes on the map",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    fit: "Fit the map",
    numbering: (first: number) => `${first}-based`,
    renumber: "switch the numbering",
  },
  ko: {
    map: "지도. 방향키로 커서를 움직입니다.",
    notes: "지도의 메모",
    zoomIn: "확대",
    zoomOut: "축소",
    fit: "화면에 맞추기",
    numbering: (first: number) => `좌표: ${first}부터`,
    renumber: "눌러서 기준 바꾸기",
  },
});

interface Props {
  state: BoardState;
  /** Puts a picture on the board. It runs again when it, or a signal that it reads, changes. */
  show: (board: Board) => void;
  gestures?: Gestures;
  /** `board` for the page's main map, which also lists the notes for screen readers. */
  id?: string;
  label?: string;
  /** In a post: no zooming, no panning and no status bar, and the wheel is left alone. */
  isFigure?: boolean;
  hasRulers?: boolean;
  /** Shown in the status bar while there is no cursor. */
  hint?: string;
  /** A CSS cursor. */
  pointer?: string;
}

/** A map on a canvas that fills its container. */
export function BoardView(props: Props) {
  const { state, show, id, label, isFigure = false, hasRulers = true, hint, pointer } = props;
  const settings = useSettings();
  const t = useText(text);
  const canvas = useRef<HTMLCanvasElement>(null);
  const gestures = useRef<Gestures>({});
  gestures.current = props.gestures ?? {};

  useLayoutEffect(() => effect(() => state.show(show)), [state, show]);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const listening = new AbortController();
    const input = new PointerInput(canvas.current, state, () => gestures.current, !isFigure);
    input.listen(listening.signal);
    const stopPainting = keepPainted(canvas.current, state, settings, hasRulers);
    return () => {
      listening.abort();
      stopPainting();
    };
  }, [state, settings, isFigure, hasRulers]);

  const zoom = (factor: number) => canvas.current && zoomOnCentre(state, canvas.current, factor);
  const numbering = t.numbering(settings.voice.value.zeroBased ? 0 : 1);
  return (
    <div class={isFigure ? "board figure" : "board"}>
      <div class="board-frame">
        {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: it takes every key */}
        <canvas
          ref={canvas}
          id={id}
          class={props.gestures?.press && "drawable"}
          role="application"
          aria-label={label ?? t.map}
          tabIndex={0}
          style={{ cursor: pointer }}
          onKeyDown={(event) => {
            if (handleKey(event, event.currentTarget, state, gestures.current)) {
              event.preventDefault();
            }
          }}
          onFocus={({ currentTarget }) => {
            if (!currentTarget.matches(":focus-visible")) return;
            state.moveCursor(state.cursor.peek() ?? { row: 0, col: 0 });
          }}
        />
        {id && <NoteList state={state} />}
      </div>
      <div class={isFigure ? "visually-hidden" : "board-status"}>
        <ReadOut state={state} hint={hint} />
        {!isFigure && (
          <>
            <Button
              quiet
              label={`${numbering}: ${t.renumber}`}
              onClick={() => settings.switchNumbering()}
            >
              <span class="muted">{numbering}</span>
            </Button>
            <Button
              icon="minus"
              label={t.zoomOut}
              shortcut="-"
              onClick={() => zoom(1 / ZOOM_STEP)}
            />
            <Button icon="plus" label={t.zoomIn} shortcut="+" onClick={() => zoom(ZOOM_STEP)} />
            <Button
              icon="fit"
              label={t.fit}
              shortcut="0"
              onClick={() => state.move((it) => it.fit())}
            />
          </>
        )}
      </div>
    </div>
  );
}

function NoteList({ state }: Pick<Props, "state">) {
  const t = useText(text);
  const notes = state.session.describeNotes(useSettings().voice.value);
  if (notes.length === 0) return null;
  return (
    <ol class="visually-hidden" aria-label={t.notes}>
      {notes.map((words, index) => (
        <li key={index}>{words}</li>
      ))}
    </ol>
  );
}

/** What is in the cell under the cursor. A screen reader follows the keyboard, not the pointer. */
function ReadOut({ state, hint }: Pick<Props, "state" | "hint">) {
  const { voice } = useSettings();
  const cursor = state.cursor.value;
  if (cursor) state.pictures.value;
  const description = cursor && state.board.describe(cursor, voice.value);
  return (
    <>
      <p class={description ? "read-out" : "read-out muted"}>{description ?? hint}</p>
      <p class="visually-hidden" aria-live="polite">
        {state.isKeyboardDriven.value && description}
      </p>
    </>
  );
}
