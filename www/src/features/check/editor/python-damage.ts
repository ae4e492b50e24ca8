/** What copying from a blog does to a Python program. None of it is found in one that can run. */

export type Damage = "oddSpaces" | "unindented" | "oneLine";

const WIDE_SPACES = /[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g;
const INVISIBLE_SPACES = /[\u200b\u2060]|(?!^)\ufeff/g;
const STRING_OR_COMMENT =
  /#.*|("""|''')(?:\\[\s\S]|[^\\])*?(?:\1|$)|(["'])(?:\\[\s\S]|[^\\\n])*?(?:\2|(?=\n)|$)/g;
/** A block that opens, or a second import, where only a new line could have one. */
const RUN_TOGETHER = /\S\s*\b(def|for|while) [^:]*:|\bimport [^;]*\simport /;

export function damageIn(code: string): Damage | undefined {
  const bare = code.replace(STRING_OR_COMMENT, (it) => (it.startsWith("#") ? "" : '""'));
  const plain = withPlainSpaces(bare);
  const lines = statementLines(plain);
  const opensBlock = lines.slice(0, -1).some((line) => line.trimEnd().endsWith(":"));
  if (opensBlock && !lines.some((line) => /^[ \t]/.test(line))) return "unindented";
  const [first = ""] = lines;
  if (lines.length === 1 && RUN_TOGETHER.test(first.replace(/\basync /g, ""))) return "oneLine";
  return plain === bare ? undefined : "oddSpaces";
}

/** In strings too: where a blog has changed the spaces, it has changed that of `split(" ")`. */
export function withPlainSpaces(code: string): string {
  return code.replace(WIDE_SPACES, " ").replace(INVISIBLE_SPACES, "");
}

/** The lines as Python sees them: none is blank, and brackets are left with nothing in them. */
function statementLines(bare: string): string[] {
  let [outside, depth] = ["", 0];
  for (const character of bare.replaceAll("\\\n", " ")) {
    if (")]}".includes(character)) depth = Math.max(0, depth - 1);
    if (depth === 0) outside += character;
    if ("([{".includes(character)) depth++;
  }
  return outside.split("\n").filter((line) => line.trim() !== "");
}
