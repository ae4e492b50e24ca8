import { useEffect, useRef } from "preact/hooks";
import type { LinkView, Phrase } from "../../engine/index.ts";
import { useHandle } from "../../ui/hooks.ts";
import { useSettings } from "../../ui/settings.ts";
import type { FigureOptions } from "../../viewer/figure-options.ts";
import { Player } from "../../viewer/playback/player.ts";
import type { FigureState } from "./state.ts";

/** A figure's playback, of one algorithm or of two side by side. */
export interface Showing {
  player: Player;
  /** How two runs end up differing. */
  differences: Phrase | undefined;
  /** What a link must say to open at a step. Nothing where the map shows the solution. */
  viewAt(step: number): LinkView | undefined;
  free(): void;
}

/**
 * The algorithm that was asked for, or else the best. If nothing about the playback was asked for,
 * it stands at its end, and the solution is shown there.
 */
export function usePlayback(state: FigureState, options: FigureOptions, isWanted: boolean) {
  const settings = useSettings();
  const { session, view } = state;
  return useHandle((): Showing | undefined => {
    const algorithms = isWanted ? session.editor.algorithms().map(({ code }) => code) : [];
    const algorithm = algorithms.find((code) => code === view.algorithm) ?? algorithms[0];
    if (algorithm === undefined) return undefined;
    const compared = algorithms.find((code) => code === view.compared);
    const main = session.editor.playback(algorithm);
    const left = compared === undefined ? undefined : session.editor.playback(compared);
    const differences = left?.compare(main);

    // Steps are numbered differently once the map has changed.
    const isEdited = state.isEdited.peek();
    const { from, to } = isEdited ? UNSET : options;
    const asked = isEdited || (view.step ?? 0) > (to ?? Infinity) ? undefined : view.step;
    const restsOnSolution = (view.algorithm ?? compared ?? from ?? to ?? view.step) === undefined;
    const restsAtEnd = restsOnSolution || (left && (asked ?? from ?? to) === undefined);
    const step = isEdited || (restsAtEnd && !options.autoplay) ? Infinity : asked;
    const range = { from, to, step, loop: options.loop };
    const player = new Player(left ? [left, main] : [main], settings, range);
    const viewAt = (step: number) =>
      restsOnSolution && step === player.last ? undefined : { algorithm, compared, step };
    return { player, differences, viewAt, free: () => player.free() };
  }, [state, session.commits.value, isWanted]);
}

const UNSET = { from: undefined, to: undefined };

/** A player runs only while its figure is in view, and may start then. Gives the figure's ref. */
export function useSighting(player: Player | undefined, startsByItself: boolean) {
  const figure = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!player || !figure.current) return;
    const [whole, map] = [figure.current, figure.current.querySelector("canvas")];
    let isToStart = startsByItself;
    const sightings = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) {
        if (target === whole) player.setSeen(isIntersecting);
        else if (isIntersecting && isToStart) player.autoplay();
        isToStart &&= target === whole || !isIntersecting;
      }
    });
    for (const part of [whole, map]) if (part) sightings.observe(part);
    return () => sightings.disconnect();
  }, [player, startsByItself]);
  return figure;
}
