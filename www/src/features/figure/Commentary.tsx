import { useSettings } from "../../ui/settings.ts";
import type { Part } from "../../viewer/figure-options.ts";
import { Controls } from "../../viewer/playback/Controls.tsx";
import { Narration } from "../../viewer/playback/Narration.tsx";
import { Pockets } from "../../viewer/playback/Pockets.tsx";
import { Queue } from "../../viewer/playback/Queue.tsx";
import type { Showing } from "./playback.ts";
import { text } from "./text.ts";

interface Props {
  showing: Showing;
  parts: Part[];
  /** The map shows the solution, and not a step. */
  isResting: boolean;
}

/** What stands under the map of a playback: the parts that were asked for, and the controls. */
export function Commentary({ showing: { player, differences }, parts, isResting }: Props) {
  const voice = useSettings().voice.value;
  const [run, other] = player.runs;
  const needsWorkings = !other && (parts.includes("queue") || parts.includes("keys"));
  const workings = needsWorkings && run.playback.workings(player.step.value, voice);
  const isSilent = !parts.includes("sentence");
  return (
    <div class="figure-playback">
      {other ? (
        <p class="differences">{differences?.[voice.language]}</p>
      ) : isResting ? (
        // It has the narration's height.
        <div class="narration">
          <p class="narration-head">
            <span>{run.facts.title[voice.language]}</span>
          </p>
          {!isSilent && <p class="sentence">{text[voice.language].invitation}</p>}
        </div>
      ) : (
        <Narration player={player} isSilent={isSilent} />
      )}
      {workings &&
        parts.includes("queue") &&
        workings.containers.map((cells) => <Queue key={cells.name} cells={cells} />)}
      {workings && parts.includes("keys") && <Pockets workings={workings} />}
      <Controls player={player} isCompact />
    </div>
  );
}
