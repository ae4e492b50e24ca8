import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useSettings } from "../../ui/settings.ts";
import { useText } from "../../ui/text.ts";
import type { Run } from "./player.ts";
import { text } from "./text.ts";

/** An algorithm's lines, with that of the step lit and the mistake marked. */
export function Pseudocode({ run, scrolls }: { run: Run; scrolls?: boolean }) {
  const t = useText(text);
  const voice = useSettings().voice.value;
  const { code } = useMemo(() => run.playback.script(), [run]);
  const { line } = run.playback.workings(run.player.step.value, voice);
  const list = useRef<HTMLOListElement>(null);
  // In a figure it may be lower than its lines. `scrollIntoView` would scroll the post too.
  useLayoutEffect(() => {
    const [lines, lit] = [list.current, list.current?.querySelector<HTMLElement>("[aria-current]")];
    if (lines && lit) lines.scrollTop = lit.offsetTop - (lines.clientHeight - lit.offsetHeight) / 2;
  }, [line]);
  return (
    <ol ref={list} class="pseudocode" aria-label={t.pseudocode} tabIndex={scrolls ? 0 : undefined}>
      {code.map(({ text: words, depth, wrong }, index) => (
        <li
          key={index}
          class={wrong ? "faulty" : undefined}
          aria-current={index === line ? "step" : undefined}
          style={{ "--depth": depth }}
        >
          {wrong && <span class="visually-hidden">{t.faulty} </span>}
          {words[voice.language]}
        </li>
      ))}
    </ol>
  );
}
