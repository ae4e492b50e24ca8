import { loadExplore } from "../../engine/explore.ts";
import { StepsMode } from "./StepsMode.tsx";

export async function loadStepsMode() {
  await loadExplore();
  return StepsMode;
}
