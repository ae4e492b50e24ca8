import { type CodeLanguage, RUNTIMES } from "./runtimes/index.ts";

const BY_RANK = [...RUNTIMES].sort((a, b) => a.detection.rank - b.detection.rank);

function firstMatch(pattern: "sign" | "hint", code: string): CodeLanguage | undefined {
  // Otherwise `^\s*` would scan a run of blank lines from each of them, in quadratic time.
  const lines = code.replace(/\n\s+/g, "\n");
  return BY_RANK.find(({ detection }) => detection[pattern]?.test(lines))?.id;
}

export const certainLanguage = (code: string) => firstMatch("sign", code);
export const guessLanguage = (code: string) => certainLanguage(code) ?? firstMatch("hint", code);

/** The language that a file's name tells, if it is that of a source file. */
export function languageOfFile(name: string): CodeLanguage | undefined {
  const isNamed = (ending: string) => name.toLowerCase().endsWith(`.${ending}`);
  return RUNTIMES.find(({ fileEndings }) => fileEndings.some(isNamed))?.id;
}
