import type { Signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { LIMITS } from "../../engine/tables.ts";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/text.ts";
import { AlgorithmPicker } from "../../viewer/playback/AlgorithmPicker.tsx";
import type { Choices, Subject } from "./choices.ts";
import { text } from "./text.ts";

interface SegmentsProps<T extends string> {
  label: string;
  among: T[];
  names: Record<T, string>;
  chosen: Signal<T>;
}

export function Segments<T extends string>({ label, among, names, chosen }: SegmentsProps<T>) {
  return (
    <fieldset class="segments" aria-label={label}>
      {among.map((choice) => (
        <Button
          key={choice}
          pressed={choice === chosen.value}
          onClick={() => {
            chosen.value = choice;
          }}
        >
          {names[choice]}
        </Button>
      ))}
    </fieldset>
  );
}

export function Check({ label, isOn }: { label: string; isOn: Signal<boolean> }) {
  return (
    <label class="share-check">
      <input
        type="checkbox"
        checked={isOn.value}
        onChange={({ currentTarget }) => {
          isOn.value = currentTarget.checked;
        }}
      />
      {label}
    </label>
  );
}

interface StepProps {
  label: string;
  value: number;
  last: number;
  set: (step: number) => void;
}

/** It keeps what is being typed until it is left, even if that is no step. */
function StepField({ label, value, last, set }: StepProps) {
  const [typed, setTyped] = useState<string>();
  return (
    <label class="share-field">
      <span class="muted">{label}</span>
      <input
        type="number"
        min={0}
        max={last}
        value={typed ?? value}
        onInput={({ currentTarget: { value, valueAsNumber } }) => {
          setTyped(value);
          if (value) set(Math.max(0, Math.min(last, Math.floor(valueAsNumber))));
        }}
        onBlur={() => setTyped(undefined)}
      />
    </label>
  );
}

/** The algorithm, and one of its steps or a range of them. */
export function StepFields({ choices, isRange }: { choices: Choices; isRange?: boolean }) {
  const t = useText(text);
  const { algorithms, algorithm, step, from, to } = choices;
  const last = choices.lastStep.value;
  const setStep = (value: number) => {
    step.value = value;
  };
  const setFrom = (value: number) => {
    from.value = value;
    if (value > (to.value ?? last)) to.value = undefined;
  };
  const setTo = (value: number) => {
    to.value = value < last ? value : undefined;
  };
  return (
    <>
      <AlgorithmPicker
        label={t.algorithm}
        algorithms={algorithms}
        chosen={algorithm.value}
        choose={(code) => choices.chooseAlgorithm(code)}
      />
      <div class="share-steps">
        {isRange ? (
          <>
            <StepField label={t.from} value={choices.firstStep.value} last={last} set={setFrom} />
            <StepField label={t.to} value={to.value ?? last} last={last} set={setTo} />
          </>
        ) : (
          <StepField label={t.step(last)} value={step.value} last={last} set={setStep} />
        )}
      </div>
    </>
  );
}

export function SubjectFields({ choices, isRange }: { choices: Choices; isRange?: boolean }) {
  const t = useText(text);
  const steps: Subject[] = choices.algorithms.length > 0 ? ["steps"] : [];
  return (
    <>
      <Segments
        label={t.subject}
        among={["solution", ...steps, "challenge"]}
        names={t.subjects}
        chosen={choices.subject}
      />
      {choices.subject.value === "steps" && <StepFields choices={choices} isRange={isRange} />}
    </>
  );
}

export function StyleFields({ choices, subject }: { choices: Choices; subject: Subject }) {
  const t = useText(text);
  const { switches } = choices.app.session.facts.value;
  return (
    <>
      <label class="share-field">
        <span class="muted">{t.caption}</span>
        <input
          maxLength={LIMITS.title}
          value={choices.caption.value}
          onInput={({ currentTarget }) => {
            choices.caption.value = currentTarget.value;
          }}
        />
      </label>
      <div class="row">
        <Check label={t.sentences[subject]} isOn={choices.sentence} />
        <Check label={t.legend} isOn={choices.legend} />
        <Check label={t.coordinates} isOn={choices.coordinates} />
        {switches > 0 && switches <= LIMITS.mostWires && (
          <Check label={t.wires} isOn={choices.wires} />
        )}
      </div>
      <Segments
        label={t.theme}
        among={["light", "dark"]}
        names={t.themes}
        chosen={choices.pictureTheme}
      />
    </>
  );
}
