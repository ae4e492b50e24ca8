import { useMemo } from "preact/hooks";
import { LONGEST_EDITABLE_TEXT } from "../../app/app.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { download } from "../../ui/download.ts";
import { useText } from "../../ui/text.ts";
import type { Choices } from "./choices.ts";
import { Panel, Selectable } from "./parts.tsx";
import { codeFence } from "./snippets.ts";
import { text } from "./text.ts";

export function TextPanel({ choices }: { choices: Choices }) {
  const t = useText(text);
  const { session } = choices.app;
  const plain = useMemo(() => session.editor.caseText(), [session]);
  const fenced = codeFence(plain);
  const isLong = fenced.length > LONGEST_EDITABLE_TEXT;
  const shown = isLong ? `${fenced.slice(0, LONGEST_EDITABLE_TEXT)}…` : fenced;
  return (
    <Panel
      preview={<Selectable label={t.formats.text} value={shown} rows={14} />}
      options={<p class="muted">{t.textHint}</p>}
    >
      {isLong && <p class="callout">{t.excerpt}</p>}
      <div class="row">
        <CopyButton primary label={t.copyFenced} content={() => fenced} />
        <CopyButton label={t.copyPlain} content={() => plain} />
        {isLong && (
          <Button icon="save" onClick={() => download(plain, choices.name, "txt")}>
            {t.save("TXT")}
          </Button>
        )}
      </div>
    </Panel>
  );
}
