import { loadExplore } from "../../engine/explore.ts";
import { PlayMode } from "./PlayMode.tsx";

export async function loadPlayMode() {
  await loadExplore();
  return PlayMode;
}
