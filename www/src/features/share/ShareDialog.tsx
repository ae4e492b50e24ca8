import "./share.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type App, useApp } from "../../app/app.ts";
import { recall, remember } from "../../app/preferences.ts";
import { loadExplore } from "../../engine/explore.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { useText } from "../../ui/text.ts";
import { LoadFailure, Loading } from "../../viewer/LoadStatus.tsx";
import { Choices } from "./choices.ts";
import { DESTINATIONS, type Destination, type Format, PLACES, type Place } from "./destinations.ts";
import { GifPanel } from "./GifPanel.tsx";
import { LinkPanel } from "./LinkPanel.tsx";
import { LivePanel } from "./LivePanel.tsx";
import { Look } from "./look.ts";
import { StillPanel } from "./StillPanel.tsx";
import { TextPanel } from "./TextPanel.tsx";
import { text } from "./text.ts";

const lastLooks = new WeakMap<App, Look>();

/** Asks where the puzzle is going, and offers only what works there. */
export function ShareDialog() {
  const app = useApp();
  const t = useText(text);
  // Back or a new address can change the puzzle under the dialog.
  const commits = app.session.commits.value;
  const choices = useMemo(() => {
    const look = new Look(app, lastLooks.get(app));
    lastLooks.set(app, look);
    return new Choices(app, look);
  }, [app, commits]);
  const [destination, setDestination] = useState<Destination>(
    () => DESTINATIONS.find((it) => it === recall("destination")) ?? "chat",
  );
  const [wantedFormat, setWantedFormat] = useState<Format>();
  const { formats } = PLACES[destination];
  const offered = formats.filter((it) => it !== "gif" || choices.hasPlayback);
  const format =
    offered.find((it) => it === wantedFormat) ?? (choices.hasOwnRun ? "png" : formats[0]);
  choices.format.value = format;
  // Ahead of need, so that choosing a step seldom waits. A failure is told once they are needed.
  useEffect(() => void loadExplore().catch(() => {}), []);
  const { shown, cases } = app.session.facts.value;

  const goTo = (place: Destination) => {
    setDestination(place);
    setWantedFormat(undefined);
    remember("destination", place);
  };
  const close = () => {
    app.dialog.value = undefined;
  };
  return (
    <Dialog wide title={t.title} onClose={close}>
      <div class="share stack">
        <fieldset class="share-destinations">
          <legend>{t.where}</legend>
          <div class="row">
            {DESTINATIONS.map((place) => (
              <Button key={place} pressed={place === destination} onClick={() => goTo(place)}>
                {t.destinations[place]}
              </Button>
            ))}
          </div>
        </fieldset>
        <p class="muted share-advice" aria-live="polite">
          {t.advice[destination]} {cases > 1 && t.oneCase(shown + 1, cases)}
        </p>
        <fieldset class="share-formats" aria-label={t.format}>
          {offered.map((it) => (
            <Button key={it} quiet pressed={it === format} onClick={() => setWantedFormat(it)}>
              {t.formats[it]}
            </Button>
          ))}
        </fieldset>
        {choices.awaitsTapes.value ? (
          <AwaitedTapes />
        ) : (
          <FormatPanel
            key={`${format} ${commits}`}
            choices={choices}
            format={format}
            place={PLACES[destination]}
          />
        )}
        <p class="muted">
          <a href={`./sample/${app.settings.language.value}.html`} target="_blank" rel="noopener">
            {t.sample}
          </a>
        </p>
      </div>
    </Dialog>
  );
}

function AwaitedTapes() {
  const [error, setError] = useState<unknown>();
  const load = () => {
    setError(undefined);
    loadExplore().catch(setError);
  };
  useEffect(load, []);
  return error ? <LoadFailure error={error} retry={load} /> : <Loading />;
}

function FormatPanel(props: { choices: Choices; format: Format; place: Place }) {
  const { choices, format, place } = props;
  switch (format) {
    case "link":
      return <LinkPanel choices={choices} isMarkdown={place.isMarkdown} />;
    case "png":
    case "svg":
      return <StillPanel choices={choices} format={format} place={place} />;
    case "gif":
      return <GifPanel choices={choices} place={place} />;
    case "text":
      return <TextPanel choices={choices} />;
    default:
      return <LivePanel choices={choices} format={format} />;
  }
}
