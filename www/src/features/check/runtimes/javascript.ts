import type { Runtime } from "./runtime.ts";

export const javascript: Runtime<"javascript"> = {
  id: "javascript",
  name: { en: "JavaScript", ko: "JavaScript" },
  detection: {
    sign: /\brequire\s*\(\s*["'`]|^\s*import .*\bfrom\s*["']/m,
    hint: /\bconsole\.log\s*\(|\bprocess\.std(in|out)\b|^\s*(const|let|var) [\w$]+ *=/m,
    rank: 40,
  },
  command: "node main.js",
  inPage: {
    prepare: (code) => ({ code }),
    startWorker: () =>
      new Worker(new URL("./javascript.worker.ts", import.meta.url), { type: "module" }),
    // Only terminating its worker can interrupt a script.
    graceMs: 0,
    errorLineToShow: () => 0,
    download: undefined,
  },
};
