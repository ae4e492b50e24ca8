import { convertLabel, useApp } from "../../../app/app.ts";
import type { Kind } from "../../../engine/index.ts";
import { KIND_NAMES, KINDS } from "../../../engine/tables.ts";
import { Button } from "../../../ui/Button.tsx";
import { phrase, useText } from "../../../ui/text.ts";
import { text } from "./text.ts";

export function ConvertControls() {
  const app = useApp();
  const t = useText(text);
  const names = useText(KIND_NAMES);
  const language = app.settings.language.value;
  const { kind } = app.session.facts.value;
  const convert = (to: Kind) => {
    if (app.copyAs(to)) app.notice.value = { message: phrase(text, (it) => it.converted) };
  };
  return (
    <>
      <p class="muted">{t.convertHint}</p>
      <div class="row">
        {/* All stay in place, so that a second click does not convert again. */}
        {KINDS.map((to) => (
          <Button
            key={to}
            label={convertLabel(to)[language]}
            disabled={to === kind}
            onClick={() => convert(to)}
          >
            {names[to]}
          </Button>
        ))}
      </div>
    </>
  );
}
