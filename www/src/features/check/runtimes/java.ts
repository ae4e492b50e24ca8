import type { Runtime } from "./runtime.ts";

export const java: Runtime<"java"> = {
  id: "java",
  name: { en: "Java", ko: "Java" },
  detection: {
    sign: /^\s*import java\.|\bstatic\s+void\s+main\b/m,
    hint: undefined,
    rank: 30,
  },
  fileEndings: ["java"],
  command: "java Main",
  inPage: undefined,
};
