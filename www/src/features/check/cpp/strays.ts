/** Puts what a bounds check noticed in terms of the source. */

import type { Stray } from "../../../engine/tools.ts";
import { unmarked } from "./mending.ts";

/** A name, or a member, and all the subscripts and calls of `at` that follow it. */
const ACCESS = /[\w$]+(?:(?:\.|->)[\w$]+)*?(?=\s*\[|\.at\()/g;
const NEXT_INDEX = /^\s*\[|^\.at\(/;
const LONGEST_ACCESS = 80;

/**
 * The indexing at a column, such as `seen[x + 1][y]`. An array's check gives the column of its name,
 * and a container's that of its index or of its name. In a macro there may be none.
 */
export function accessAt(source: string, line: number, column: number): string | undefined {
  const whole = source.split("\n")[line - 1] ?? "";
  const bytes = new TextEncoder().encode(whole).subarray(0, column - 1);
  const at = new TextDecoder().decode(bytes).length;
  const spans = [...whole.matchAll(ACCESS)].map(({ 0: name, index: start }) => ({
    start,
    end: endOfIndices(whole, start + name.length),
  }));
  const innermost = spans.findLast(({ start, end }) => start <= at && at < end);
  const access = innermost && unmarked(whole.slice(innermost.start, innermost.end));
  return access && access.length <= LONGEST_ACCESS ? access.replaceAll("- 0ULL ", "") : undefined;
}

function endOfIndices(text: string, start: number): number {
  let [at, depth] = [start, 0];
  while (at < text.length) {
    const opening = depth === 0 ? NEXT_INDEX.exec(text.slice(at))?.[0] : undefined;
    if (depth === 0 && !opening) break;
    const symbol = text[at] ?? "";
    depth += opening || "[(".includes(symbol) ? 1 : "])".includes(symbol) ? -1 : 0;
    at += opening?.length ?? 1;
  }
  return at;
}

/** For the error text, which is in English like a compiler's. */
export function strayMessage({ index, length }: Stray): string {
  if (index === undefined) return "the container is empty";
  return `index ${index} is out of range${length === undefined ? "" : ` for a length of ${length}`}`;
}
