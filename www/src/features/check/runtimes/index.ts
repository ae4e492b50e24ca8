import { cpp } from "./cpp.ts";
import { java } from "./java.ts";
import { javascript } from "./javascript.ts";
import { other } from "./other.ts";
import { python } from "./python.ts";
import type { Runtime } from "./runtime.ts";

/** Every language, in the order in which the page offers them. */
export const RUNTIMES = [python, javascript, cpp, java, other];

export type CodeLanguage = (typeof RUNTIMES)[number]["id"];

export const LANGUAGES = RUNTIMES.map(({ id }) => id);

export const runtimeOf = (language: CodeLanguage) =>
  RUNTIMES.find(({ id }) => id === language) as Runtime<CodeLanguage>;
