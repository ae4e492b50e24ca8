import "./scrubber.css";
import { useState } from "preact/hooks";
import { useText } from "../../ui/text.ts";
import { text } from "./text.ts";
import type { Timeline } from "./timeline.ts";

interface Thumb {
  /** Of its slider, and of its field for the exact number. */
  labels: [slider: string, field: string];
  value: number;
  set: (step: number) => void;
}

/** One step, or with two thumbs a range, on a track that marks the events. */
export function Scrubber({ timeline, thumbs }: { timeline: Timeline; thumbs: Thumb[] }) {
  const { last, events } = timeline;
  const share = (step: number) => `${(100 * step) / Math.max(1, last)}%`;
  const [from, to] = thumbs;
  return (
    <div class={to ? "share-scrubber range" : "share-scrubber"}>
      <div class="share-track">
        <div aria-hidden="true">
          {from && to && (
            <b style={{ left: share(from.value), width: share(to.value - from.value) }} />
          )}
          {events.map((step) => (
            <i key={step} style={{ left: share(step) }} />
          ))}
        </div>
        {thumbs.map(({ labels, value, set }) => (
          <input
            key={labels[0]}
            type="range"
            // Of two thumbs on one spot, the one that has room to move is on top.
            class={value > last / 2 && value === from?.value ? "on-top" : undefined}
            aria-label={labels[0]}
            max={last}
            value={value}
            onInput={({ currentTarget }) => set(currentTarget.valueAsNumber)}
          />
        ))}
      </div>
      {thumbs.map((thumb) => (
        <StepField key={thumb.labels[0]} thumb={thumb} last={last} />
      ))}
    </div>
  );
}

export function OneStep(props: { timeline: Timeline } & Omit<Thumb, "labels">) {
  const t = useText(text);
  const { timeline, value, set } = props;
  const labels: Thumb["labels"] = [t.position, t.step(timeline.last)];
  return <Scrubber timeline={timeline} thumbs={[{ labels, value, set }]} />;
}

/** It keeps what is being typed until it is left, even if that is no step. */
function StepField({ thumb: { labels, value, set }, last }: { thumb: Thumb; last: number }) {
  const [typed, setTyped] = useState<string>();
  return (
    <label>
      <span class="muted">{labels[1]}</span>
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
