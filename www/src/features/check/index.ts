import { h } from "preact";
import type { Pen } from "../../app/pen.ts";
import { loadTools } from "../../engine/tools.ts";
import { CheckMode } from "./CheckMode.tsx";

/** The drawing tools are another feature's, so they are handed in. */
export async function loadCheckMode(usePen: () => Pen) {
  await loadTools();
  return () => h(CheckMode, { usePen });
}
