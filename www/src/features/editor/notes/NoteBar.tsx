import "./notes.css";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../../../app/app.ts";
import { runShortcut } from "../../../app/shortcuts.ts";
import type { Hue } from "../../../engine/index.ts";
import { LIMITS } from "../../../engine/tables.ts";
import { Button } from "../../../ui/Button.tsx";
import { Check } from "../../../ui/Check.tsx";
import { useHandle } from "../../../ui/hooks.ts";
import { latinKey } from "../../../ui/keys.ts";
import { useText } from "../../../ui/text.ts";
import { ToolboxContext } from "../toolbox.ts";
import { MODES, type Mode, NoteTool } from "./note-tool.ts";
import { text } from "./text.ts";

/** Strokes on a square of 24 units. */
const MODE_ICONS: Record<Mode, string> = {
  select: "M6 3l12 10-5.5.8 3 6-2.6 1.2-3-6L6 19z",
  arrow: "M4 20v-9h15M14 6l5 5-5 5",
  label: "M3 4h18v11h-8l-4 5v-5H3zM7 9.5h10",
  box: "M4 5h16v14H4z",
};

/** Each colour's pattern of line, as on the map. */
const DASHES: Record<Hue, string> = { red: "", blue: "7 6", green: "0 6", purple: "8 6 0 6" };

/** Stands under the tools while Notes is chosen, and works the map meanwhile. */
export function NoteBar() {
  const app = useApp();
  const t = useText(text);
  const toolbox = useContext(ToolboxContext);
  const tool = useHandle(() => new NoteTool(app), [app]);
  const { chosen } = tool;
  const { hue, isNumbered } = chosen ?? tool.look.value;
  const mode = tool.mode.value;
  const stage = tool.isExtending.value ? "extend" : app.board.anchor.value ? "second" : mode;
  const hint = t.hints[stage];
  useLayoutEffect(() => toolbox?.lendTo({ gestures: tool, hint }), [toolbox, tool, hint]);

  return (
    <div class="note-bar">
      <fieldset class="note-modes" aria-label={t.modes}>
        {MODES.map((it) => (
          <Button key={it} quiet pressed={it === mode} onClick={() => tool.chooseMode(it)}>
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
              <path d={MODE_ICONS[it]} />
            </svg>
            {t.mode[it]}
          </Button>
        ))}
      </fieldset>
      <fieldset class="note-hues" aria-label={t.colour}>
        {(Object.keys(DASHES) as Hue[]).map((it) => (
          <Button
            key={it}
            quiet
            label={t.hues[it]}
            pressed={it === hue}
            onClick={() => tool.restyle({ hue: it })}
          >
            <svg class={`icon ${it}`} viewBox="0 0 24 24" aria-hidden="true">
              <path d="M3 21L21 3" stroke-dasharray={DASHES[it]} />
            </svg>
          </Button>
        ))}
      </fieldset>
      <fieldset class="note-numbering" disabled={(chosen?.shape ?? mode) !== "arrow"}>
        <Check
          label={t.numbered}
          isOn={isNumbered}
          set={(on) => tool.restyle({ isNumbered: on })}
        />
      </fieldset>
      <ChosenNote tool={tool} />
    </div>
  );
}

function ChosenNote({ tool }: { tool: NoteTool }) {
  const app = useApp();
  const t = useText(text);
  const { chosen } = tool;
  const index = app.board.note.value;
  const field = useRef<HTMLInputElement>(null);
  const calls = tool.callsForText.value;
  useLayoutEffect(() => {
    if (calls === 0) return;
    field.current?.focus();
    // A tap ends in the events of a mouse, which would give the focus back to the map.
    const tap = new AbortController();
    addEventListener("mousedown", (event) => event.preventDefault(), { signal: tap.signal });
    addEventListener("pointerdown", () => tap.abort(), { signal: tap.signal, capture: true });
    return () => tap.abort();
  }, [calls]);
  /** Undo is the page's, as it was a moment ago, and Delete takes a note that has no text. */
  const leaveField = (event: KeyboardEvent) => {
    const key = latinKey(event);
    const isUndo = (event.ctrlKey || event.metaKey) && /^[zy]$/i.test(key);
    const isDelete = key === "Delete" && chosen?.text === "";
    if (event.isComposing || !(isUndo || isDelete || key === "Enter" || key === "Escape")) return;
    document.getElementById("board")?.focus({ preventScroll: true });
    if (isUndo) runShortcut(app, event);
    event.preventDefault();
    if (isDelete) tool.remove();
  };
  return (
    <div class="note-chosen">
      <NotePicker tool={tool} />
      <input
        // The field's own undo must not bring another note's text here.
        key={index}
        ref={field}
        aria-label={t.text}
        placeholder={t.text}
        maxLength={LIMITS.noteText}
        disabled={!chosen}
        enterkeyhint="done"
        value={chosen?.text ?? ""}
        onInput={({ currentTarget }) => tool.type(currentTarget.value)}
        onKeyDown={leaveField}
      />
      <Button icon="previous" label={t.advance} disabled={!index} onClick={() => tool.advance()} />
      <Button
        icon="trash"
        label={t.remove}
        shortcut="Delete"
        disabled={!chosen}
        onClick={() => tool.remove()}
      />
    </div>
  );
}

function NotePicker({ tool }: { tool: NoteTool }) {
  const { board, session, settings } = useApp();
  const t = useText(text);
  return (
    <select
      aria-label={t.chosen}
      value={board.note.value ?? -1}
      onChange={({ currentTarget: { selectedIndex } }) =>
        tool.choose(selectedIndex > 0 ? selectedIndex - 1 : undefined)
      }
    >
      <option value={-1}>{t.none}</option>
      {session.describeNotes(settings.voice.value).map((words, at) => (
        <option key={at} value={at}>
          {words}
        </option>
      ))}
    </select>
  );
}
