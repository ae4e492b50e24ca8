/** Enough of a lexer to change words and leave strings, comments and line numbers as they are. */

const TOKEN = new RegExp(
  [
    String.raw`(?<comment>//(?:\\\r?\n|.)*|/\*[^]*?(?:\*/|$))`,
    String.raw`#[ \t]*include[ \t]*<.*`,
    String.raw`R"(?<fence>[^(\s]{0,16})\([^]*?(?:\)\k<fence>"|$)`,
    String.raw`"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?`,
    String.raw`\.?\d(?:[eEpP][+-]|[\w.]|'\w)*`,
    String.raw`[\w$]+|::|->|--|-=|\S`,
  ].join("|"),
  "g",
);

/** The token so many places after the present one, or before it. Empty past either end. */
export type Near = (offset: number) => string;

const lex = (source: string) => [...source.matchAll(TOKEN)].filter((it) => !it.groups?.comment);

export const tokensOf = (source: string) => lex(source).map(([text]) => text);

/** `replace` gives nothing for a token that stays. */
export function replaceTokens(
  source: string,
  replace: (token: string, near: Near) => string | undefined,
): string {
  const tokens = lex(source);
  let [result, copied] = ["", 0];
  tokens.forEach(({ 0: token, index }, at) => {
    const replacement = replace(token, (offset) => tokens[at + offset]?.[0] ?? "");
    if (replacement === undefined) return;
    result += source.slice(copied, index) + replacement;
    copied = index + token.length;
  });
  return result + source.slice(copied);
}
