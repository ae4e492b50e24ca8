/** Programs that come as files. */

import { useLayoutEffect } from "preact/hooks";
import type { App } from "../../../app/app.ts";
import { readTextFile } from "../../../app/files.ts";
import { attempt, type Phrase, Reading } from "../../../engine/index.ts";
import { phrase } from "../../../ui/text.ts";
import { guessLanguage, languageOfFile } from "../detection.ts";
import type { CodeBox } from "../programs/box.ts";
import { text } from "./text.ts";

/** Far more than a judge takes, and little enough for storage to keep a few versions. */
const MOST_KILOBYTES = 200;

/** Takes a file as a paste, unless it is a judge's input, which opens as a map. */
export async function openSourceFile(app: App, box: CodeBox, file: File): Promise<void> {
  const refuse = (message: Phrase) => {
    app.notice.value = { message, isError: true };
  };
  const language = languageOfFile(file.name);
  const isTooLarge = file.size > MOST_KILOBYTES * 1000;
  const tooLarge = phrase(text, (t) => t.tooLarge(file.name, MOST_KILOBYTES));
  // A file with no such name is read first, because an input may be far larger than a program.
  if (language && isTooLarge) return refuse(tooLarge);
  const content = await readTextFile(app, file);
  if (content === undefined) return;
  if (content.trim() === "") return refuse(phrase(text, (t) => t.empty(file.name)));
  if (!language && !guessLanguage(content) && isMap(content)) {
    app.open(content, { keepsMode: true });
  } else if (isTooLarge) {
    refuse(tooLarge);
  } else {
    app.notice.value = undefined;
    box.paste(content, language);
  }
}

function isMap(content: string): boolean {
  const { objection } = attempt(() => new Reading(content, undefined).free());
  // With candidates, it is a map of more than one problem.
  return !objection || objection.candidates.length > 0;
}

/** Takes any file that is dropped on the editor, and a source file wherever it is dropped. */
export function useDroppedSource(app: App, box: CodeBox): void {
  useLayoutEffect(() => {
    const take = (event: DragEvent) => {
      const file = event.dataTransfer?.files[0];
      const isOnEditor = event.target instanceof Element && event.target.closest(".code-editor");
      if (event.defaultPrevented || !file || !(isOnEditor || languageOfFile(file.name))) return;
      event.preventDefault();
      app.dialog.value = undefined;
      openSourceFile(app, box, file);
    };
    // Capturing comes before CodeMirror and the map importer, and both leave a taken drop alone.
    document.addEventListener("drop", take, { capture: true });
    return () => document.removeEventListener("drop", take, { capture: true });
  }, [app, box]);
}
