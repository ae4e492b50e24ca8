import { loadExplore } from "../../engine/explore.ts";
import { AskMode } from "./AskMode.tsx";

export async function loadAskMode() {
  await loadExplore();
  return AskMode;
}
