import "../../viewer/playback/playback.css";
import "./compare.css";
import { useMemo, useState } from "preact/hooks";
import { useApp } from "../../app/app.ts";
import { NoPlayback } from "../../app/NoPlayback.tsx";
import { usePlayerOfMode } from "../../app/playing.ts";
import { Workspace } from "../../app/Workspace.tsx";
import { type AlgorithmEntry, algorithmsFor, recordAlgorithm } from "../../engine/playback.ts";
import { KIND_NAMES } from "../../engine/tables.ts";
import { Button } from "../../ui/Button.tsx";
import { useHandle } from "../../ui/hooks.ts";
import { useText } from "../../ui/text.ts";
import { Legend } from "../../viewer/Legend.tsx";
import { Controls } from "../../viewer/playback/Controls.tsx";
import { Outcome } from "../../viewer/playback/Outcome.tsx";
import { Player } from "../../viewer/playback/player.ts";
import { RingChoice } from "../../viewer/playback/RingChoice.tsx";
import { Differences } from "./Differences.tsx";
import { Side } from "./Side.tsx";
import { text } from "./text.ts";
import { TwinBoards } from "./twin-boards.ts";

export function CompareMode() {
  const { session } = useApp();
  const t = useText(text);
  const name = useText(KIND_NAMES)[session.facts.value.kind];
  const revision = session.revision.value;
  const algorithms = useMemo(() => algorithmsFor(session.editor), [session, revision]);
  const [best, second] = algorithms;
  if (!best || !second) return <NoPlayback reason={best && t.onlyOne(name)} />;
  return <Comparison key={best.code} algorithms={algorithms} defaults={[best.code, second.code]} />;
}

interface Props {
  algorithms: AlgorithmEntry[];
  defaults: [number, number];
}

function Comparison({ algorithms, defaults }: Props) {
  const app = useApp();
  const t = useText(text);
  const { session, settings } = app;
  const language = settings.language.value;
  const draft = app.draft.value;
  const asked = draft.viewpoint.peek().compare;
  const known = (wanted?: number) => algorithms.find(({ code }) => code === wanted)?.code;
  const [left, setLeft] = useState(known(asked?.left) ?? defaults[0]);
  const [right, setRight] = useState(() => {
    const isChosen = asked?.left !== undefined || asked?.right !== left;
    return (isChosen ? known(asked?.right) : undefined) ?? defaults[1];
  });

  const boards = useHandle(() => new TwinBoards(session), []);
  const { player, differences } = useHandle(() => {
    const [ours, theirs] = [recordAlgorithm(session, left), recordAlgorithm(session, right)];
    const differences = ours.compare(theirs);
    const step = asked?.left === left && asked.right === right ? asked.step : undefined;
    const player = new Player([ours, theirs], settings, { step: step ?? Infinity });
    return { player, differences, free: () => player.free() };
  }, [left, right, algorithms]);
  usePlayerOfMode(player, (step) => ({ compare: { left, right, step } }));

  const [leftRun, rightRun = leftRun] = player.runs;
  return (
    <Workspace
      tools={
        <div class="deck stack">
          <p class="differences" role="status">
            {differences?.[language] ?? t.unknown}
          </p>
          <Controls player={player} />
        </div>
      }
      panel={
        <div class="stack">
          <Differences left={leftRun} right={rightRun} />
          {player.runs.map((run, index) => (
            <div key={index} class="compared">
              <h2>{run.facts.title[language]}</h2>
              <Button
                icon="steps"
                label={`${t.stepThrough}: ${run.facts.title[language]}`}
                onClick={() => app.showMode("steps", index === 0 ? left : right)}
              />
              <Outcome run={run} rightAnswer={session.answer.value} />
            </div>
          ))}
          <RingChoice player={player} />
          <Legend state={boards.right} />
        </div>
      }
    >
      <div class="sides">
        <Side
          name="left"
          run={leftRun}
          board={boards.left}
          algorithms={algorithms}
          chosen={left}
          choose={setLeft}
        />
        <Side
          name="right"
          run={rightRun}
          board={boards.right}
          algorithms={algorithms}
          chosen={right}
          choose={setRight}
        />
      </div>
    </Workspace>
  );
}
