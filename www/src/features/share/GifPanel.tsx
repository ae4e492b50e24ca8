import { useEffect, useRef, useState } from "preact/hooks";
import { NO_VIEW } from "../../app/app.ts";
import { Button } from "../../ui/Button.tsx";
import { download } from "../../ui/download.ts";
import { useText } from "../../ui/text.ts";
import type { Choices } from "./choices.ts";
import { StepFields, StyleFields } from "./fields.tsx";
import { makeGif } from "./gif.ts";
import { Failure, Panel, StillPreview } from "./parts.tsx";
import { type Image, imageOf, useStill, withPicture } from "./pictures.ts";
import { text } from "./text.ts";

type Work = { progress?: number; gif?: Image; hasFailed?: boolean };

export function GifPanel({ choices }: { choices: Choices }) {
  const t = useText(text);
  const { app } = choices;
  const [from, to] = [choices.from.value, choices.to.value ?? choices.lastStep.value];
  const [algorithm, style] = [choices.algorithm.value, choices.style.value];
  const view = { ...NO_VIEW, algorithm, step: to };
  const lastFrame = useStill(app, { view, style, format: "png" });

  const [{ progress, gif, hasFailed }, setWork] = useState<Work>({});
  const making = useRef<AbortController>(undefined);
  const cancel = () => {
    making.current?.abort();
    setWork({});
  };
  // A GIF that was made, or is being made, is of the options as they were.
  useEffect(() => cancel, [algorithm, style, from, to]);
  const make = async () => {
    making.current = new AbortController();
    const { signal } = making.current;
    const report = (work: Work) => signal.aborted || setWork(work);
    const order = {
      style,
      from,
      to,
      signal,
      onProgress: (progress: number) => report({ progress }),
    };
    report({ progress: 0 });
    try {
      const blob = await withPicture(app, view, (picture) => makeGif(picture, order));
      report({ gif: await imageOf(blob) });
    } catch {
      report({ hasFailed: true });
    }
  };

  const isMaking = progress !== undefined;
  const preview = gif ? (
    <img src={gif.address} alt={t.gifPreview} width={lastFrame.still?.width} />
  ) : (
    <StillPreview {...lastFrame} />
  );
  const options = (
    <>
      <StepFields choices={choices} isRange />
      <StyleFields choices={choices} subject="steps" />
    </>
  );
  return (
    <Panel preview={preview} options={options}>
      {lastFrame.still?.showsSigns === false && <p class="callout">{t.noSigns}</p>}
      {hasFailed && <Failure>{t.gifFailed}</Failure>}
      <div class="row">
        {/* One button through all three states, so that it keeps the keyboard's focus. */}
        <Button
          primary={!isMaking}
          icon={gif ? "save" : isMaking ? "close" : "resume"}
          onClick={gif ? () => download(gif.blob, choices.name, "gif") : isMaking ? cancel : make}
        >
          {gif ? t.save("GIF") : isMaking ? t.cancel : t.makeGif}
        </Button>
        {isMaking && <progress aria-label={t.makingGif} value={progress} />}
      </div>
      <p class="muted" role="status">
        {gif ? `${t.gifReady(Math.ceil(gif.blob.size / 1000))} ${t.pressToSave}` : t.gifHint}
      </p>
    </Panel>
  );
}
