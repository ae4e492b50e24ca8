import { useSettings } from "../../ui/settings.ts";
import { Chapters } from "../../viewer/playback/Chapters.tsx";
import { Controls } from "../../viewer/playback/Controls.tsx";
import { Narration } from "../../viewer/playback/Narration.tsx";
import { Pockets } from "../../viewer/playback/Pockets.tsx";
import type { Player } from "../../viewer/playback/player.ts";
import { Queue } from "../../viewer/playback/Queue.tsx";

/** What goes with the map at each step, and the controls. */
export function Deck({ player }: { player: Player }) {
  const voice = useSettings().voice.value;
  const [run] = player.runs;
  const workings = run.playback.workings(player.step.value, voice);
  return (
    <div class="deck stack">
      <Narration player={player} />
      {workings.containers.map((cells) => (
        <Queue key={cells.name} cells={cells} />
      ))}
      <Pockets workings={workings} />
      <Chapters run={run} current={workings.chapter} />
      <Controls player={player} />
    </div>
  );
}
