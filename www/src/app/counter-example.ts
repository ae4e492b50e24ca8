import type { Language, Phrase } from "../engine/index.ts";
import { codeFence } from "../ui/markdown.ts";
import { defineText } from "../ui/text.ts";

/** An input on which the user's program fails. */
export interface CounterExample {
  /** How it fails. */
  headline: Phrase;
  /** Of a crash, the line of its error text that tells the cause. Otherwise empty. */
  error: string;
  input: string;
  expected: string;
  output: string;
}

const headings = defineText({
  en: { input: "Input", expected: "Expected", output: "My output", error: "Error" },
  ko: { input: "입력", expected: "정답", output: "내 출력", error: "오류" },
});

/** In the form that question boards use. */
export function asMarkdown(found: CounterExample, language: Language): string {
  return (["input", "expected", "output", "error"] as const)
    .filter((part) => part !== "error" || found.error)
    .map((part) => `**${headings[language][part]}**\n\n${codeFence(found[part])}`)
    .join("\n");
}
