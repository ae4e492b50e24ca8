import { useEffect, useRef, useState } from "preact/hooks";
import { LIMITS } from "../../engine/tables.ts";
import { Button } from "../../ui/Button.tsx";
import { download } from "../../ui/download.ts";
import { useText } from "../../ui/text.ts";
import { LoadFailure } from "../../viewer/LoadStatus.tsx";
import type { Choices } from "./choices.ts";
import { Segments } from "./controls.tsx";
import type { Place } from "./destinations.ts";
import { formOf, type Gif, makeGif } from "./gif.ts";
import { PACES } from "./look.ts";
import { nameOf } from "./names.ts";
import { AltText, LinkUnder, Omissions, Panel, StillPreview } from "./parts.tsx";
import { addressOf, useStill } from "./pictures.ts";
import { StyleFields } from "./StyleFields.tsx";
import { SubjectFields } from "./SubjectFields.tsx";
import { text } from "./text.ts";

type Work = { progress?: number; gif?: Gif & { address: string }; error?: unknown };

export function GifPanel({ choices, place }: { choices: Choices; place: Place }) {
  const t = useText(text);
  const { app } = choices;
  const [{ from, to }, { view, form, style }] = [choices.range.value, choices.still.value];
  const { pace } = choices.look.choices;
  const [scrubbed, setScrubbed] = useState<"from" | "to">();
  // The last frame would give a challenge away before anybody has asked for it.
  const isChallenge = choices.wanted.value === "challenge";
  const step = scrubbed === "from" ? from : to;
  const coverView = isChallenge && !scrubbed ? { challenge: true } : { ...view, step };
  const cover = useStill(app, { view: coverView, form, style }, "png");

  const order = { view, style, from, to, hasSlices: form === "slices", pace: PACES[pace.value] };
  const [{ progress, gif, error }, setWork] = useState<Work>({});
  const making = useRef<AbortController>(undefined);
  const cancel = () => {
    making.current?.abort();
    setWork({});
  };
  // A GIF that was made, or is being made, is of the options as they were.
  useEffect(() => cancel, [JSON.stringify(order)]);
  const make = async () => {
    making.current = new AbortController();
    const { signal } = making.current;
    const report = (work: Work) => signal.aborted || setWork(work);
    report({ progress: 0 });
    try {
      const made = await makeGif(app, order, signal, (progress) => report({ progress }));
      report({ gif: { ...made, address: await addressOf(made.blob) } });
    } catch (error) {
      report({ error });
    }
  };
  const save = ({ blob }: Gif) => {
    download(blob, nameOf(choices, formOf(order, LIMITS.frames), order), "gif");
  };

  const isMaking = progress !== undefined;
  const preview = gif ? (
    <img src={gif.address} alt={t.gifPreview} width={gif.width} />
  ) : (
    <StillPreview {...cover} />
  );
  const subject = (
    <>
      <SubjectFields choices={choices} onScrub={setScrubbed} />
      <Segments label={t.pace} among={["slow", "normal", "fast"]} names={t.paces} chosen={pace} />
    </>
  );
  return (
    <Panel subject={subject} preview={preview} options={<StyleFields choices={choices} />}>
      {isChallenge && <p class="callout">{t.gifSpoils}</p>}
      <Omissions choices={choices} still={cover.still} />
      <div class="row">
        {/* One button through all three states, so that it keeps the keyboard's focus. */}
        <Button
          primary={!isMaking}
          icon={gif ? "save" : isMaking ? "close" : "resume"}
          onClick={gif ? () => save(gif) : isMaking ? cancel : make}
        >
          {gif ? t.save("GIF") : isMaking ? t.cancel : t.makeGif}
        </Button>
        {isMaking && <progress aria-label={t.makingGif} value={progress} />}
      </div>
      {error !== undefined && <LoadFailure error={error} retry={make} message={t.gifFailed} />}
      <p class="muted" role="status">
        {gif && t.gifReady(Math.ceil(gif.blob.size / 1000), gif.frames, Math.round(gif.ms / 1000))}{" "}
        {gif && t.pressToSave} {gif?.skipsSteps && t.gifSkips}
      </p>
      <LinkUnder choices={choices} place={place} />
      <AltText words={gif?.alt ?? cover.still?.alt} />
    </Panel>
  );
}
