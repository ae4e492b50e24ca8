import { useSettings } from "../../ui/settings.ts";
import { useText } from "../../ui/text.ts";
import type { Player } from "./player.ts";
import { grouped, text } from "./text.ts";

export function WrongLabel() {
  return <span class="wrong-label">{useText(text).wrong}</span>;
}

/** What is running, its counters so far, and the sentence on its step. */
export function Narration({ player, isSilent }: { player: Player; isSilent?: boolean }) {
  const voice = useSettings().voice.value;
  const [run] = player.runs;
  const { title, wrong, cut, last } = run.facts;
  const { narration, counters } = run.frame(voice);
  return (
    <div class="narration">
      <p class="narration-head">
        <span>
          {wrong && <WrongLabel />} {title[voice.language]}
        </span>
        {counters.map(({ name, number }) => (
          <span key={name}>
            {name} <b>{grouped(number)}</b>
          </span>
        ))}
      </p>
      {/* A screen reader could not keep up with playing. */}
      <p
        class={isSilent ? "visually-hidden" : "sentence"}
        aria-live={player.isPlaying.value ? "off" : "polite"}
      >
        {cut && player.step.value === last ? cut[voice.language] : narration}
      </p>
    </div>
  );
}
