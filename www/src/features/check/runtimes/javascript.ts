import type { LocatedError, Runtime } from "./runtime.ts";

/** A syntax error comes after its place. */
const SYNTAX_ERROR = /^main\.js:(\d+)\n(.+)/;
/** Chromium's and WebKit's `    at f (main.js:3:9)`, or Firefox's `f@main.js:3:9`. */
const OWN_FRAME = /(?:^ +at (?:.*\()?|@)main\.js:(\d+)/;

/** A crash is the last thing written: its message, and then its frames from the deepest outwards. */
function locateErrors(errors: string): LocatedError[] {
  const [, place, refusal] = SYNTAX_ERROR.exec(errors) ?? [];
  if (refusal) return [{ line: Number(place), message: refusal }];
  const lines = errors.trimEnd().split("\n");
  const deepest = lines.findLastIndex((it) => !OWN_FRAME.test(it)) + 1;
  const line = Number(OWN_FRAME.exec(lines[deepest] ?? "")?.[1]);
  const above = lines.slice(0, deepest);
  // A message of several lines starts with the error's name.
  const message = above.findLast((it) => /^\w*Error\b/.test(it)) ?? above.at(-1);
  return line && message ? [{ line, message }] : [];
}

export const javascript: Runtime<"javascript"> = {
  id: "javascript",
  name: { en: "JavaScript", ko: "JavaScript" },
  detection: {
    sign: /\brequire\s*\(\s*["'`]|^\s*import .*\bfrom\s*["']/m,
    hint: /\bconsole\.log\s*\(|\bprocess\.std(in|out)\b|^\s*(const|let|var) [\w$]+ *=/m,
    rank: 40,
  },
  fileEndings: ["js", "cjs", "mjs"],
  toolchains: [
    {
      name: "JavaScript",
      sign: undefined,
      isKnownToCheck: true,
      commands: () => ({ source: "main.js", build: undefined, run: "node main.js" }),
    },
  ],
  inPage: {
    prepare: (code) => ({ code }),
    startWorker: () =>
      new Worker(new URL("./javascript.worker.ts", import.meta.url), { type: "module" }),
    // Only terminating its worker can interrupt a script.
    graceMs: 0,
    errorLineToShow: () => 0,
    locateErrors,
    crashReport: /^\w*Error\b|^.*main\.js:\d/m,
    canRecord: true,
    download: undefined,
  },
};
