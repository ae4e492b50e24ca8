import { loadTools } from "../../engine/tools.ts";
import { ExamplesDialog } from "./ExamplesDialog.tsx";

export async function loadExamplesDialog() {
  await loadTools();
  return ExamplesDialog;
}
