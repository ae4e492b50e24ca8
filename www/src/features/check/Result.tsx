import { useEffect, useRef } from "preact/hooks";
import { LONGEST_EDITABLE_TEXT } from "../../app/app.ts";
import { asMarkdown } from "../../app/counter-example.ts";
import type { ModeName } from "../../app/draft.ts";
import type { CheckReport, Found } from "../../engine/tools.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { useSettings } from "../../ui/settings.ts";
import { useText } from "../../ui/text.ts";
import type { Checker } from "./checker.ts";
import { Excerpt } from "./Excerpt.tsx";
import { isOutOfRoom } from "./running/room.ts";
import { runtimeOf } from "./runtimes/index.ts";
import { text } from "./text.ts";
import { NextTrip } from "./trips/NextTrip.tsx";
import { text as tripText } from "./trips/text.ts";

export function Result({ checker }: { checker: Checker }) {
  const t = useText(text);
  const language = useSettings().language.value;
  const report = checker.report.value;
  const changed = checker.changed.value;
  const { inPage } = runtimeOf(checker.box.slot.value.language);
  const verdict = useRef<HTMLOutputElement>(null);
  useEffect(() => {
    // Scrolls as little as it can, or the result's buttons would slide under the pointer.
    if (report) verdict.current?.scrollIntoView({ block: "nearest" });
  }, [report]);
  const current = changed ? undefined : report;
  const isFromTrips = checker.isFromTrips.value;
  const tone = toneOf(current, isFromTrips);
  // The <output> is rendered even when empty, or screen readers would not announce the verdict.
  return (
    <section class={report ? "stack check-result" : "visually-hidden"} aria-label={t.result}>
      <output
        ref={verdict}
        id="verdict"
        data-value={current?.verdict}
        class={report && `callout ${tone}`}
      >
        {changed && <p>{t.changed}</p>}
        {current && <h3>{current.headline[language]}</h3>}
        {current && !isFromTrips && <Caveat report={current} />}
        {current?.notes.map((note) => (
          <p key={note.en}>{note[language]}</p>
        ))}
      </output>
      {isFromTrips && <NextTrip checker={checker} />}
      {/* These stay while the code is edited, since the user needs them to fix it. */}
      {report?.found && (
        <Comparison found={report.found} isEarlier={!current} isBad={tone === "bad"} />
      )}
      {report?.errors && (
        <Excerpt
          label={report.verdict === "timeout" && !isFromTrips ? t.stoppedAt : t.errors}
          content={report.errors}
          mostRows={8}
          line={inPage?.errorLineToShow(report.errors)}
          tone="errors"
        />
      )}
      {report?.found && <Actions checker={checker} found={report.found} />}
    </section>
  );
}

/** A time-out that may be the browser's doing. */
const isMerelySlow = (report: CheckReport) =>
  report.verdict === "timeout" && !report.found?.endless;

function toneOf(report: CheckReport | undefined, isFromTrips: boolean) {
  if (!report?.verdict || report.verdict === "unsupported") return "";
  if (isMerelySlow(report) && !isFromTrips) return "";
  return report.verdict === "passed" ? "good" : "bad";
}

function Caveat({ report }: { report: CheckReport }) {
  const t = useText(text);
  if (isMerelySlow(report)) return <p>{t.maybeSlow}</p>;
  return report.verdict === "crash" && isOutOfRoom(report.errors) ? <p>{t.maybeShallow}</p> : null;
}

interface ComparisonProps {
  found: Found;
  isEarlier: boolean;
  isBad: boolean;
}

function Comparison({ found, isEarlier, isBad }: ComparisonProps) {
  const t = useText(text);
  const isLong = found.text.length > LONGEST_EDITABLE_TEXT;
  const input = isLong ? `${found.text.slice(0, 2000)}…` : found.text;
  const answers = { mostRows: 3, line: found.culprit };
  return (
    <div class="check-comparison">
      <Excerpt label={t.input} content={input} mostRows={9} />
      <Excerpt label={t.expected} content={found.expected} tone="good" {...answers} />
      <Excerpt
        label={isEarlier ? t.printedEarlier : t.printed}
        content={found.output || t.nothing}
        tone={isBad && found.output !== found.expected ? "bad" : undefined}
        {...answers}
      />
    </div>
  );
}

function Actions({ checker, found }: { checker: Checker; found: Found }) {
  const t = useText(text);
  const trip = useText(tripText);
  const { app } = checker;
  const { alone } = found;
  const { inPage } = runtimeOf(checker.box.slot.value.language);
  const shareable = app.counterExample.value;
  const goTo = (mode: ModeName, algorithm?: number) => () => {
    checker.showMap(found);
    app.showMode(mode, algorithm);
  };
  const share = () => {
    checker.showMap(found);
    app.dialog.value = "share";
  };
  const watch = () => {
    checker.showMap(found);
    checker.runOnMap();
  };
  const scrollToMap = () => {
    checker.showMap(found);
    // On a narrow page the answer and the map come first.
    scrollTo(0, 0);
    document.getElementById("board")?.scrollIntoView({ block: "nearest" });
  };
  return (
    <div class="check-actions">
      <div class="to-map">
        <Button onClick={scrollToMap}>{t.toMap}</Button>
      </div>
      {inPage && (
        <div class="to-watch">
          <Button primary icon="resume" onClick={watch}>
            {inPage.canRecord ? t.watch : t.run}
          </Button>
        </div>
      )}
      <CopyButton content={found.text} label={t.copyInput} />
      {alone && <CopyButton content={alone} label={trip.copyAlone} />}
      {shareable && (
        <CopyButton
          content={asMarkdown(shareable, app.settings.language.value)}
          label={t.copyMarkdown}
        />
      )}
      <Button icon="steps" onClick={goTo("steps")}>
        {t.playBack}
      </Button>
      {found.mistake !== undefined && (
        <Button icon="compare" onClick={goTo("compare", found.mistake)}>
          {t.compare}
        </Button>
      )}
      <Button icon="share" onClick={share}>
        {t.share}
      </Button>
    </div>
  );
}
