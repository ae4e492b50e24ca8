import { useApp } from "../../app/app.ts";
import { useLoad } from "../../app/loading.ts";
import { PROBLEMS } from "../../engine/tables.ts";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/text.ts";
import { inkNames, paletteOf, SIGNS, symbolOf } from "../../viewer/inks.ts";
import { LetterPicker } from "../../viewer/LetterPicker.tsx";
import { LoadFailure, Loading } from "../../viewer/LoadStatus.tsx";
import { Swatch } from "../../viewer/Swatch.tsx";
import { text } from "./text.ts";
import { TOOLS, type Tool, type Toolbox, ToolboxContext } from "./toolbox.ts";

/** On a phone, a longer palette takes two rows. */
const MOST_IN_ONE_ROW = 6;
const SHAPES: Tool[] = ["line", "rectangle", "fill"];

const loadNoteBar = async () => (await import("./notes/NoteBar.tsx")).NoteBar;

export function Toolbar({ toolbox }: { toolbox: Toolbox }) {
  const app = useApp();
  const t = useText(text);
  const { kind, canUndo, canRedo } = app.session.facts.value;
  const { isDrawn } = PROBLEMS[kind];
  const tools = TOOLS.filter((tool) => isDrawn || !SHAPES.includes(tool));
  return (
    <>
      <Palette toolbox={toolbox} />
      <div class="tool-row">
        <fieldset aria-label={t.toolbox}>
          {tools.map((tool) => (
            <Button
              key={tool}
              icon={tool}
              label={t.tools[tool]}
              shortcut={String(TOOLS.indexOf(tool) + 1)}
              pressed={toolbox.tool.value === tool}
              onClick={() => toolbox.chooseTool(tool)}
              quiet
            >
              {/* No icon would tell what it is for. */}
              {tool === "notes" && <span class="wide-only">{t.tools.notes}</span>}
            </Button>
          ))}
        </fieldset>
        <Button
          icon="undo"
          label={t.undo}
          shortcut="Ctrl+Z"
          disabled={!canUndo}
          onClick={() => app.change((editor) => editor.undo())}
        />
        <Button
          icon="redo"
          label={t.redo}
          shortcut="Ctrl+Shift+Z"
          disabled={!canRedo}
          onClick={() => app.change((editor) => editor.redo())}
        />
        <span class="wide-only">
          <Button
            icon="keyboard"
            label={t.shortcuts}
            shortcut="?"
            onClick={() => {
              app.dialog.value = "shortcuts";
            }}
          />
        </span>
      </div>
      {toolbox.tool.value === "notes" && <Notes toolbox={toolbox} />}
    </>
  );
}

function Palette({ toolbox }: { toolbox: Toolbox }) {
  const t = useText(text);
  const inks = useText(inkNames);
  const { kind } = useApp().session.facts.value;
  const [letter, palette] = [toolbox.letter.value, paletteOf(kind)];
  return (
    <fieldset
      class={palette.length > MOST_IN_ONE_ROW ? "palette long" : "palette"}
      aria-label={t.palette}
    >
      {palette.map((ink) => (
        <Button
          key={ink}
          quiet
          label={inks[ink]}
          shortcut={symbolOf(kind, ink, letter)}
          pressed={toolbox.isInking && toolbox.ink.value === ink}
          onClick={() => toolbox.chooseInk(ink)}
        >
          <Swatch sign={SIGNS[ink]} letter={letter} side={26} />
          <span>{inks[ink]}</span>
        </Button>
      ))}
      {PROBLEMS[kind].hasLetters && <LetterPicker of={toolbox} />}
    </fieldset>
  );
}

function Notes({ toolbox }: { toolbox: Toolbox }) {
  const load = useLoad(loadNoteBar);
  if (load?.error) return <LoadFailure error={load.error} retry={load.retry} />;
  return (
    <ToolboxContext.Provider value={toolbox}>
      {load?.Component ? <load.Component /> : <Loading />}
    </ToolboxContext.Provider>
  );
}
