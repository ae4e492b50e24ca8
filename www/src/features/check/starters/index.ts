import type { Slot } from "../programs/slot.ts";
import { runtimeOf } from "../runtimes/index.ts";

/** Short programs with one usual mistake each, in files that are named after their problems. */
const STARTERS = import.meta.glob<string>(["./*", "!./*.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});

export function starterFor({ kind, language }: Slot): string | undefined {
  const [ending] = runtimeOf(language).fileEndings;
  return STARTERS[`./${kind}.${ending}`];
}
