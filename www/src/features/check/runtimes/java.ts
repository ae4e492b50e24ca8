import type { Commands, Runtime } from "./runtime.ts";

const COMMENT_OR_LITERAL = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])'/g;
/** Names go into commands, so those with a `$`, which a shell would expand, are passed over. */
const PACKAGE = /\bpackage\s+([\p{L}\d_.]+)\s*;/u;
const LANDMARK =
  /[{}]|\bvoid\s+main\b|\b(public\s+(?:final\s+)?)?class\s+([\p{L}\d_]+)(?![\p{L}\d_$])/gu;

/** The outer class that has `main`, and the public one, after which the file must be named. */
function classesIn(code: string): { main: string; file: string } {
  let [depth, outer] = [0, "Main"];
  let main: string | undefined;
  let file: string | undefined;
  for (const [landmark, isPublic, name] of code.matchAll(LANDMARK)) {
    if (landmark === "{") depth++;
    else if (landmark === "}") depth--;
    else if (!name) main ??= outer;
    else if (depth === 0) [outer, file] = [name, isPublic ? name : file];
  }
  return { main: main ?? file ?? "Main", file: file ?? main ?? "Main" };
}

function commandsFor(source: string): Commands {
  const code = source.replace(COMMENT_OR_LITERAL, " ");
  const { main, file } = classesIn(code);
  const inPackage = PACKAGE.exec(code)?.[1];
  return {
    source: `${file}.java`,
    // Before Java 18, Korean comments do not compile on Windows without the encoding.
    build: `javac -encoding UTF-8 ${inPackage ? "-d . " : ""}${file}.java`,
    // Judges give more stack than Java's own 1 MB, which a recursive flood can use up.
    run: `java -Xss64m ${inPackage ? `${inPackage}.` : ""}${main}`,
  };
}

export const java: Runtime<"java"> = {
  id: "java",
  name: { en: "Java", ko: "Java" },
  detection: {
    sign: /^\s*import java\.|\bstatic\s+void\s+main\b/m,
    hint: undefined,
    rank: 30,
  },
  fileEndings: ["java"],
  toolchains: [
    {
      name: "Java",
      sign: undefined,
      isKnownToCheck: true,
      commands: (_, code) => commandsFor(code),
    },
  ],
  inPage: undefined,
};
