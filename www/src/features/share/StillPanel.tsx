import { Button } from "../../ui/Button.tsx";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { download } from "../../ui/download.ts";
import { useText } from "../../ui/text.ts";
import type { Choices } from "./choices.ts";
import type { Place } from "./destinations.ts";
import { nameOf } from "./names.ts";
import { AltText, LinkUnder, Omissions, Panel, StillPreview } from "./parts.tsx";
import { makeStill, release, useStill } from "./pictures.ts";
import { StyleFields } from "./StyleFields.tsx";
import { SubjectFields } from "./SubjectFields.tsx";
import { text } from "./text.ts";

interface Props {
  choices: Choices;
  format: "png" | "svg";
  place: Place;
}

export function StillPanel({ choices, format, place }: Props) {
  const t = useText(text);
  const order = choices.still.value;
  const made = useStill(choices.app, order, format);
  // The preview may still be of the options as they were a moment ago.
  const blob = async () => {
    if (!made.isBusy && made.still) return made.still.blob;
    const fresh = await makeStill(choices.app, order, format);
    release(fresh.canvas);
    return fresh.blob;
  };
  const save = async () => {
    const name = nameOf(choices, order.form, order.style);
    download(await blob(), name, format);
  };
  return (
    <Panel
      subject={<SubjectFields choices={choices} strip={made.still?.steps} />}
      preview={<StillPreview {...made} />}
      options={<StyleFields choices={choices} />}
    >
      <Omissions choices={choices} still={made.still} />
      <div class="row">
        {format === "png" && (
          <CopyButton
            primary
            label={t.copyPicture}
            content={() => navigator.clipboard.write([new ClipboardItem({ "image/png": blob() })])}
            version={made.version}
          />
        )}
        <Button icon="save" primary={format === "svg"} disabled={!made.still} onClick={save}>
          {t.save(format.toUpperCase())}
        </Button>
      </div>
      <p class="muted">{t.pressToSave}</p>
      <LinkUnder choices={choices} place={place} />
      <AltText words={made.still?.alt} />
    </Panel>
  );
}
