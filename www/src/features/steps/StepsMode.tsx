import "../../viewer/playback/playback.css";
import "../../viewer/playback/small-maps.css";
import "./steps.css";
import { useMemo, useState } from "preact/hooks";
import { useApp } from "../../app/app.ts";
import { NoPlayback } from "../../app/NoPlayback.tsx";
import { usePlayerOfMode } from "../../app/playing.ts";
import { Workspace } from "../../app/Workspace.tsx";
import { type AlgorithmEntry, algorithmsFor, recordAlgorithm } from "../../engine/playback.ts";
import { Button } from "../../ui/Button.tsx";
import { useHandle } from "../../ui/hooks.ts";
import { defineText, useText } from "../../ui/text.ts";
import { BoardView } from "../../viewer/BoardView.tsx";
import { Legend } from "../../viewer/Legend.tsx";
import { AlgorithmPicker } from "../../viewer/playback/AlgorithmPicker.tsx";
import { Outcome } from "../../viewer/playback/Outcome.tsx";
import { Pseudocode } from "../../viewer/playback/Pseudocode.tsx";
import { Player } from "../../viewer/playback/player.ts";
import { RingChoice } from "../../viewer/playback/RingChoice.tsx";
import { SliceHeading, SmallMaps } from "../../viewer/playback/SmallMaps.tsx";
import { slicesOf } from "../../viewer/playback/slices.ts";
import { Deck } from "./Deck.tsx";

const text = defineText({
  en: { algorithm: "Algorithm", compare: "Compare" },
  ko: { algorithm: "알고리즘", compare: "비교하기" },
});

export function StepsMode() {
  const { session, draft } = useApp();
  const revision = session.revision.value;
  const algorithms = useMemo(() => algorithmsFor(session.editor), [session, revision]);
  const [wanted, setWanted] = useState(draft.peek().viewpoint.peek().steps?.algorithm);
  const chosen = algorithms.find(({ code }) => code === wanted) ?? algorithms[0];
  if (!chosen) return <NoPlayback />;
  return <Steps algorithms={algorithms} chosen={chosen} choose={setWanted} />;
}

interface Props {
  algorithms: AlgorithmEntry[];
  chosen: AlgorithmEntry;
  choose: (code: number) => void;
}

function Steps({ algorithms, chosen, choose }: Props) {
  const app = useApp();
  const t = useText(text);
  const { session, settings, board } = app;
  const draft = app.draft.value;
  const { code } = chosen;
  const player = useHandle(() => {
    const left = draft.viewpoint.peek().steps;
    const step = left?.algorithm === code ? left.step : 0;
    return new Player([recordAlgorithm(session, code)], settings, { step });
  }, [code, algorithms]);
  usePlayerOfMode(player, (step) => ({ steps: { algorithm: code, step } }));

  const [run] = player.runs;
  const slices = useMemo(() => slicesOf(run, settings), [run, settings]);
  const { size } = session.facts.value;
  return (
    <Workspace
      tools={<Deck player={player} />}
      panel={
        <div class="stack steps-panel">
          <div class="steps-choice">
            <AlgorithmPicker
              label={t.algorithm}
              algorithms={algorithms}
              chosen={code}
              choose={choose}
            />
            {algorithms.length > 1 && (
              <Button
                icon="compare"
                label={t.compare}
                onClick={() => app.showMode("compare", code)}
              />
            )}
          </div>
          <Pseudocode run={run} />
          <RingChoice player={player} />
          <Outcome run={run} rightAnswer={session.answer.value} />
          <Legend state={board} />
        </div>
      }
    >
      {slices ? (
        <div
          class={slices.names.length > 1 ? "sliced" : "sliced lone"}
          style={{ "--rows": size.height }}
        >
          <SliceHeading slices={slices} />
          <BoardView id="board" state={board} show={slices.show} />
          <SmallMaps slices={slices} size={size} />
        </div>
      ) : (
        <BoardView id="board" state={board} show={run.show} />
      )}
    </Workspace>
  );
}
