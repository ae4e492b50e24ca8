/** Outside a fence, editors take `*` and `$` for markup. No run of backticks in `text` can end it. */
export function codeFence(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}text\n${text}${text === "" || text.endsWith("\n") ? "" : "\n"}${fence}\n`;
}
