/** Outputs that come as files, or are pasted outside their field. */

import { useLayoutEffect } from "preact/hooks";
import { openFile, readTextFile } from "../../../app/files.ts";
import { TripsHandle } from "../../../engine/tools.ts";
import { isInField } from "../../../ui/keys.ts";
import { phrase } from "../../../ui/text.ts";
import type { Checker } from "../checker.ts";
import { languageOfFile } from "../detection.ts";
import { openSourceFile } from "../editor/source-files.ts";
import { text } from "./text.ts";

/** A right output has a few kB. The rest is room for stack traces and debug prints. */
const MOST_MEGABYTES = 8;

export async function openOutputFile(checker: Checker, file: File): Promise<void> {
  if (refusesSize(checker, file.size)) return;
  const content = await readTextFile(checker.app, file);
  if (content !== undefined) checker.markOutput(content);
}

export function takePastedOutput(checker: Checker, output: string): void {
  if (!refusesSize(checker, output.length)) checker.markOutput(output);
}

function refusesSize({ app }: Checker, bytes: number): boolean {
  if (bytes <= MOST_MEGABYTES * 1e6) return false;
  app.notice.value = { message: phrase(text, (t) => t.tooLarge(MOST_MEGABYTES)), isError: true };
  return true;
}

/** A file that is dropped beside the panel may be anything, so only its text tells where it goes. */
async function openAnyFile(checker: Checker, file: File, isOnEditor: boolean): Promise<void> {
  const { app, box } = checker;
  if (file.size <= MOST_MEGABYTES * 1e6) {
    const content = await readTextFile(app, file);
    if (content === undefined) return;
    if (TripsHandle.isOutput(content)) return checker.markOutput(content);
  }
  await (isOnEditor ? openSourceFile(app, box, file) : openFile(app, file));
}

/** Takes an output wherever it is dropped or pasted. */
export function useBroughtOutput(checker: Checker): void {
  useLayoutEffect(() => {
    const takeDrop = (event: DragEvent) => {
      const file = event.dataTransfer?.files[0];
      if (!file || languageOfFile(file.name)) return;
      const isOn = (part: string) =>
        event.target instanceof Element && !!event.target.closest(part);
      event.preventDefault();
      checker.app.dialog.value = undefined;
      if (isOn(".check") || /-output\b/.test(file.name)) openOutputFile(checker, file);
      else openAnyFile(checker, file, isOn(".code-editor"));
    };
    const takePaste = (event: ClipboardEvent) => {
      const pasted = event.clipboardData?.getData("text/plain") ?? "";
      if (isInField(event) || !TripsHandle.isOutput(pasted)) return;
      event.preventDefault();
      takePastedOutput(checker, pasted);
    };
    // Capturing on the window comes before all the others, which leave a taken event alone.
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener("drop", takeDrop, options);
    addEventListener("paste", takePaste, options);
    return () => listening.abort();
  }, [checker]);
}
