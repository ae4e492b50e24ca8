import { effect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Player } from "../viewer/playback/player.ts";
import { usePlaybackKeys } from "../viewer/playback/shortcuts.ts";
import { useApp } from "./app.ts";
import type { Viewpoint } from "./draft.ts";

/** Gives a mode's player its keys, and may keep its step in the viewpoint. A dialog pauses it. */
export function usePlayerOfMode(
  player: Player,
  viewpointAt?: (step: number) => Partial<Viewpoint>,
) {
  const { draft, dialog } = useApp();
  const shown = draft.value;
  usePlaybackKeys(player);
  useLayoutEffect(
    () => viewpointAt && player.step.subscribe((step) => shown.look(viewpointAt(step))),
    [shown, player],
  );
  useLayoutEffect(() => effect(() => dialog.value && player.pause()), [dialog, player]);
}
