import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Size } from "../../engine/index.ts";
import { Button } from "../../ui/Button.tsx";
import { defineText, useText } from "../../ui/text.ts";
import type { Slices } from "./slices.ts";
import { keepSmallMapsPainted } from "./small-painting.ts";
import { tile } from "./tiling.ts";

const text = defineText({
  en: {
    list: "A map for each set of keys",
    mapFor: "Map for",
    unpin: "Unpin",
    reached: (count: number) => `${count} ${count === 1 ? "set" : "sets"} of keys`,
  },
  ko: {
    list: "열쇠 조합별 지도",
    mapFor: "가진 열쇠:",
    unpin: "고정 해제",
    reached: (count: number) => `열쇠 조합 ${count}가지`,
  },
});

/** Says which slice the main map shows. `isResting` if it shows the solution unless one is pinned. */
export function SliceHeading({ slices, isResting }: { slices: Slices; isResting?: boolean }) {
  const t = useText(text);
  const [{ shown, told }, pinned] = [slices.frame.value, slices.pinned.value];
  // Before the first step nothing is on show, and the map is that of the first slice.
  const index = slices.onMainMap.value ?? (shown ? undefined : 0);
  const name = index === undefined ? undefined : slices.names[index];
  return (
    <div class="slice-heading">
      <p>
        {name ? (
          <>
            {t.mapFor} <b>{name[slices.settings.language.value]}</b>
          </>
        ) : (
          !isResting && shown
        )}
      </p>
      {pinned !== undefined && <Button onClick={() => slices.togglePin(pinned)}>{t.unpin}</Button>}
      <span class="muted">{t.reached(told.length)}</span>
    </div>
  );
}

/** One for each slice that has appeared. The rest have their places already, so nothing moves. */
export function SmallMaps({ slices, size, label }: { slices: Slices; size: Size; label?: string }) {
  const t = useText(text);
  const list = useRef<HTMLOListElement>(null);
  const [box, setBox] = useState<Size>();
  useLayoutEffect(() => {
    if (!list.current) return;
    const resizes = new ResizeObserver(([entry]) => setBox(entry?.contentRect));
    resizes.observe(list.current);
    const stopPainting = keepSmallMapsPainted(list.current, slices);
    return () => {
      resizes.disconnect();
      stopPainting();
    };
  }, [slices]);

  const [current, isPlaying] = [slices.current.value, slices.run.player.isPlaying.value];
  useLayoutEffect(() => {
    const isLeftAlone = !isPlaying && slices.pinned.peek() === undefined;
    if (list.current && isLeftAlone && !list.current.matches(":hover")) revealCurrent(list.current);
  }, [slices, current, isPlaying, box]);

  const { width, height, columns } = box ? tile(slices.names.length, size, box) : UNMEASURED;
  const [{ told }, language] = [slices.frame.value, slices.settings.language.value];
  return (
    <ol
      ref={list}
      class="small-maps"
      aria-label={label ?? t.list}
      style={{ gridTemplateColumns: `repeat(${columns}, ${width}px)`, gridAutoRows: `${height}px` }}
    >
      {slices.names.map((name, index) => (
        <li key={name.en} aria-hidden={!told[index] || undefined}>
          <button
            type="button"
            aria-label={told[index]}
            title={name[language]}
            aria-current={index === current || undefined}
            aria-pressed={index === slices.pinned.value}
            onClick={() => slices.togglePin(index)}
          >
            <span>{name[language]}</span>
            <canvas />
          </button>
        </li>
      ))}
    </ol>
  );
}

/** Scrolls the list alone, where `scrollIntoView` would move the page too. */
function revealCurrent(list: HTMLElement): void {
  const map = list.querySelector("[aria-current]")?.getBoundingClientRect();
  if (!map) return;
  const box = list.getBoundingClientRect();
  list.scrollBy(
    Math.min(0, map.left - box.left) + Math.max(0, map.right - box.right),
    Math.min(0, map.top - box.top) + Math.max(0, map.bottom - box.bottom),
  );
}

const UNMEASURED = { width: 0, height: 0, columns: 1 };
