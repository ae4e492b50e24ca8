import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { End, QueueEnds, QueueEntry } from "#playback";
import { useText } from "../../ui/text.ts";
import { grouped, text } from "./text.ts";

/** What the parts of the row take, near enough to tell how many cells fit. */
const CHARACTER_PX = 7.3;
const PADDING_PX = 17;
const GAP_PX = 66;
const LABELS_PX = 190;
/** In a narrower row the labels go above the cells. */
const ONE_LINE_PX = 480;

/** As much of both ends of the queue as fits, with the cell that has just gone in set off. */
export function Queue({ cells }: { cells: QueueEnds }) {
  const t = useText(text);
  const row = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measure = () => setWidth(row.current?.clientWidth ?? 0);
    measure();
    // The row's height follows its width, and changing that inside the callback is an error.
    const resizes = new ResizeObserver(() => requestAnimationFrame(measure));
    if (row.current) resizes.observe(row.current);
    return () => resizes.disconnect();
  }, []);

  const isStacked = width < ONE_LINE_PX;
  const { front, between, back } = fitted(cells, width - (isStacked ? 0 : LABELS_PX));
  const newest = cells.pushed && [...front, ...back].at(cells.pushed === "front" ? 0 : -1);
  // A program may queue a cell twice, and the newest is a new element so that it slides in.
  const item = (entry: QueueEntry, index: number) => (
    <li
      key={entry === newest ? entry.at + entry.slice : index}
      class={entry === newest ? `new at-${cells.pushed}` : undefined}
    >
      {entry.at}
      {entry.symbol && <b>{entry.symbol}</b>}
      {entry.slice && <i>[{entry.slice}]</i>}
      {entry.distance !== undefined && <small>{entry.distance}</small>}
    </li>
  );
  const end = (end: End, label: string) => (
    <span class={cells.pushed === end ? "queue-end entered" : "queue-end"}>{label}</span>
  );
  return (
    <div ref={row} class={isStacked ? "queue stacked" : "queue"}>
      <span class="muted">{cells.name}</span>
      {end("front", t.front)}
      <ol aria-label={cells.name}>
        {front.length === 0 && <li class="gap">{t.empty}</li>}
        {front.map(item)}
        {between > 0 && <li class="gap">{t.more(grouped(between))}</li>}
        {back.map(item)}
      </ol>
      {end("back", t.rear)}
    </div>
  );
}

/** Leaves cells out of the middle until the rest fit in `room` pixels. */
function fitted({ front, between, back }: QueueEnds, room: number) {
  const listed = [...front, ...back];
  const widest = Math.max(1, ...listed.map(widthOf));
  if (between === 0 && listed.length <= Math.max(2, room / widest)) return { front, between, back };
  const kept = Math.max(2, Math.min(listed.length, Math.floor((room - GAP_PX) / widest)));
  return {
    front: listed.slice(0, Math.ceil(kept / 2)),
    between: between + listed.length - kept,
    back: listed.slice(-Math.floor(kept / 2)),
  };
}

function widthOf({ at, symbol, slice, distance }: QueueEntry): number {
  const digits = distance === undefined ? 0 : String(distance).length + 1.3;
  const name = slice ? slice.replace(/[가-힣]/g, "xx").length + 2.6 : 0;
  return PADDING_PX + CHARACTER_PX * (at.length + (symbol ? 1.6 : 0) + name + digits);
}
