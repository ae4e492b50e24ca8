import { useEffect, useState } from "preact/hooks";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { Fold } from "../../ui/Fold.tsx";
import { useText } from "../../ui/text.ts";
import type { Choices } from "./choices.ts";
import { Segments, Toggle } from "./controls.tsx";
import type { LiveFormat } from "./destinations.ts";
import { liveFigureOf } from "./live-figure.ts";
import {
  Failure,
  LONGEST_ADDRESS,
  Panel,
  ReachNotice,
  SaveHtmlFile,
  Selectable,
} from "./parts.tsx";
import { PartFields } from "./StyleFields.tsx";
import { SubjectFields } from "./SubjectFields.tsx";
import { sendsCorsHeader } from "./site.ts";
import { elementSnippet, embedAddress, frameHeight, iframeSnippet } from "./snippets.ts";
import { text } from "./text.ts";

/** A frame is not loaded anew for every step that a scrubber passes. */
const SETTLE_MS = 200;

export function LivePanel({ choices, format }: { choices: Choices; format: LiveFormat }) {
  const t = useText(text);
  const [canSandbox, setCanSandbox] = useState(true);
  useEffect(() => {
    sendsCorsHeader().then(setCanSandbox);
  }, []);

  const figure = liveFigureOf(choices);
  const address = embedAddress(figure);
  const canOpen = address.length <= LONGEST_ADDRESS;
  const previewed = useSettled(address);
  const { height, maxHeight } = frameHeight(figure, "cqw");
  // Sending a frame to another address would add to the history, so each gets a new one.
  const preview = canOpen ? (
    <iframe
      key={previewed}
      src={previewed}
      title={t.preview}
      height={height}
      style={{ maxHeight }}
    />
  ) : (
    <Failure>{t.tooLong}</Failure>
  );
  const subject = <SubjectFields choices={choices} />;
  const [look, shown] = [choices.look.choices, choices.subject.value];
  const plays = shown === "steps" || shown === "compare";
  const options = (
    <>
      {plays && (
        <div class="row">
          <Toggle label={t.autoplay} of={choices.autoplay} />
          <Toggle label={t.loop} of={choices.loop} />
        </div>
      )}
      <Segments
        label={t.theme}
        among={["auto", "light", "dark"]}
        names={t.themes}
        chosen={look.figureTheme}
      />
      <Fold title={t.more} detail={shown === "steps" ? t.moreParts : t.legend}>
        <div class="row">
          {plays && <Toggle label={t.narration} of={look.sentence} />}
          {shown === "steps" && <PartFields choices={choices} />}
          <Toggle label={t.legend} of={look.figureLegend} />
        </div>
      </Fold>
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
        <CopyButton primary label={isAddress ? t.copyAddress : t.copyHtml} content={snippet} />
      </div>
      <Selectable label={isAddress ? t.address : "HTML"} value={snippet} rows={4} />
      {format === "element" && <p class="muted">{t.liveHints.element}</p>}
      <ReachNotice choices={choices} />
    </Panel>
  );
}

/** `address`, once it has stopped changing. */
function useSettled(address: string): string {
  const [settled, setSettled] = useState(address);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(address), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [address]);
  return settled;
}
