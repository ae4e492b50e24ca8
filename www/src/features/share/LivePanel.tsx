import { useEffect, useState } from "preact/hooks";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { useText } from "../../ui/text.ts";
import type { Choices } from "./choices.ts";
import type { LiveFormat } from "./destinations.ts";
import { Check, Segments, SubjectFields } from "./fields.tsx";
import {
  Failure,
  LONGEST_ADDRESS,
  Panel,
  ReachNotice,
  SaveHtmlFile,
  Selectable,
} from "./parts.tsx";
import { sendsCorsHeader } from "./site.ts";
import { elementSnippet, embedAddress, frameHeight, iframeSnippet } from "./snippets.ts";
import { text } from "./text.ts";

export function LivePanel({ choices, format }: { choices: Choices; format: LiveFormat }) {
  const t = useText(text);
  const [canSandbox, setCanSandbox] = useState(true);
  useEffect(() => {
    sendsCorsHeader().then(setCanSandbox);
  }, []);

  const figure = choices.figure.value;
  const address = embedAddress(figure);
  const canOpen = address.length <= LONGEST_ADDRESS;
  const { height, maxHeight } = frameHeight(figure, "cqw");
  // Sending a frame to another address would add to the history, so each gets a new one.
  const preview = canOpen ? (
    <iframe key={address} src={address} title={t.preview} height={height} style={{ maxHeight }} />
  ) : (
    <Failure>{t.tooLong}</Failure>
  );
  const subject = <SubjectFields choices={choices} isRange />;
  const options = (
    <>
      {choices.subject.value === "steps" && (
        <div class="row">
          <Check label={t.autoplay} isOn={choices.autoplay} />
          <Check label={t.loop} isOn={choices.loop} />
        </div>
      )}
      <Segments
        label={t.theme}
        among={["auto", "light", "dark"]}
        names={t.themes}
        chosen={choices.figureTheme}
      />
    </>
  );
  if (format === "file" || !canOpen) {
    return (
      <Panel subject={subject} preview={preview} options={options}>
        <p class="muted">{t.liveHints.file}</p>
        <div class="row">
          <SaveHtmlFile primary choices={choices} />
        </div>
      </Panel>
    );
  }

  const isAddress = format === "address";
  const markup = format === "iframe" ? iframeSnippet(figure, canSandbox) : elementSnippet(figure);
  const snippet = isAddress ? address : markup;
  return (
    <Panel subject={subject} preview={preview} options={options}>
      <div class="row">
        <CopyButton
          primary
          label={isAddress ? t.copyAddress : t.copyHtml}
          content={() => snippet}
        />
      </div>
      <Selectable label={isAddress ? t.address : "HTML"} value={snippet} rows={4} />
      {format === "element" && <p class="muted">{t.liveHints.element}</p>}
      <ReachNotice choices={choices} />
    </Panel>
  );
}
