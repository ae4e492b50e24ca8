/** Tells what may be the page's lack from what any compiler would refuse. */

import type { Lack } from "../../../engine/tools.ts";
import type { Diagnostic } from "./diagnostics.ts";

/** Headers of GCC, of Linux, of x86 and of C++23. */
const JUDGES_HEADER =
  /^'((?:ext|bits|tr[12]|sys|linux|experimental|parallel|boost|atcoder)\/.*|\w*intrin\.h|generator|stdfloat|spanstream|omp\.h|termios\.h|quadmath\.h)' file not found/;
/** Names that are private to GCC's library, newer than C++20, or of Linux. */
const JUDGES_NAME =
  /^(?:use of undeclared identifier|no (?:member|template|type) named|unknown type name) '(_[A-Z_]\w*|print(?:ln)?|expected|flat_\w+|mdspan|unreachable|to_underlying|fork|alarm|getpid|popen|pipe|sigaction|RLIMIT_\w+)'/;

/** What GCC allows, or what a 64-bit `size_t` would. */
const DIALECT = [
  /in namespace 'std/,
  /^variable-sized object may not be initialized/,
  /^variable length array|^fields must have a constant size/,
  /non-constexpr function '(?:__builtin_)?(?:pow|sqrt|log\w*|ceil|floor|abs|a?cos|a?tan|exp\w*|strlen)\b/,
  /conflicting types for parameter '\w+' \((?=.*'(?:unsigned )?long')(?=.*long long')/,
  /\b(?:asm|__float128)\b/,
];

/** Only the first error counts, since it may have caused the others. */
export function lackBehind([first]: Diagnostic[], hasWidened: boolean): Lack | undefined {
  if (!first) return "compiler";
  const feature = (JUDGES_HEADER.exec(first.text) ?? JUDGES_NAME.exec(first.text))?.[1];
  if (feature) return { feature };
  const texts = [first, ...first.notes].map((it) => it.text);
  const isDialect = DIALECT.some((sign) => texts.some((text) => sign.test(text)));
  // One function for `long` and one for `long long` have become the same.
  const isWidening = hasWidened && /^redefinition of|cannot be redeclared/.test(first.text);
  // libc++ is stricter than GCC's library, in ways that cannot be listed. Both need an `operator<`.
  const isLibrarys = !first.line && !first.text.startsWith("invalid operands");
  return isDialect || isWidening || isLibrarys ? "compiler" : undefined;
}

/** A warning that a `size_t` is too narrow for what the program puts into it. */
export function lackInWarnings(warnings: Diagnostic[], source: string): Lack | undefined {
  const lines = source.split("\n");
  const isNarrow = ({ line, text }: Diagnostic) =>
    /shift-count-overflow|constant-conversion/.test(text) &&
    /\b(size_t|hash)\b/.test(`${text} ${lines[line - 1]}`);
  return warnings.some(isNarrow) ? { feature: "64-bit size_t" } : undefined;
}

/** A missing `main`, or a function with a mangled name outside `std`, is the program's to define. */
export function lackBehindLink(messages: string): Lack | undefined {
  const missing = /undefined symbol: (\S+)/.exec(messages)?.[1];
  if (!missing) return "compiler";
  if (/^(__)?main/.test(missing)) return undefined;
  if (!missing.startsWith("_Z")) return { feature: missing };
  return /^_ZN?K?St/.test(missing) ? "compiler" : undefined;
}
