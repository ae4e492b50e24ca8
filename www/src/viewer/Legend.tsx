import { effect } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { LegendEntry, Sign } from "../engine/index.ts";
import { useSettings } from "../ui/settings.ts";
import { throttled } from "../ui/throttle.ts";
import type { BoardState } from "./board-state.ts";
import { Swatch } from "./Swatch.tsx";

/** Finding the signs takes a pass over the map, so it is not done for every frame. */
const REFRESH_MS = 150;

interface Props {
  state: BoardState;
  /** It keeps the signs that have gone, so that it does not flicker during a playback. */
  grows?: boolean;
}

/** The signs that the board shows now, with their names. */
export function Legend({ state, grows }: Props) {
  const language = useSettings().language.value;
  const [entries, setEntries] = useState<LegendEntry[]>([]);
  useEffect(() => {
    const shown = new Map<Sign, LegendEntry>();
    const refresh = throttled(() => {
      if (!grows) shown.clear();
      for (const entry of state.board.legend()) shown.set(entry.sign, entry);
      setEntries([...shown.values()]);
    });
    const stop = effect(() => {
      state.pictures.value;
      refresh.request(REFRESH_MS);
    });
    refresh.flush();
    return () => {
      stop();
      refresh.cancel();
    };
  }, [state, grows]);
  return (
    <ul class="legend">
      {entries.map(({ sign, name }) => (
        <li key={sign}>
          <Swatch sign={sign} />
          {name[language]}
        </li>
      ))}
    </ul>
  );
}
