import { useComputed } from "@preact/signals";
import { saveDraftFile } from "../../app/files.ts";
import { limits } from "../../engine/index.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { useText } from "../../ui/text.ts";
import type { Choices } from "./choices.ts";
import { SubjectFields } from "./fields.tsx";
import {
  LONGEST_ADDRESS,
  Panel,
  ReachNotice,
  SaveHtmlFile,
  Selectable,
  StillPreview,
} from "./parts.tsx";
import { useStill } from "./pictures.ts";
import { site } from "./site.ts";
import { markdownLink } from "./snippets.ts";
import { text } from "./text.ts";

export function LinkPanel({ choices, isMarkdown }: { choices: Choices; isMarkdown?: boolean }) {
  const t = useText(text);
  const { app } = choices;
  const { title } = app.session.facts.value;
  const link = useComputed(() => `${site}#${app.session.editor.link(choices.view.value)}`).value;
  const style = {
    dark: app.settings.dark.value,
    voice: app.settings.voice.value,
    coordinates: true,
    legend: false,
    sentence: true,
    caption: title,
  };
  const still = useStill(app, { view: choices.view.value, style, format: "png" });
  const options = (
    <>
      <SubjectFields choices={choices} />
      <p class="muted">{t.opens[choices.subject.value]}</p>
    </>
  );
  const canOpen = link.length <= LONGEST_ADDRESS;
  return (
    <Panel preview={<StillPreview {...still} />} options={options}>
      {link.length > limits().link && (
        <div class="callout bad stack" role="status">
          <p>{canOpen ? t.longLink(link.length, limits().link) : t.tooLong}</p>
          <div class="row">
            <SaveHtmlFile choices={choices} />
            <Button icon="save" onClick={() => saveDraftFile(app)}>
              {t.saveDraft}
            </Button>
          </div>
        </div>
      )}
      {canOpen && (
        <>
          <div class="row">
            <CopyButton primary label={t.copyLink} content={() => link} />
            {isMarkdown && (
              <CopyButton
                label={t.copyMarkdown}
                content={() => markdownLink(title.trim() || t.untitled, link)}
              />
            )}
          </div>
          <Selectable label={t.formats.link} value={link} rows={3} />
          <ReachNotice choices={choices} />
        </>
      )}
    </Panel>
  );
}
