import { useMemo } from "preact/hooks";
import { LONGEST_EDITABLE_TEXT } from "../../app/app.ts";
import { asMarkdown } from "../../app/counter-example.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { download } from "../../ui/download.ts";
import { codeFence } from "../../ui/markdown.ts";
import { useText } from "../../ui/text.ts";
import type { Choices } from "./choices.ts";
import { nameOf } from "./names.ts";
import { Panel, Selectable } from "./parts.tsx";
import { text } from "./text.ts";

export function TextPanel({ choices }: { choices: Choices }) {
  const t = useText(text);
  const {
    app: { session, settings },
  } = choices;
  const found = choices.subject.value === "found" ? choices.found : undefined;
  const plain = useMemo(() => found?.input ?? session.editor.caseText(), [session, found]);
  const fenced = found ? asMarkdown(found, settings.language.value) : codeFence(plain);
  const isLong = fenced.length > LONGEST_EDITABLE_TEXT;
  const shown = isLong ? `${fenced.slice(0, LONGEST_EDITABLE_TEXT)}…` : fenced;
  return (
    <Panel
      preview={<Selectable label={t.formats.text} value={shown} rows={14} />}
      options={<p class="muted">{found ? t.questionHint : t.textHint}</p>}
    >
      {isLong && <p class="callout">{t.excerpt}</p>}
      <div class="row">
        <CopyButton primary label={found ? t.copyMarkdown : t.copyFenced} content={fenced} />
        <CopyButton label={t.copyPlain} content={plain} />
        {isLong && (
          <Button icon="save" onClick={() => download(plain, nameOf(choices), "txt")}>
            {t.save("TXT")}
          </Button>
        )}
      </div>
    </Panel>
  );
}
