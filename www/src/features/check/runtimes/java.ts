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
  toolchains: [
    {
      name: "Java",
      sign: undefined,
      isKnownToCheck: true,
      commands: () => ({ source: "Main.java", build: "javac Main.java", run: "java Main" }),
    },
  ],
  inPage: undefined,
};
