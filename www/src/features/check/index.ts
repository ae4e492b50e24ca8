import { loadTools } from "../../engine/tools.ts";
import { CheckMode } from "./CheckMode.tsx";

export async function loadCheckMode() {
  await loadTools();
  return CheckMode;
}
