import "../../../viewer/playback/playback.css";
import "../../../viewer/playback/small-maps.css";
import { useMemo } from "preact/hooks";
import { useApp } from "../../../app/app.ts";
import { usePlayerOfMode } from "../../../app/playing.ts";
import { Button } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/text.ts";
import { Chapters } from "../../../viewer/playback/Chapters.tsx";
import { Controls } from "../../../viewer/playback/Controls.tsx";
import { Narration } from "../../../viewer/playback/Narration.tsx";
import { Queue } from "../../../viewer/playback/Queue.tsx";
import { SmallMaps } from "../../../viewer/playback/SmallMaps.tsx";
import { text } from "./text.ts";
import type { Viewing } from "./viewing.ts";

interface Props {
  viewing: Viewing;
  /** The line whose runs can be stepped through. */
  line: number;
  /** The map is another by now. The deck keeps its room, or the map would move under the pen. */
  isStale: boolean;
  /** The drawing tools need the room of all but the controls. */
  isBrief: boolean;
}

/** What goes with the map at each step of a program's run, and the controls. */
export function WatchDeck({ viewing, line, isStale, isBrief }: Props) {
  const { session, settings } = useApp();
  const t = useText(text);
  const [player, slices] = [viewing.player.value, viewing.slices.value];
  usePlayerOfMode(player);
  const [run] = player.runs;
  const workings = run.playback.workings(player.step.value, settings.voice.value);
  const size = useMemo(() => session.facts.peek().size, [session, viewing]);
  return (
    <div class={isBrief ? "deck watch-deck stack brief" : "deck watch-deck stack"} inert={isStale}>
      {slices && <SmallMaps slices={slices} size={size} label={t.slices} />}
      <Narration player={player} />
      <code class="watch-source">{viewing.lines[viewing.line.value - 1]?.trim()}</code>
      {workings.containers.map((cells) => (
        <Queue key={cells.name} cells={cells} />
      ))}
      <Chapters run={run} current={workings.chapter} />
      <Controls player={player} events={[t.previousChange, t.nextChange]} />
      <LineRuns viewing={viewing} line={line} />
      {viewing.facts.value.step !== undefined && (
        <p class="watch-finding callout bad" aria-hidden="true">
          {viewing.watch.finding(settings.voice.value)}
        </p>
      )}
    </div>
  );
}

function LineRuns({ viewing, line }: Pick<Props, "viewing" | "line">) {
  const t = useText(text);
  const step = viewing.player.value.step.value;
  const towards = (isBackwards: boolean) => {
    const next = viewing.watch.nextRun(line, step, isBackwards);
    return { disabled: next === undefined, onClick: () => viewing.goTo(next ?? step) };
  };
  return (
    <div class="watch-line">
      <Button icon="previous" label={t.previousRun(line)} {...towards(true)} />
      <b>{t.line(line)}</b>
      <Button icon="next" label={t.nextRun(line)} {...towards(false)} />
      <span class="muted">{t.lineHint}</span>
    </div>
  );
}
