import { useMemo } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { useSettings } from "../../ui/settings.ts";
import { useText } from "../../ui/text.ts";
import { Controls } from "../../viewer/playback/Controls.tsx";
import { Narration } from "../../viewer/playback/Narration.tsx";
import { Pockets } from "../../viewer/playback/Pockets.tsx";
import type { Player } from "../../viewer/playback/player.ts";
import { Queue } from "../../viewer/playback/Queue.tsx";
import { text } from "../../viewer/playback/text.ts";

/** What goes with the map at each step, and the controls. */
export function Deck({ player }: { player: Player }) {
  const t = useText(text);
  const voice = useSettings().voice.value;
  const [run] = player.runs;
  const { chapters } = useMemo(() => run.playback.script(), [run]);
  const workings = run.playback.workings(player.step.value, voice);
  return (
    <div class="deck stack">
      <Narration player={player} />
      {workings.containers.map((cells) => (
        <Queue key={cells.name} cells={cells} />
      ))}
      <Pockets workings={workings} />
      {chapters.length > 0 && (
        <fieldset class="segments chapters" aria-label={t.maps}>
          {chapters.map(({ title, step }, index) => (
            <Button
              key={title.en}
              pressed={index === workings.chapter}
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
