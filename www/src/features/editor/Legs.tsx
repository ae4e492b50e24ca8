import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { useApp } from "../../app/app.ts";
import { defineText, useText } from "../../ui/text.ts";
import { Swatch } from "../../viewer/Swatch.tsx";

const text = defineText({
  en: {
    title: "The walk, leg by leg",
    exit: "exit",
    named: (number: number, end: string, moves: number) =>
      `Leg ${number}: to ${end}, ${moves} move${moves === 1 ? "" : "s"}`,
  },
  ko: {
    title: "구간별로 보기",
    exit: "출구",
    named: (number, end, moves) => `구간 ${number}: ${end}까지 ${moves}번 이동`,
  },
});

/** The legs of the shortest walk. Pointing at one picks it out on the map, and a click keeps it so. */
export function Legs() {
  const { session, board } = useApp();
  const t = useText(text);
  const legs = useComputed(() => {
    session.solves.value;
    session.commits.value;
    return session.editor.legs();
  }).value;
  const [kept, pointedAt] = [useSignal<number>(), useSignal<number>()];
  useSignalEffect(() => {
    board.leg.value = pointedAt.value ?? kept.value;
  });
  useLayoutEffect(
    () => () => {
      board.leg.value = kept.value = pointedAt.value = undefined;
    },
    [session.editor, session.revision.value],
  );
  if (legs.length < 2) return null;
  return (
    <fieldset class="legs">
      <legend>{t.title}</legend>
      {legs.map(({ key, moves }, index) => (
        <button
          key={index}
          type="button"
          class="button"
          aria-label={t.named(index + 1, key ?? t.exit, moves)}
          aria-pressed={kept.value === index}
          onPointerEnter={({ pointerType }) => {
            if (pointerType === "mouse") pointedAt.value = index;
          }}
          onPointerLeave={() => {
            pointedAt.value = undefined;
          }}
          onClick={() => {
            kept.value = kept.value === index ? undefined : index;
          }}
        >
          <small>{index + 1}</small>
          <Swatch sign={key ? "keyFound" : "exit"} letter={key} side={26} />+{moves}
        </button>
      ))}
    </fieldset>
  );
}
