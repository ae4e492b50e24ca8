/** What is worth telling of a program that has been built, whatever its verdict. */

import type { Caution } from "../../../engine/tools.ts";
import type { Diagnostic } from "./diagnostics.ts";
import { unmarked } from "./mending.ts";
import { tokensOf } from "./tokens.ts";

/** Names that the C library of Linux has beyond the standard, and the headers that bring them. */
const LINUX_NAMES: [names: RegExp, header: RegExp][] = [
  [/^r?index$/, /<(cstring|strings?\.h)>/],
  [/^[jy][01n]$/, /<(cmath|math\.h)>/],
];

export function cautionsAbout(code: string, renamed: string[], warnings: Diagnostic[]): Caution[] {
  // Any other clash may be with a header that only the page has added.
  const isJudgesToo = (name: string) =>
    code.includes("bits/stdc++.h") ||
    LINUX_NAMES.some(([names, header]) => names.test(name) && header.test(code));
  // The first of each sort is enough.
  const firsts = [unset, noAddress, oddSpace].map((read) => warnings.map(read).find(Boolean));
  return [
    ...renamed.filter(isJudgesToo).map((clash) => ({ clash })),
    ...firsts.filter((it) => it !== undefined),
    ...(mixesStreams(code) ? ["mixedStreams" as const] : []),
  ];
}

function unset({ line, text }: Diagnostic): Caution | undefined {
  const name = /^variable '(.+?)' is uninitialized when used here/.exec(unmarked(text))?.[1];
  return line && name ? { unset: { name, line } } : undefined;
}

function noAddress({ line, text }: Diagnostic): Caution | undefined {
  const isValue =
    /^format specifies type '(?!char |void )[^']*\*' but the argument has type '[^'*]*'/;
  return line && isValue.test(text) ? { noAddress: line } : undefined;
}

const oddSpace = ({ line, text }: Diagnostic): Caution | undefined =>
  line && text.includes("-Wunicode-whitespace") ? { oddSpace: line } : undefined;

function mixesStreams(code: string): boolean {
  const words = tokensOf(code).join(" ");
  const has = (pattern: string) => new RegExp(`(^| )(${pattern})`).test(words);
  const mixesInput = has("cin > >") && has("(scanf|getchar|gets) \\(");
  const mixesOutput = has("cout < <") && has("(printf|puts|putchar) \\(");
  return has("sync_with_stdio \\( (false|0|NULL) ") && (mixesInput || mixesOutput);
}
