import type { Language } from "./running/messages.ts";

/** What only programs in each language tend to hold. "other" is C, C++, Java, Kotlin, Go or Rust. */
const SIGNS: [Language | "other", RegExp][] = [
  [
    "other",
    /^\s*(#\s*include\s*[<"]|import java\.|package main\b)|\bstatic void main\b|^(fn|fun) main\(/m,
  ],
  ["javascript", /\brequire\s*\(\s*["'`]|\bconsole\.log\s*\(|\bprocess\.std(in|out)\b/],
  ["python", /\b(print|input|open)\s*\(|^\s*(import|from|def) \w/m],
];

export function guessLanguage(code: string): Language | "other" | undefined {
  return SIGNS.find(([, sign]) => sign.test(code))?.[0];
}
