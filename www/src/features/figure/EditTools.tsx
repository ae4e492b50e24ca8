import { PROBLEMS } from "../../engine/tables.ts";
import { Button } from "../../ui/Button.tsx";
import { useSettings } from "../../ui/settings.ts";
import { useText } from "../../ui/text.ts";
import { inkNames, paletteOf, SIGNS } from "../../viewer/inks.ts";
import { LetterPicker } from "../../viewer/LetterPicker.tsx";
import { Swatch } from "../../viewer/Swatch.tsx";
import type { FigureState } from "./state.ts";
import { text } from "./text.ts";

/** A small palette, and a line on how to use it or why an edit was refused. */
export function EditTools({ state }: { state: FigureState }) {
  const t = useText(text);
  const names = useText(inkNames);
  const language = useSettings().language.value;
  const { kind } = state.session.facts.value;
  const [chosen, letter, refusal] = [state.ink.value, state.letter.value, state.refusal.value];
  const hint = chosen === "switch" ? t.wireHint : chosen === "eraser" ? t.eraseHint : t.paintHint;
  return (
    <div class="figure-edit">
      <p class="muted" aria-live="polite">
        {refusal?.[language] ?? hint}
      </p>
      <fieldset aria-label={t.palette}>
        {paletteOf(kind).map((ink) => (
          <Button
            key={ink}
            quiet
            label={names[ink]}
            pressed={ink === chosen}
            onClick={() => state.chooseInk(ink)}
          >
            <Swatch sign={SIGNS[ink]} letter={letter} side={26} />
          </Button>
        ))}
        <Button
          icon="eraser"
          label={t.eraser}
          pressed={chosen === "eraser"}
          onClick={() => state.chooseInk("eraser")}
        />
        {PROBLEMS[kind].hasLetters && <LetterPicker of={state} />}
      </fieldset>
    </div>
  );
}
