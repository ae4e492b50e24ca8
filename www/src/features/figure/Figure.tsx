import { useMemo } from "preact/hooks";
import { useSettings } from "../../ui/settings.ts";
import { useText } from "../../ui/text.ts";
import { Answer } from "../../viewer/Answer.tsx";
import { BoardView } from "../../viewer/BoardView.tsx";
import {
  type FigureOptions,
  fitsTwice,
  type OptionName,
  USUAL_PARTS,
} from "../../viewer/figure-options.ts";
import { Legend } from "../../viewer/Legend.tsx";
import { HeldKeys } from "../../viewer/playback/Letters.tsx";
import { Pseudocode } from "../../viewer/playback/Pseudocode.tsx";
import { Commentary } from "./Commentary.tsx";
import { EditTools } from "./EditTools.tsx";
import { Footer } from "./Footer.tsx";
import { usePlayback, useSighting } from "./playback.ts";
import { Sides } from "./Sides.tsx";
import type * as Slicing from "./slicing.ts";
import type { FigureState } from "./state.ts";
import { text } from "./text.ts";

/** More would take rows from the map on a phone, so they are written as letters. */
const MOST_DRAWN_KEYS = 5;

interface Props {
  state: FigureState;
  options: FigureOptions;
  ignored: OptionName[];
  site: string | undefined;
  slicing: typeof Slicing | undefined;
}

/** A puzzle in somebody's post: its answer, its map, a small playback and a way to try an edit. */
export function Figure({ state, options, ignored, site, slicing }: Props) {
  const t = useText(text);
  const settings = useSettings();
  const { session, view } = state;
  const { parts = USUAL_PARTS, autoplay = false } = options;
  const question = session.editor.question(settings.voice.value);
  const { title, size, held, switches } = session.facts.value;
  const [isHidden, isEditing] = [state.isAnswerHidden.value, state.isEditing.value];
  const showing = usePlayback(state, options, !isHidden && !isEditing);
  const player = showing?.player;
  const figure = useSighting(player, autoplay && !state.isEdited.value);

  const isResting = !player || !showing.viewAt(player.step.value);
  const isComparison = player !== undefined && player.runs.length > 1;
  const slices = useMemo(
    () => (player && !isComparison ? slicing?.slicesOf(player.runs[0], settings) : undefined),
    [player, isComparison, slicing, settings],
  );
  const showsStill = isResting && slices?.pinned.value === undefined;
  const still = isHidden ? session.showBare : session.showSolved;
  return (
    <figure
      ref={figure}
      class={view.challenge || view.bare ? "live-figure revealed" : "live-figure"}
      style={{ "--rows": size.height, "--columns": size.width }}
    >
      {title && <figcaption title={title}>{title}</figcaption>}
      {(view.challenge || !isHidden) && (
        <Answer session={session} isHidden={isHidden} question={question} />
      )}
      {ignored.length > 0 && (
        <p class="callout bad" role="alert">
          {t.ignored(ignored.join(", "))}
        </p>
      )}
      <div class={isComparison && fitsTwice(size) ? "figure-stage abreast" : "figure-stage"}>
        {isComparison ? (
          <Sides state={state} player={player} hasSentences={parts.includes("sentence")} />
        ) : (
          <BoardView
            id="board"
            isFigure
            state={state.board}
            show={!player || showsStill ? still : (slices ?? player.runs[0]).show}
            gestures={state}
            pointer={isEditing ? "crosshair" : undefined}
          />
        )}
        {player && !isComparison && parts.includes("code") && (
          <Pseudocode run={player.runs[0]} scrolls />
        )}
      </div>
      {slicing && slices && (
        <>
          <slicing.SliceHeading slices={slices} isResting={isResting} />
          <slicing.SmallMaps slices={slices} size={size} />
        </>
      )}
      {held.length > MOST_DRAWN_KEYS ? (
        <p class="figure-hint muted">
          {t.held}: <b>{[...held].join(" ")}</b>
        </p>
      ) : (
        held && <HeldKeys keys={held} label={t.held} />
      )}
      {isHidden && switches > 0 && <p class="figure-hint muted">{t.wires}</p>}
      {parts.includes("legend") && <Legend state={state.board} grows={!isResting} />}
      {isEditing && <EditTools state={state} />}
      {showing && <Commentary showing={showing} parts={parts} isResting={isResting} />}
      <Footer state={state} site={site} showing={showing} />
    </figure>
  );
}
