import { useApp } from "../../app/app.ts";
import { PROBLEMS } from "../../engine/tables.ts";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/text.ts";
import { inkNames, paletteOf, SIGNS, symbolOf } from "../../viewer/inks.ts";
import { LetterPicker } from "../../viewer/LetterPicker.tsx";
import { Swatch } from "../../viewer/Swatch.tsx";
import { text } from "./text.ts";
import { TOOLS, type Tool, type Toolbox } from "./toolbox.ts";

/** On a phone, a longer palette takes two rows. */
const MOST_IN_ONE_ROW = 6;
const SHAPES: Tool[] = ["line", "rectangle", "fill"];

export function Toolbar({ toolbox }: { toolbox: Toolbox }) {
  const app = useApp();
  const t = useText(text);
  const inks = useText(inkNames);
  const { kind, canUndo, canRedo } = app.session.facts.value;
  const letter = toolbox.letter.value;
  const { isDrawn, hasLetters } = PROBLEMS[kind];
  const palette = paletteOf(kind);
  const tools = TOOLS.filter((tool) => isDrawn || !SHAPES.includes(tool));
  return (
    <>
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
        {hasLetters && <LetterPicker of={toolbox} />}
      </fieldset>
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
            />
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
    </>
  );
}
