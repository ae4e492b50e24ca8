import { useMemo } from "preact/hooks";
import { useSettings } from "../../ui/settings.ts";
import { useText } from "../../ui/text.ts";
import type { Run } from "./player.ts";
import { text } from "./text.ts";

/** An algorithm's lines, with that of the step lit and the mistake marked. */
export function Pseudocode({ run }: { run: Run }) {
  const t = useText(text);
  const voice = useSettings().voice.value;
  const { code } = useMemo(() => run.playback.script(), [run]);
  const { line } = run.playback.workings(run.player.step.value, voice);
  return (
    <ol class="pseudocode" aria-label={t.pseudocode}>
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
