import { Button } from "../../ui/Button.tsx";
import { useSettings } from "../../ui/settings.ts";
import { useText } from "../../ui/text.ts";
import { Controls } from "../../viewer/playback/Controls.tsx";
import { HeldKeys, Letters } from "../../viewer/playback/Letters.tsx";
import { Narration } from "../../viewer/playback/Narration.tsx";
import type { Player } from "../../viewer/playback/player.ts";
import { Queue } from "../../viewer/playback/Queue.tsx";
import { text } from "../../viewer/playback/text.ts";

/** What goes with the map at each step, and the controls. */
export function Deck({ player }: { player: Player }) {
  const t = useText(text);
  const voice = useSettings().voice.value;
  const [run] = player.runs;
  const { kind, chapters, hasDeque } = run.facts;
  const frame = run.frame(voice);
  return (
    <div class="deck stack">
      <Narration player={player} />
      <Queue frame={frame} isDeque={hasDeque} />
      {(kind === "keys" || kind === "mixed") && (
        <div class="pockets">
          <HeldKeys keys={frame.keys} />
          <Letters of="waiting" letters={frame.waiting} />
        </div>
      )}
      {chapters.length > 0 && (
        <fieldset class="segments chapters" aria-label={t.maps}>
          {chapters.map(({ title, step }, index) => (
            <Button
              key={title.en}
              pressed={index === frame.chapter}
              onClick={() => player.seek(step)}
            >
              {title[voice.language]}
            </Button>
          ))}
        </fieldset>
      )}
      <Controls player={player} />
    </div>
  );
}
