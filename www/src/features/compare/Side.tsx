import { useApp } from "../../app/app.ts";
import type { AlgorithmEntry } from "../../engine/playback.ts";
import { useSettings } from "../../ui/settings.ts";
import { useText } from "../../ui/text.ts";
import { BoardView } from "../../viewer/BoardView.tsx";
import type { BoardState } from "../../viewer/board-state.ts";
import { AlgorithmPicker } from "../../viewer/playback/AlgorithmPicker.tsx";
import type { Run } from "../../viewer/playback/player.ts";
import { grouped } from "../../viewer/playback/text.ts";
import { text } from "./text.ts";

interface Props {
  name: "left" | "right";
  run: Run;
  board: BoardState;
  algorithms: AlgorithmEntry[];
  /** The algorithm of the run, by its code. */
  chosen: number;
  choose: (code: number) => void;
}

/** One of the two algorithms: its name, its answer and count, and its map. */
export function Side({ name, run, board, algorithms, chosen, choose }: Props) {
  const t = useText(text);
  const { answer, isImpossible, visited, visitsStates } = run.facts;
  const { session } = useApp();
  const { height, width } = session.facts.value.size;
  const rightAnswer = session.answer.value ?? answer;
  const isMistaken = answer !== undefined && answer !== rightAnswer;
  const word = answer === undefined ? t.givenUp : isImpossible && t.impossible;
  return (
    <div class={`side ${name}`} style={{ "--rows": height + 2, "--columns": width + 2 }}>
      <div class="side-head">
        <AlgorithmPicker
          label={t.algorithm(t[name])}
          algorithms={algorithms}
          chosen={chosen}
          choose={choose}
        />
      </div>
      <dl class={isMistaken ? "figures mistaken" : "figures"}>
        <div>
          <dt>{t.prints}</dt>
          <dd class={word ? "printed word" : "printed"}>{word || answer}</dd>
        </div>
        <div>
          <dt>{visitsStates ? t.visitedStates : t.visited}</dt>
          <dd class="visited">
            {grouped(visited)}
            {answer === undefined && "+"}
          </dd>
        </div>
      </dl>
      <BoardView
        id={name === "left" ? "board" : undefined}
        label={t.map(t[name])}
        state={board}
        show={run.show}
      />
      <Sentence run={run} />
    </div>
  );
}

function Sentence({ run }: { run: Run }) {
  return <p class="sentence">{run.frame(useSettings().voice.value).narration}</p>;
}
