import "./watch.css";
import { useEffect, useRef } from "preact/hooks";
import { useApp } from "../../../app/app.ts";
import type { WatchFacts } from "../../../engine/watch.ts";
import { Button } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/text.ts";
import { grouped } from "../../../viewer/playback/text.ts";
import type { InPage } from "../runtimes/runtime.ts";
import { text as checkText } from "../text.ts";
import { CellWrites } from "./CellWrites.tsx";
import { Printout } from "./Printout.tsx";
import { TableFields } from "./TableFields.tsx";
import { text } from "./text.ts";
import type { Viewing } from "./viewing.ts";
import type { Outcome, Watcher } from "./watcher.ts";

/** What came of Run on this map. */
export function RunResult({ watcher, inPage }: { watcher: Watcher; inPage: InPage | undefined }) {
  const app = useApp();
  const t = useText(text);
  const [outcome, changed] = [watcher.outcome.value, watcher.changed.value];
  const isSettled = outcome !== undefined && !changed && !watcher.doing.value;
  const viewing =
    outcome?.recording === "made" && changed !== "map" ? watcher.viewing.value : undefined;
  const facts = viewing?.facts.value;
  const callout = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!outcome) return;
    // A frame later than ui/steady.ts, which would scroll it away to keep a button below it in place.
    const show = () => callout.current?.scrollIntoView({ block: "nearest" });
    let frame = requestAnimationFrame(() => {
      frame = requestAnimationFrame(show);
    });
    return () => cancelAnimationFrame(frame);
  }, [outcome]);

  const difference = facts?.difference ?? (isSettled ? outcome.finding?.at : undefined);
  const cell = difference && `${difference.row + 1},${difference.col + 1}`;
  const share = () => {
    app.dialog.value = "share";
  };
  // The outputs are rendered even when empty, or screen readers would not announce them.
  return (
    <section class={outcome ? "stack check-result" : "visually-hidden"} aria-label={t.region}>
      <div ref={callout} class={outcome && `callout ${changed ? "" : toneOf(outcome)}`}>
        <output>
          {outcome && (changed ? <p>{t.changed[changed]}</p> : <Headline outcome={outcome} />)}
        </output>
        <output id="difference" data-value={isSettled ? (cell ?? "none") : undefined}>
          {outcome && changed !== "map" && <Finding outcome={outcome} viewing={viewing} />}
        </output>
        {viewing && <WaysThere viewing={viewing} />}
        {isSettled && <WrongCase index={outcome.report.wrongCase} />}
      </div>
      {viewing && <CellWrites viewing={viewing} />}
      {outcome && <Printout watcher={watcher} outcome={outcome} inPage={inPage} />}
      <p
        id="watched"
        class="muted"
        data-value={isSettled ? (facts?.table?.name ?? "none") : undefined}
        hidden={!facts}
      >
        {t.onMap}: {watcher.grid.value === undefined ? <Names facts={facts} /> : t.printedGrid}
      </p>
      {viewing && <TableFields viewing={viewing} />}
      {outcome && (
        <div class="check-actions">
          {viewing && (
            <Button icon="share" onClick={share}>
              {t.export}
            </Button>
          )}
          <Button icon="close" onClick={() => watcher.clear()}>
            {t.close}
          </Button>
        </div>
      )}
    </section>
  );
}

function toneOf({ report: { isRight } }: Outcome) {
  return isRight === undefined ? "" : isRight ? "good" : "bad";
}

function Headline({ outcome: { report, milliseconds } }: { outcome: Outcome }) {
  const t = useText(text);
  const language = useApp().settings.language.value;
  return (
    <>
      <h3 class="watch-headline">
        {report.headline[language]}
        {report.hasStarted && <small>{t.time(grouped(Math.ceil(milliseconds)))}</small>}
      </h3>
      {report.isMerelySlow && <p>{checkText[language].maybeSlow}</p>}
      {report.notes.map((note) => (
        <p key={note.en}>{note[language]}</p>
      ))}
    </>
  );
}

function Finding({ outcome, viewing }: { outcome: Outcome; viewing?: Viewing }) {
  const t = useText(text);
  const voice = useApp().settings.voice.value;
  const { recording, grids, finding } = outcome;
  if (recording === "unavailable") {
    if (grids.count() === 0) return <p>{t.printToSee}</p>;
    return finding ? <p class="watch-alarm">{grids.comparison(finding.grid, voice)}</p> : null;
  }
  if (recording === "stopped" || recording === "impossible")
    return <p>{t.unrecorded[recording]}</p>;
  if (!viewing) return null;
  return (
    <p class={viewing.facts.value.isAlarm ? "watch-alarm" : undefined}>
      {viewing.watch.finding(voice)}
    </p>
  );
}

function Names({ facts }: { facts: WatchFacts | undefined }) {
  const t = useText(text);
  return (
    <>
      {facts?.table ? <code>{facts.table.name}</code> : t.noTable}
      {facts?.frontier && (
        <>
          {" · "}
          {t.frontier}: <code>{facts.frontier}</code>
        </>
      )}
    </>
  );
}

/** To the case that has a wrong answer, where that is not the one on show. */
function WrongCase({ index }: { index: number | undefined }) {
  const app = useApp();
  const t = useText(text);
  if (index === undefined) return null;
  const watchIt = () => {
    app.showCase(index);
    app.wantsToRun.value = true;
  };
  return (
    <div class="row">
      <Button onClick={watchIt}>{t.watchCase(index + 1)}</Button>
    </div>
  );
}

/** To the step that the finding is about. */
function WaysThere({ viewing }: { viewing: Viewing }) {
  const t = useText(text);
  const { step, repeats } = viewing.facts.value;
  if (step === undefined) return null;
  const goThere = () => {
    viewing.goTo(step);
    document.getElementById("board")?.scrollIntoView({ block: "nearest" });
  };
  return (
    <div class="row">
      <Button onClick={goThere}>{t.showStep}</Button>
      {repeats && (
        <Button pressed={viewing.isLooping.value} onClick={() => viewing.toggleLoop()}>
          {t.loop}
        </Button>
      )}
    </div>
  );
}
