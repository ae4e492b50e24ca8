import { useApp } from "../../app/app.ts";
import { KIND_NAMES, KINDS } from "../../engine/tables.ts";
import { Button } from "../../ui/Button.tsx";
import { defineText, useText } from "../../ui/text.ts";
import { useDrafts } from "./drafts.ts";

const text = defineText({ en: { problem: "Problem" }, ko: { problem: "문제" } });

/** Each goes to that problem's latest draft, or its example. None changes a draft. */
export function ProblemTabs() {
  const drafts = useDrafts();
  const t = useText(text);
  const names = useText(KIND_NAMES);
  const shown = useApp().kind.value;
  return (
    <fieldset class="segments kinds" aria-label={t.problem}>
      {KINDS.map((kind) => (
        <Button
          key={kind}
          pressed={kind === shown}
          onClick={() => kind !== shown && drafts.showLatest(kind)}
        >
          {names[kind]}
        </Button>
      ))}
    </fieldset>
  );
}
