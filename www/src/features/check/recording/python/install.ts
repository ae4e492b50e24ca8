import type { PyodideAPI } from "pyodide";
import type { Recording } from "../format.ts";

const FOLDER = "/lib/recorder";

const FILES = import.meta.glob<string>("./*.py", { query: "?raw", import: "default", eager: true });

/** An instance of the class `Recorder` in `__init__.py`. */
export interface PythonRecorder {
  words(): { toJs(): Uint8Array; destroy(): void };
  /** Gives the rest of a `Recording` in JSON. */
  tables(): string;
  destroy(): void;
}

/** Makes this folder the package `recorder`. Python reads it only when it is imported. */
export function installRecorder(pyodide: PyodideAPI) {
  pyodide.FS.mkdirTree(FOLDER);
  for (const [name, source] of Object.entries(FILES)) {
    pyodide.FS.writeFile(`${FOLDER}/${name}`, source);
  }
}

/** Uses up the recorder. */
export function takeRecording(recorder: PythonRecorder): Recording {
  const bytes = recorder.words();
  const words = new Int32Array(bytes.toJs().buffer);
  const { texts, scopes, variables, cut } = JSON.parse(recorder.tables());
  bytes.destroy();
  recorder.destroy();
  return { words, texts, scopes, variables, cut: cut ?? undefined };
}
