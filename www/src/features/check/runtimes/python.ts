import type { Program } from "../running/messages.ts";
import type { LocatedError, Runtime } from "./runtime.ts";

export interface PythonProgram extends Program {
  /** The address of the folder that holds Pyodide. */
  pyodide: string;
}

const TRACEBACK_FRAME = /^ +File "/m;

const OWN_FRAME = /^ +File "main\.py", line (\d+)/;

/** The deepest frame in the program, and the first line after it that is no part of a frame. */
function locateErrors(errors: string): LocatedError[] {
  const lines = errors.split("\n");
  const deepest = lines.findLastIndex((it) => OWN_FRAME.test(it));
  const line = Number(OWN_FRAME.exec(lines[deepest] ?? "")?.[1]);
  const message = lines.slice(deepest + 1).find((it) => /^\S/.test(it));
  return line && message ? [{ line, message }] : [];
}

export const python: Runtime<"python"> = {
  id: "python",
  name: { en: "Python", ko: "Python" },
  detection: {
    sign: /^\s*(def \w+\(|from [\w.]+ import |import [\w., ]+\r?$)/m,
    hint: /\b(print|input|open)\s*\(|^\s*(import \w|(while|for|if) .*:\r?$)/m,
    // Last, since other languages have `import` and `print(` too.
    rank: 50,
  },
  fileEndings: ["py"],
  toolchains: [
    {
      name: "Python",
      sign: undefined,
      isKnownToCheck: true,
      commands: (system) => ({
        source: "main.py",
        build: undefined,
        run: `${system === "windows" ? "python" : "python3"} main.py`,
      }),
    },
  ],
  inPage: {
    prepare: (code): PythonProgram => ({ code, pyodide: new URL("pyodide/", location.href).href }),
    startWorker: () =>
      new Worker(new URL("./python.worker.ts", import.meta.url), { type: "module" }),
    // The worker interrupts an endless loop itself, which saves starting Python again.
    graceMs: 1000,
    // A traceback names the error and its line last.
    errorLineToShow: (errors) => (TRACEBACK_FRAME.test(errors) ? Infinity : 0),
    locateErrors,
    crashReport: /^Traceback \(|^ +File "/m,
    canRecord: true,
    download: {
      text: {
        en: {
          notice: "Python runs on Pyodide, a 6 MB download on first use.",
          downloading: (percent) => `Downloading Python · ${percent}%`,
          starting: "Starting Python",
        },
        ko: {
          notice: "Python은 Pyodide로 실행하며, 처음 한 번 6 MB를 다운로드합니다.",
          downloading: (percent) => `Python 다운로드 중 · ${percent}%`,
          starting: "Python 시작 중",
        },
      },
      isKept: undefined,
      licences: "./pyodide/NOTICE.txt",
    },
  },
};
