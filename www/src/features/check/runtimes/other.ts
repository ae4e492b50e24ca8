import type { Runtime } from "./runtime.ts";

/** Every language without a table of its own. */
export const other: Runtime<"other"> = {
  id: "other",
  name: { en: "Other", ko: "기타" },
  detection: {
    // Go, Rust, Kotlin, C# and Swift.
    sign: /^\s*(package main\s*$|(fn|fun) main\(|using System\b|import Foundation\b)/m,
    hint: undefined,
    // Before Java, whose packages Kotlin imports too.
    rank: 20,
  },
  fileEndings: ["go", "rs", "kt", "cs", "swift", "rb"],
  toolchains: [
    {
      name: "Go",
      sign: undefined,
      isKnownToCheck: false,
      commands: () => ({ source: "main.go", build: "go build main.go", run: "./main" }),
    },
  ],
  inPage: undefined,
};
