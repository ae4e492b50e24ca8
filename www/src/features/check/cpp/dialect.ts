/** What can be told of a program, and done for it, before Clang has seen it. */

import { type Dialect, EXCEPTIONS, NO_UNWINDING } from "./flags.ts";
import { type Near, replaceTokens, tokensOf } from "./tokens.ts";

/** Those to try, in order. Many programs in C's style need C++, and some in C are not valid C++. */
export function dialectsOf(source: string): Dialect[] {
  const isCpp = (token: string) => /^#\s*include\s*<(bits\/|[^.>]*>)|^(::|namespace)$/.test(token);
  return tokensOf(source).some(isCpp) ? ["cpp"] : ["c", "cpp"];
}

/** Headers that GCC's `bits/stdc++.h` has and ours leaves out for speed, by the words that need them. */
const RARE_HEADERS: Record<string, RegExp> = {
  any: /^any_cast$/,
  atomic: /^atomic/,
  cfenv: /^fesetround$/,
  charconv: /^(to|from)_chars$/,
  chrono: /^chrono/,
  complex: /^complex$/,
  csignal: /^SIG[A-Z]+$/,
  cwctype: /^isw[a-z]+$/,
  format: /^format(_to)?$/,
  forward_list: /^forward_list$/,
  locale: /^(use_facet|ctype)$/,
  mutex: /^(mutex|call_once)$/,
  numbers: /^numbers$/,
  random: /^(mt19937|minstd_rand|random_device|default_random_engine|seed_seq)|_distribution$/,
  ranges: /^(views|ranges)$/,
  regex: /^s?regex/,
  span: /^span$/,
  thread: /^(j|this_)?thread$/,
  valarray: /^valarray$/,
  variant: /^variant$/,
};

export const hasCatch = (source: string) => tokensOf(source).includes("catch");

export function flagsFor(source: string, dialect: Dialect): string[] {
  if (dialect === "c") return [];
  const words = [...new Set(tokensOf(source))];
  const rareHeaders = Object.entries(RARE_HEADERS)
    .filter(([, sign]) => words.some((word) => sign.test(word)))
    .flatMap(([header]) => ["-include", header]);
  return [...rareHeaders, ...(hasCatch(source) ? EXCEPTIONS : NO_UNWINDING)];
}

const WIDER_NAMES = new Map([
  ...["atol", "stol", "stoul", "strtol", "strtoul"].map((it) => [it, `${it}l`] as const),
  ...["clz", "ctz", "ffs", "parity", "popcount"].map(
    (it) => [`__builtin_${it}l`, `__builtin_${it}ll`] as const,
  ),
  ...["labs", "ldiv", "lround"].map((it) => [it, `l${it}`] as const),
  ["LONG_MAX", "LLONG_MAX"],
  ["LONG_MIN", "LLONG_MIN"],
  ["ULONG_MAX", "ULLONG_MAX"],
  ["to_ulong", "to_ullong"],
]);

/** A judge's `long` has 64 bits and WebAssembly's 32, so each becomes a `long long`. */
export function widenLongs(source: string): string {
  const tokens = tokensOf(source);
  const isMacro = tokens.some((token, at) => token === "long" && tokens[at - 1] === "define");
  const hasWideNumbers = tokens.some((token) => /^(long|u?int64_t)$/.test(token));
  return replaceTokens(source, (token, near) => {
    if (token === "long") {
      const isAlone = ![near(-1), near(1)].some((it) => it === "long" || it === "double");
      return isAlone && !isMacro ? "long long" : undefined;
    }
    // Otherwise `v.size() - 1` of an empty vector would be 4,294,967,295 in a `long long`, not -1.
    if (token === "-") return hasWideNumbers && followsSize(near) ? "- 0ULL -" : undefined;
    if (/^(0x[\da-f']+|0b[01']+|[\d']+)(u?l|lu)$/i.test(token)) return token.replace(/l/i, "LL");
    return WIDER_NAMES.get(token);
  });
}

const followsSize = (near: Near) =>
  /^(\.|->)(size|length)\(\)$/.test(near(-4) + near(-3) + near(-2) + near(-1));
