import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { download } from "../../ui/download.ts";
import { Fold } from "../../ui/Fold.tsx";
import { useText } from "../../ui/text.ts";
import { LoadFailure, Loading } from "../../viewer/LoadStatus.tsx";
import type { Choices } from "./choices.ts";
import type { Place } from "./destinations.ts";
import { liveFigureOf } from "./live-figure.ts";
import { nameOf } from "./names.ts";
import type { Still, useStill } from "./pictures.ts";
import { fetchElementScript } from "./site.ts";
import { htmlFile, markdownLink } from "./snippets.ts";
import { text } from "./text.ts";

/** Firefox opens no address of over a million characters. */
export const LONGEST_ADDRESS = 1_000_000;

interface PanelProps {
  /** The choice of what is shown. */
  subject?: ComponentChildren;
  preview: ComponentChildren;
  options?: ComponentChildren;
  /** What to take away, and how. */
  children: ComponentChildren;
}

/** The layout that every format shares. */
export function Panel({ subject, preview, options, children }: PanelProps) {
  return (
    <div class="share-panel">
      {subject && <div class="share-subject stack">{subject}</div>}
      <div class="share-preview">{preview}</div>
      {options && <div class="share-options stack">{options}</div>}
      <div class="share-result stack">{children}</div>
    </div>
  );
}

/**
 * What is seen is a canvas, under the file as an unseen image that a long press can save. Chromium
 * keeps every image that it has shown, decoded, up to about 500 MB.
 */
export function StillPreview({ still, isBusy, error, retry }: ReturnType<typeof useStill>) {
  const t = useText(text);
  if (error) return <LoadFailure error={error} retry={retry} message={t.pictureFailed} />;
  if (!still) return <p class="muted">{t.drawing}</p>;
  const { address, canvas, width, height } = still;
  return (
    <div class="share-still" style={{ "--width": width, "--height": height }}>
      <div aria-hidden="true" ref={(holder) => holder?.replaceChildren(canvas)} />
      <img src={address} alt={t.preview} width={width} aria-busy={isBusy} />
    </div>
  );
}

export function Failure({ children }: { children: ComponentChildren }) {
  return (
    <p class="callout bad" role="alert">
      {children}
    </p>
  );
}

/** Text that can be selected by hand, for browsers that refuse the clipboard. */
export function Selectable({ label, value, rows }: { label: string; value: string; rows: number }) {
  return (
    <textarea
      readOnly
      aria-label={label}
      rows={rows}
      value={value}
      onFocus={({ currentTarget }) => currentTarget.select()}
    />
  );
}

export function SaveHtmlFile({ choices, primary }: { choices: Choices; primary?: boolean }) {
  const t = useText(text);
  const [{ isBusy, error }, setWork] = useState<{ isBusy?: boolean; error?: unknown }>({});
  const save = async () => {
    setWork({ isBusy: true });
    try {
      const script = await fetchElementScript();
      const figure = liveFigureOf(choices);
      const page = htmlFile(choices.reach === "machine" ? { ...figure, site: "" } : figure, script);
      download(
        new Blob([page], { type: "text/html" }),
        nameOf(choices, "still", figure.options),
        "html",
      );
      setWork({});
    } catch (error) {
      setWork({ error });
    }
  };
  return (
    <>
      <Button icon="save" primary={primary} disabled={isBusy} onClick={save}>
        {t.saveHtml}
      </Button>
      {isBusy && <Loading />}
      {error !== undefined && <LoadFailure error={error} retry={save} message={t.fileFailed} />}
    </>
  );
}

export function CopyLink(props: { choices: Choices; isMarkdown?: boolean; primary?: boolean }) {
  const { choices, isMarkdown, primary } = props;
  const t = useText(text);
  const title = choices.app.session.facts.value.title.trim() || t.untitled;
  const link = choices.link.value;
  return (
    <div class="row">
      <CopyButton primary={primary} label={t.copyLink} content={link} />
      {isMarkdown && <CopyButton label={t.copyMarkdown} content={markdownLink(title, link)} />}
    </div>
  );
}

/** The link to put under a picture. */
export function LinkUnder({ choices, place }: { choices: Choices; place: Place }) {
  if (choices.link.value.length > LONGEST_ADDRESS) return null;
  return (
    <>
      <CopyLink choices={choices} isMarkdown={place.isMarkdown} />
      <ReachNotice choices={choices} />
    </>
  );
}

/** What to give a picture as its alt text. */
export function AltText({ words = "" }: { words: string | undefined }) {
  const t = useText(text);
  return (
    <Fold title={t.altText} detail={t.altHint}>
      <Selectable label={t.altText} value={words} rows={4} />
      <div class="row">
        <CopyButton label={t.copyAltText} content={words} />
      </div>
    </Fold>
  );
}

/** Says what the picture lacks. */
export function Omissions({ choices, still }: { choices: Choices; still: Still | undefined }) {
  const t = useText(text);
  const { switches } = choices.app.session.facts.value;
  return (
    <>
      {still?.showsSigns === false && <p class="callout">{t.noSigns}</p>}
      {switches > 0 && !choices.look.choices.wires.value && <p class="callout">{t.noWires}</p>}
    </>
  );
}

/** Says so if addresses of this site are of no use to others, and how to publish it. */
export function ReachNotice({ choices: { reach } }: { choices: Choices }) {
  const t = useText(text);
  if (reach === "world") return null;
  return (
    <div class="callout share-reach">
      <p>{t.reach[reach]}</p>
      <details>
        <summary>{t.howToPublish}</summary>
        <ul>
          {t.publishing.map((way) => (
            <li key={way}>{way}</li>
          ))}
        </ul>
      </details>
    </div>
  );
}
