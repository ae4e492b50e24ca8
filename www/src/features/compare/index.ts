import { loadExplore } from "../../engine/explore.ts";
import { CompareMode } from "./CompareMode.tsx";

export async function loadCompareMode() {
  await loadExplore();
  return CompareMode;
}
