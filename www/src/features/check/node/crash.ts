/** What to say of a program's error, which each browser reports in its own way. */

export const SOURCE = "main.js";

export function describeCrash(error: unknown): string {
  const frames = error instanceof Error ? (error.stack ?? "").split("\n") : [];
  const own = frames.filter((frame) => frame.includes(`${SOURCE}:`));
  const line = lineOf(error);
  if (own.length === 0 && line) own.push(`    at ${SOURCE}:${line}`);
  return [textOf(error), ...own].join("\n");
}

/** WebKit leaves evaluated code out of a stack, and puts its line in `error.line`. */
export function lineOf(error: unknown): number | undefined {
  if (!(error instanceof Error) || !("line" in error) || typeof error.line !== "number") return;
  const isOwn = !("sourceURL" in error) || !error.sourceURL || error.sourceURL === SOURCE;
  return isOwn ? error.line : undefined;
}

function textOf(error: unknown): string {
  try {
    return String(error);
  } catch {
    return Object.prototype.toString.call(error);
  }
}
