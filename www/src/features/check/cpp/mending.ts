/** Changes a program where Clang has refused or misread what GCC on a judge takes. No line moves. */

import type { Diagnostic } from "./diagnostics.ts";
import { replaceTokens } from "./tokens.ts";

/** Ends a name that was changed. No name in the library has it. */
const MARK = "$_";

const ZEROED_ARRAY = /([\w$]+)((?:\s*\[[^\]]+\])+)\s*=?\s*\{[\s{]*(?:0|false|'\\0')?[\s{},]*\}/g;

export const unmarked = (text: string) => text.replaceAll(MARK, "");

const CLASH =
  /^(?:reference to|call to|redefinition of|conflicting types for|static declaration of|declaration of|use of overloaded operator) '(\w+)'/;
const MACRO = /^expanded from macro '(\w+)'/;
const DECLARATION_WITHOUT_NAME = /^expected (unqualified-id|identifier|member name)/;

/** Names that the program declares and the library has too, such as `map`, `visit` or `y1`. */
export function clashingNames(diagnostics: Diagnostic[]): string[] {
  const names = diagnostics.flatMap(({ isError, line, text, notes }) => {
    const inLibrary = notes.filter((note) => !note.line);
    if (!isError || !line || inLibrary.length === 0) return [];
    if (DECLARATION_WITHOUT_NAME.test(text)) return MACRO.exec(inLibrary[0]?.text ?? "")?.[1] ?? [];
    // An ambiguity between two of the library's own is no clash.
    const isOwn = !text.endsWith("is ambiguous") || inLibrary.length < notes.length;
    return (isOwn && CLASH.exec(text)?.[1]) || [];
  });
  return [...new Set(names)];
}

export function mend(source: string, diagnostics: Diagnostic[]): string {
  const lines = source.split("\n");
  // From the right, so that the columns of the other corrections on a line still hold.
  const ordered = [...diagnostics].sort((a, b) => (b.fix?.from ?? 0) - (a.fix?.from ?? 0));
  const corrected = new Set<string>();
  for (const diagnostic of ordered) {
    const place = JSON.stringify(diagnostic.fix ?? diagnostic);
    if (corrected.has(place)) continue;
    corrected.add(place);
    const index = (diagnostic.fix?.line ?? diagnostic.line) - 1;
    if (index in lines) lines[index] = mendLine(lines[index] ?? "", diagnostic);
  }
  return rename(lines.join("\n"), clashingNames(diagnostics));
}

function mendLine(line: string, diagnostic: Diagnostic): string {
  const { text } = diagnostic;
  if (text.startsWith("format specifies type")) return mendFormat(line, diagnostic);
  if (text.startsWith("variable-sized object may not be initialized")) {
    return line.replace(ZEROED_ARRAY, "$1$2, __PAGE_ZERO($1)");
  }
  if (text.startsWith("a type specifier is required"))
    return line.replace(/^\s*main\b/, "int main");
  return line;
}

const CONVERSION = /^(%[^a-z]*)(hh|h|ll|l|j|z|t|)([diuxXo])$/;

/**
 * A judge passes every integer in 64 bits, so `%ld` prints a `long long` there, and `%lld` a `size_t`.
 * Here the widths have to match.
 */
function mendFormat(line: string, { text, fix }: Diagnostic): string {
  if (!fix) return line;
  const bytes = new TextEncoder().encode(line);
  const part = (from: number, to?: number) => new TextDecoder().decode(bytes.subarray(from, to));
  const [, flags, written = "", letter] = CONVERSION.exec(part(fix.from - 1, fix.to - 1)) ?? [];
  const needed = CONVERSION.exec(fix.text)?.[2];
  if (!flags || needed === undefined) return line;
  const isWide = (length: string) => length === "ll" || length === "j";
  // Any other mismatch in a `scanf` is a mistake on a judge too.
  const isJudgesToo = text.includes("*'") && written !== "l";
  if (isJudgesToo || isWide(written) === isWide(needed)) return line;
  return part(0, fix.from - 1) + flags + needed + letter + part(fix.to - 1);
}

/** All uses are the program's, but `std::name` and the call of a member, such as `.size()`. */
function rename(source: string, names: string[]): string {
  return replaceTokens(source, (token, near) => {
    if (!names.includes(token)) return undefined;
    const isMemberCall = [".", "->"].includes(near(-1)) && near(1) === "(";
    const isQualified = near(-1) === "::" && ["std", "ranges", "views", "ios"].includes(near(-2));
    return isMemberCall || isQualified ? undefined : token + MARK;
  });
}
