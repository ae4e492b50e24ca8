import { useSettings } from "../../ui/settings.ts";
import { useText } from "../../ui/text.ts";
import { BoardView } from "../../viewer/BoardView.tsx";
import { WrongLabel } from "../../viewer/playback/Narration.tsx";
import type { Player } from "../../viewer/playback/player.ts";
import { grouped } from "../../viewer/playback/text.ts";
import type { FigureState } from "./state.ts";
import { text } from "./text.ts";

interface Props {
  state: FigureState;
  player: Player;
  hasSentences: boolean;
}

/** The two runs of a comparison, each with its name, its answer and its map. */
export function Sides({ state, player, hasSentences }: Props) {
  const t = useText(text);
  const voice = useSettings().voice.value;
  return player.runs.map((run, side) => {
    const { title, wrong, answer, visited } = run.facts;
    return (
      <div key={side} class="figure-side">
        <p>
          {wrong && <WrongLabel />} <b>{title[voice.language]}</b>{" "}
          <span class="printed">
            {answer === undefined ? t.cut : t.prints} <b>{answer}</b> ·{" "}
            {t.visited(grouped(visited))}
          </span>
        </p>
        <BoardView
          id={side === 0 ? "board" : undefined}
          isFigure
          state={side === 0 ? state.board : state.otherBoard}
          show={run.show}
        />
        <p class={hasSentences ? "sentence" : undefined}>
          {hasSentences && run.frame(voice).narration}
        </p>
      </div>
    );
  });
}
