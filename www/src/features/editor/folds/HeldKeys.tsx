import { useApp } from "../../../app/app.ts";
import { Button } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/text.ts";
import { LETTERS } from "../../../viewer/inks.ts";
import { text } from "../text.ts";

export function HeldKeys() {
  const app = useApp();
  const t = useText(text);
  const { held } = app.session.facts.value;
  return (
    <fieldset class="held-keys" aria-label={t.held}>
      {LETTERS.map((letter) => (
        <Button
          key={letter}
          pressed={held.includes(letter)}
          onClick={() => app.edit({ case: { toggleHeld: letter } })}
        >
          {letter}
        </Button>
      ))}
    </fieldset>
  );
}
