/** Reads what Clang says, and writes it out again in terms of the program as it was pasted. */

import type { LocatedError } from "../runtimes/runtime.ts";

export interface Message {
  /** In the program, or 0 in the library. */
  line: number;
  text: string;
}

export interface Diagnostic extends Message {
  isError: boolean;
  notes: Message[];
  /** Clang's own correction, between columns that count bytes from 1. */
  fix: { line: number; from: number; to: number; text: string } | undefined;
}

const MESSAGE = /^(\S+?):(\d+):\d+: (?:fatal )?(error|warning|note): (.*)/;
const FIX = /^fix-it:"main\.\w+":\{(\d+):(\d+)-\1:(\d+)\}:"(.*)"$/;
/** The report keeps 24 lines, and each error takes two. */
const MOST_ERRORS = 10;

export function parseDiagnostics(messages: string): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  for (const row of messages.split("\n")) {
    const [, file = "", line, level, text = ""] = MESSAGE.exec(row) ?? [];
    const message = { line: file.startsWith("main.") ? Number(line) : 0, text };
    const [last, fix] = [diagnostics.at(-1), FIX.exec(row)];
    if (level === "note") {
      last?.notes.push(message);
    } else if (level) {
      diagnostics.push({ ...message, isError: level === "error", notes: [], fix: undefined });
    } else if (fix && last) {
      const [line = 0, from = 0, to = 0] = fix.slice(1, 4).map(Number);
      last.fix = { line, from, to, text: fix[4] ?? "" };
    }
  }
  return diagnostics;
}

/** An error in the library is put on the line of the program that led to it. */
export const lineOf = ({ line, notes }: Diagnostic) =>
  line || (notes.find((note) => note.line)?.line ?? 0);

/** The program's own text, for the messages about it. */
export class Listing {
  readonly #lines: string[];

  constructor(
    private readonly name: string,
    code: string,
  ) {
    this.#lines = code.split("\n");
  }

  error({ line, text }: Message): string {
    const message = `error: ${text.replaceAll("std::__2::", "std::")}\n`;
    if (!line) return message;
    const quoted = this.#lines[line - 1]?.trim() ?? "";
    return `${this.name}:${line}: ${message}${String(line).padStart(5)} | ${quoted}\n`;
  }

  errors(messages: Message[]): string {
    const distinct = new Set(messages.map((it) => this.error(it)));
    return [...distinct].slice(0, MOST_ERRORS).join("");
  }
}

const LOCATED =
  /^main\.c(?:pp)?:(\d+): error: (.*)|^(Assertion failed: .*) \(main\.c(?:pp)?: .*: (\d+)\)$/gm;

/** Reads back what a `Listing` wrote, and a failed `assert`. */
export function locateErrors(errors: string): LocatedError[] {
  return [...errors.matchAll(LOCATED)].map(([, line, message, assertion = "", assertionLine]) => ({
    line: Number(line ?? assertionLine),
    message: message ?? assertion,
  }));
}
