import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Board } from "../../engine/index.ts";
import { useHandle } from "../../ui/hooks.ts";
import { useSettings } from "../../ui/settings.ts";
import { useText } from "../../ui/text.ts";
import { Answer } from "../../viewer/Answer.tsx";
import { BoardView } from "../../viewer/BoardView.tsx";
import type { FigureOptions, OptionName } from "../../viewer/figure-options.ts";
import { Controls } from "../../viewer/playback/Controls.tsx";
import { HeldKeys } from "../../viewer/playback/Letters.tsx";
import { Narration } from "../../viewer/playback/Narration.tsx";
import { Player } from "../../viewer/playback/player.ts";
import { EditTools } from "./EditTools.tsx";
import { Footer } from "./Footer.tsx";
import type { FigureState } from "./state.ts";
import { text } from "./text.ts";

/** More would take rows from the map on a phone, so they are written as letters. */
const MOST_DRAWN_KEYS = 5;

interface Props {
  state: FigureState;
  options: FigureOptions;
  ignored: OptionName[];
  site: string | undefined;
}

/** A puzzle in somebody's post: its answer, its map, a small playback and a way to try an edit. */
export function Figure({ state, options, ignored, site }: Props) {
  const t = useText(text);
  const { session } = state;
  const question = session.editor.question(useSettings().voice.value);
  const { title, size, held, switches } = session.facts.value;
  const [isHidden, isEditing] = [state.isAnswerHidden.value, state.isEditing.value];
  const { player, restsOnSolution } = usePlayer(state, options, !isHidden && !isEditing);
  const figure = useAutoplay(options.autoplay && !state.isEdited.value ? player : undefined);

  const isResting = restsOnSolution && player?.step.value === player?.last;
  const show = useMemo(
    () => (board: Board) => {
      if (isHidden) session.editor.showOn(board, false);
      else if (player && !isResting) player.runs[0].show(board);
      else session.showSolved(board);
    },
    [session, player, isResting, isHidden],
  );
  return (
    <figure
      ref={figure}
      class="live-figure"
      style={{ "--rows": size.height, "--columns": size.width }}
    >
      {title && <figcaption title={title}>{title}</figcaption>}
      <Answer session={session} isHidden={isHidden} question={question} />
      {ignored.length > 0 && (
        <p class="callout bad" role="alert">
          {t.ignored(ignored.join(", "))}
        </p>
      )}
      <BoardView
        id="board"
        isFigure
        state={state.board}
        show={show}
        gestures={state}
        pointer={isEditing ? "crosshair" : undefined}
      />
      {held.length > MOST_DRAWN_KEYS ? (
        <p class="figure-hint muted">
          {t.held}: <b>{[...held].join(" ")}</b>
        </p>
      ) : (
        held && <HeldKeys keys={held} label={t.held} />
      )}
      {isHidden && switches > 0 && <p class="figure-hint muted">{t.wires}</p>}
      {isEditing && <EditTools state={state} />}
      {player && (
        <div class="figure-playback">
          {isResting ? <Invitation player={player} /> : <Narration player={player} />}
          <Controls player={player} isCompact />
        </div>
      )}
      <Footer state={state} site={site} />
    </figure>
  );
}

/** Takes the narration's place, and its height, while the map shows the solution and not a step. */
function Invitation({ player }: { player: Player }) {
  const language = useSettings().language.value;
  return (
    <div class="narration">
      <p class="narration-head">
        <span>{player.runs[0].facts.title[language]}</span>
      </p>
      <p class="sentence">{text[language].invitation}</p>
    </div>
  );
}

/**
 * The algorithm that was asked for, or else the best. If nothing about the playback was asked for,
 * it stands at its end, and the solution is shown there.
 */
function usePlayer(state: FigureState, options: FigureOptions, isWanted: boolean) {
  const settings = useSettings();
  const { session, view } = state;
  const commits = session.commits.value;
  // Steps are numbered differently once the map has changed.
  const { from, to, step } = state.isEdited.value ? UNSET : { ...options, step: view.step };
  const restsOnSolution = (view.algorithm ?? from ?? to ?? step) === undefined;
  const player = useHandle(() => {
    const algorithms = isWanted ? session.editor.algorithms() : [];
    const chosen = algorithms.find(({ code }) => code === view.algorithm) ?? algorithms[0];
    if (!chosen) return undefined;
    const startsAtEnd = state.isEdited.peek() || (restsOnSolution && !options.autoplay);
    const range = { from, to, step: startsAtEnd ? Infinity : step, loop: options.loop };
    return new Player([session.editor.playback(chosen.code)], settings, range);
  }, [state, commits, isWanted]);
  return { player, restsOnSolution };
}

const UNSET = { from: undefined, to: undefined, step: undefined };

/** Starts once the reader has scrolled to the figure. Gives the ref to put on it. */
function useAutoplay(player: Player | undefined) {
  const figure = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!player || !figure.current) return;
    const sightings = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      sightings.disconnect();
      player.autoplay();
    });
    sightings.observe(figure.current.querySelector("canvas") ?? figure.current);
    return () => sightings.disconnect();
  }, [player]);
  return figure;
}
