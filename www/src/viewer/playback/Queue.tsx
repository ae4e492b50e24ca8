import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { StepFrame } from "../../engine/index.ts";
import { useText } from "../../ui/text.ts";
import { grouped, text } from "./text.ts";

/** The room that a cell in the queue takes, by the characters in it. */
const CHARACTER_PX = 7.3;
const PADDING_PX = 19;
const GAP_LABEL_PX = 60;

/** As much of both ends of the queue as fits, with the cell that has just gone in set off. */
export function Queue({ frame }: { frame: StepFrame }) {
  const t = useText(text);
  const list = useRef<HTMLOListElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(() => setWidth(list.current?.clientWidth ?? 0));
    if (list.current) resizes.observe(list.current);
    return () => resizes.disconnect();
  }, []);

  const listed = [...frame.front, ...frame.back];
  const length = listed.length + frame.between;
  const characters = ({ at, symbol, distance }: (typeof listed)[number]) =>
    at.length + (symbol ? 2 : 0) + (distance === undefined ? 0 : String(distance).length + 1);
  const widest = PADDING_PX + CHARACTER_PX * Math.max(1, ...listed.map(characters));
  const fitsAll = frame.between === 0 && length * widest <= width;
  const perEnd = Math.max(1, Math.min(frame.front.length, (width - GAP_LABEL_PX) / widest / 2)) | 0;
  const hidden = fitsAll ? 0 : Math.max(0, length - 2 * perEnd);
  const newest = frame.pushed && listed.at(frame.pushed === "front" ? 0 : -1);

  const item = (entry: (typeof listed)[number]) => (
    <li key={entry.at} class={entry === newest ? `new at-${frame.pushed}` : undefined}>
      {entry.at}
      {entry.symbol && <b>{entry.symbol}</b>}
      {entry.distance !== undefined && <small>{entry.distance}</small>}
    </li>
  );
  const end = (name: "front" | "back", label: string) => (
    <span class={frame.pushed === name ? "queue-end entered" : "queue-end"}>{label}</span>
  );
  return (
    <div class="queue" data-pushed={frame.pushed}>
      {end("front", t.front)}
      <ol ref={list} aria-label={t.queue}>
        {length === 0 && <li class="gap">{t.empty}</li>}
        {(hidden ? listed.slice(0, perEnd) : listed).map(item)}
        {hidden > 0 && <li class="gap">{t.more(grouped(hidden))}</li>}
        {hidden > 0 && listed.slice(-perEnd).map(item)}
      </ol>
      {end("back", t.rear)}
    </div>
  );
}
