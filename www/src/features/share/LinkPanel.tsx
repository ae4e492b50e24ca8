import { LIMITS } from "../../engine/tables.ts";
import { Button } from "../../ui/Button.tsx";
import { download } from "../../ui/download.ts";
import { useText } from "../../ui/text.ts";
import type { Choices } from "./choices.ts";
import { nameOf } from "./names.ts";
import {
  CopyLink,
  LONGEST_ADDRESS,
  Panel,
  ReachNotice,
  SaveHtmlFile,
  Selectable,
  StillPreview,
} from "./parts.tsx";
import { useStill } from "./pictures.ts";
import { SubjectFields } from "./SubjectFields.tsx";
import { text } from "./text.ts";

export function LinkPanel({ choices, isMarkdown }: { choices: Choices; isMarkdown?: boolean }) {
  const t = useText(text);
  const { app } = choices;
  const { title, switches } = app.session.facts.value;
  const link = choices.link.value;
  const style = {
    ...choices.look.style.value,
    dark: app.settings.dark.value,
    coordinates: true,
    legend: false,
    wires: switches <= LIMITS.clearWires,
    notes: true,
    sentence: true,
    queue: false,
    keys: false,
    code: false,
    caption: title,
  };
  const view = choices.view.value;
  const still = useStill(app, { view, form: "still", style }, "png");
  const opens = view.bare ? "bare" : choices.subject.value;
  const subject = (
    <>
      <SubjectFields choices={choices} />
      <p class="muted">{t.opens[opens]}</p>
    </>
  );
  const canOpen = link.length <= LONGEST_ADDRESS;
  return (
    <Panel preview={<StillPreview {...still} />} subject={subject}>
      {link.length > LIMITS.link && (
        <div class="callout bad stack" role="status">
          <p>{canOpen ? t.longLink(link.length, LIMITS.link) : t.tooLong}</p>
          <div class="row">
            <SaveHtmlFile choices={choices} />
            {/* The link, and not a draft, which would lose the view and hold every case. */}
            <Button icon="save" onClick={() => download(`${link}\n`, nameOf(choices), "txt")}>
              {t.savePuzzle}
            </Button>
          </div>
        </div>
      )}
      {canOpen && (
        <>
          <CopyLink primary choices={choices} isMarkdown={isMarkdown} />
          <Selectable label={t.formats.link} value={link} rows={3} />
          <ReachNotice choices={choices} />
        </>
      )}
    </Panel>
  );
}
