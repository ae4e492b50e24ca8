import "../../viewer/playback/playback.css";
import "./play.css";
import { type App, useApp } from "../../app/app.ts";
import { Workspace } from "../../app/Workspace.tsx";
import { PROBLEMS } from "../../engine/tables.ts";
import { Button } from "../../ui/Button.tsx";
import { useWindowEvent } from "../../ui/hooks.ts";
import { isInDialog, isInField, latinKey } from "../../ui/keys.ts";
import { useText } from "../../ui/text.ts";
import { BoardView } from "../../viewer/BoardView.tsx";
import { Legend } from "../../viewer/Legend.tsx";
import { HeldKeys } from "../../viewer/playback/Letters.tsx";
import { Match } from "./match.ts";
import { text } from "./text.ts";

/** The game outlives the mode, so a look at another one does not end it. A change of puzzle does. */
function matchOn(app: App): Match {
  const { session, board, draft, game } = app;
  const puzzle = `${draft.value.key} ${session.revision.value}`;
  if (game instanceof Match && game.puzzle === puzzle) return game;
  // The board still draws from the old one until this render is done.
  setTimeout(() => game?.free());
  const match = new Match(session, puzzle, board);
  app.game = match;
  return match;
}

export function PlayMode() {
  const app = useApp();
  const t = useText(text);
  const { session, settings, board } = app;
  const match = matchOn(app);

  // The arrows work without a click on the map first, since a click would be a move.
  useWindowEvent("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || isInField(event) || isInDialog(event)) return;
    const key = latinKey(event);
    if (event.ctrlKey || event.metaKey) {
      if (key.toLowerCase() !== "z" || event.shiftKey) return;
      match.undo();
    } else if (match.walk(key)) {
      // So that Enter now goes to the game, and not to the button pressed last.
      document.getElementById("board")?.focus({ preventScroll: true });
      board.pointAt(undefined);
    } else {
      return;
    }
    event.preventDefault();
  });

  const { kind } = session.facts.value;
  const status = match.status(settings.voice.value);
  // A game with prisoners to free is played by picking doors, and any other by walking.
  const picksDoors = status.inside !== undefined;
  const tally = status.inside ?? status.moves;
  const isJudged = match.isChecked.value || status.isBest;
  const isAllOut = status.inside === 0;
  const remark = isJudged ? status.verdict : isAllOut && t.allOut;
  return (
    <Workspace
      tools={
        <div class="deck stack">
          <div class="scoreboard">
            <dl>
              <dt>{status.scoreLabel}</dt>
              <dd class="score">{status.score}</dd>
              {tally !== undefined && (
                <>
                  <dt>{picksDoors ? t.inside : t.moves}</dt>
                  <dd>{tally}</dd>
                </>
              )}
            </dl>
            {PROBLEMS[kind].hasLetters && <HeldKeys keys={status.keys} />}
          </div>
          <div class="narration">
            <p class={isJudged && status.isBest ? "sentence won" : "sentence"} role="status">
              {remark || status.report}
            </p>
          </div>
          <div class="row">
            <Button icon="undo" disabled={!status.canUndo} onClick={() => match.undo()}>
              {t.undo}
            </Button>
            <Button disabled={!status.canUndo} onClick={() => match.restart()}>
              {t.restart}
            </Button>
            <Button
              primary
              onClick={() => {
                if (isJudged) app.showMode("draw");
                else match.isChecked.value = true;
              }}
            >
              {isJudged ? t.solution : t.check}
            </Button>
          </div>
        </div>
      }
      panel={
        <div class="stack">
          <p class="callout">
            {picksDoors ? t.doors : t.walk} {status.walkers > 1 && t.walkers} {t.copy}
          </p>
          {/* Its "door to open" would pass the player's choice off as the solution's. */}
          {!picksDoors && <Legend state={board} />}
        </div>
      }
    >
      <BoardView
        id="board"
        state={board}
        show={match.show}
        gestures={match}
        label={picksDoors ? t.doorMap : t.walkMap}
        pointer="pointer"
      />
    </Workspace>
  );
}
