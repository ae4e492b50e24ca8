const USUAL_UNIT = "    ";
const WIDEST_UNIT = 8;

/** One level of indentation as the code itself has it: what a line most often adds to the last. */
export function indentUnitOf(lines: Iterable<string>): string {
  const counts = new Map<string, number>();
  let above = "";
  for (const line of lines) {
    const indentation = /^[ \t]*(?=\S)/.exec(line)?.[0];
    if (indentation === undefined) continue;
    const added = indentation.startsWith(above) ? indentation.slice(above.length) : "";
    // A single space mostly lines up the stars of a comment.
    const isLevel = /^(\t| {2,})$/.test(added) && added.length <= WIDEST_UNIT;
    if (isLevel) counts.set(added, (counts.get(added) ?? 0) + 1);
    above = indentation;
  }
  const [commonest] = [...counts].sort(([, a], [, b]) => b - a);
  return commonest?.[0] ?? USUAL_UNIT;
}
