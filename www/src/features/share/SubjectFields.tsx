import { useState } from "preact/hooks";
import { OWN_RUN } from "../../app/own-run.ts";
import { LIMITS } from "../../engine/tables.ts";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/text.ts";
import { AlgorithmPicker } from "../../viewer/playback/AlgorithmPicker.tsx";
import { grouped } from "../../viewer/playback/text.ts";
import type { Choices } from "./choices.ts";
import { Segments, Toggle } from "./controls.tsx";
import { OneStep, Scrubber } from "./Scrubber.tsx";
import { text } from "./text.ts";

interface Props {
  choices: Choices;
  /** The steps of the strip on show. */
  strip?: number[];
  /** Told which end of a range was moved. */
  onScrub?: (end: "from" | "to") => void;
}

/** The choice of what is shown. */
export function SubjectFields({ choices, strip = [], onScrub }: Props) {
  const t = useText(text);
  const [subject, subjects, wanted] = [
    choices.subject.value,
    choices.subjects.value,
    choices.wanted.value,
  ];
  const isRange = choices.medium.value === "gif" || choices.medium.value === "live";
  const isPicture = choices.medium.value === "gif" || choices.medium.value === "still";
  const hasSteps = subject === "steps" || subject === "compare";
  const isLost = subject !== wanted && ["ask", "found", "panels"].includes(wanted);
  return (
    <>
      {subjects.length > 1 && (
        <Segments
          label={t.subject}
          among={subjects}
          names={t.subjects}
          chosen={choices.wanted}
          shown={subject}
        />
      )}
      {isLost && <p class="muted">{t.notHere(t.subjects[wanted])}</p>}
      {subject === "solution" && <SolutionChoice choices={choices} />}
      {(subject === "steps" || subject === "panels") && (
        <AlgorithmPicker
          label={t.algorithm}
          algorithms={choices.algorithms.value}
          chosen={choices.algorithm.value}
          choose={(code) => choices.chooseAlgorithm(code)}
        />
      )}
      {(subject === "steps" || subject === "panels") && choices.hasOwnRun && (
        <OwnLines choices={choices} />
      )}
      {subject === "steps" && isPicture && choices.hasSlices.value && (
        <Toggle label={t.panels.slices} of={choices.showsSlices} />
      )}
      {hasSteps && isRange && <RangeFields choices={choices} onScrub={onScrub} />}
      {hasSteps && !isRange && (
        <OneStep
          timeline={choices.timeline.value}
          value={choices.view.value.step ?? 0}
          set={(step) => {
            choices.step.value = step;
          }}
        />
      )}
      {subject === "panels" && <PanelFields choices={choices} strip={strip} />}
    </>
  );
}

/** The user's code is in a picture only if she says so, and never in anything else. */
function OwnLines({ choices }: Props) {
  const t = useText(text);
  if (choices.isOwnRun.value) {
    const hasRoom = choices.still.value.form !== "chapters";
    return hasRoom ? <Toggle label={t.ownLines} of={choices.look.choices.ownLines} /> : null;
  }
  const isOffered = choices.algorithms.value.some(({ code }) => code === OWN_RUN);
  return isOffered ? null : <p class="muted">{t.ownRunIsNotHere}</p>;
}

/** Hiding the solution is for a map that has notes to show instead. */
function SolutionChoice({ choices }: Props) {
  const t = useText(text);
  const { session, view } = choices.app;
  if (session.facts.value.notes === 0 && !view.value.bare) return null;
  return <Toggle label={t.showsSolution} of={choices.showsSolution} />;
}

function RangeFields({ choices, onScrub }: Props) {
  const t = useText(text);
  const [timeline, { from, to }] = [choices.timeline.value, choices.range.value];
  const setFrom = (step: number) => {
    choices.from.value = step;
    if (step > to) choices.to.value = undefined;
    onScrub?.("from");
  };
  const setTo = (step: number) => {
    choices.to.value = step;
    onScrub?.("to");
  };
  return (
    <Scrubber
      timeline={timeline}
      thumbs={[
        { labels: [t.rangeStart, t.from], value: from, set: setFrom },
        { labels: [t.rangeEnd, t.to], value: to, set: setTo },
      ]}
    />
  );
}

function PanelFields({ choices, strip: shown = [] }: Props) {
  const t = useText(text);
  const timeline = choices.timeline.value;
  const [wantedIndex, setIndex] = useState(0);
  const isChosen = choices.strip.length > 0;
  const steps = isChosen ? choices.strip : shown;
  const index = Math.min(wantedIndex, steps.length - 1);
  const [current = 0, others] = [steps[index], steps.filter((_, at) => at !== index)];
  /** Panels stay in the order of their steps. */
  const put = (step: number, among: number[]) => {
    const before = among.filter((it) => it <= step);
    choices.strip = [...before, step, ...among.slice(before.length)];
    setIndex(before.length);
  };
  const free = [...timeline.events, current + 1].find((it) => it > current && !steps.includes(it));
  const choose = (chosen: number[]) => () => {
    choices.strip = chosen;
  };
  const ownSort = choices.hasSlices.value ? "slices" : timeline.hasChapters && "sum";
  const sorts = ownSort && (
    <Segments
      label={t.subjects.panels}
      among={[ownSort, "strip"]}
      names={t.panels}
      chosen={choices.panels}
      shown={choices.panelSort.value}
    />
  );
  if (choices.panelSort.value !== "strip") return sorts;
  return (
    <>
      {sorts}
      <fieldset class="row share-strip" aria-label={t.panels.strip}>
        {steps.map((step, at) => (
          <Button key={at} pressed={at === index} onClick={() => setIndex(at)}>
            ({String.fromCharCode(97 + at)}) {grouped(step)}
          </Button>
        ))}
      </fieldset>
      <OneStep timeline={timeline} value={current} set={(step) => put(step, others)} />
      <div class="row">
        <Button
          icon="plus"
          disabled={steps.length >= LIMITS.panels}
          onClick={() => put(Math.min(free ?? current, timeline.last), steps)}
        >
          {t.addPanel}
        </Button>
        <Button
          icon="trash"
          label={t.removePanel}
          disabled={steps.length < 2}
          onClick={choose(others)}
        />
        <Button quiet disabled={!isChosen} onClick={choose([])}>
          {t.mainEvents}
        </Button>
      </div>
    </>
  );
}
