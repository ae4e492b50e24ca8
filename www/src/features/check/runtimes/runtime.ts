import type { Translated } from "../../../ui/text.ts";
import type { Program } from "../running/messages.ts";

/**
 * All that the page knows about one programming language. No field is optional, so that `tsc`
 * names whatever a new language has left out.
 *
 * The backstage worker loads every table too, so a table should import next to nothing.
 */
export interface Runtime<Id extends string = string> {
  /** Part of the keys under which programs are stored, so it must never change. */
  id: Id;
  name: Translated<string>;
  detection: Detection;
  /** How the names of its source files end, without the dot. The usual one comes first. */
  fileEndings: string[];
  /** How the user runs it on her own machine. The usual one comes first. */
  toolchains: [Toolchain, ...Toolchain[]];
  /** Without this, the user runs the program herself and brings its output back. */
  inPage: InPage | undefined;
}

/** The patterns see the code without its indentation and blank lines. */
export interface Detection {
  /** Found in a whole program in this language, and in hardly any other text. */
  sign: RegExp;
  /** Suggests the language, but counts only if no language's `sign` is found. */
  hint: RegExp | undefined;
  /** Where the patterns of several languages match, the lowest rank wins. */
  rank: number;
}

/** A compiler or an interpreter on the user's own machine. */
export interface Toolchain {
  name: string;
  /** Tells its code from that of the language's other toolchains, if there are any. */
  sign: RegExp | undefined;
  /** Whether `gridlatch check` takes the source file, and builds and starts it by itself. */
  isKnownToCheck: boolean;
  commands(system: System, code: string): Commands;
}

export type System = "unix" | "windows";

/** Those for Windows must mean the same to cmd and to PowerShell. */
export interface Commands {
  /** The name that the commands expect the source file to have. */
  source: string;
  build: string | undefined;
  run: string;
}

/** How the page runs a language. */
export interface InPage {
  /** Makes the program that the worker is sent. Called on the page, once for each search. */
  prepare(code: string): Program;
  /**
   * Starts a worker that answers each `Order` with `Reply` messages. Vite bundles it only if
   * `new Worker(new URL(…))` is written out in full.
   */
  startWorker(): Worker;
  /** How long the worker is given to stop a late run by itself, before it is terminated. */
  graceMs: number;
  /** The index of the line that an error text is scrolled to. `Infinity` is the last. */
  errorLineToShow(errors: string): number;
  /** Finds the errors in an error text that name a line of the program. */
  locateErrors(errors: string): LocatedError[];
  /** Finds where the language's own report of a crash begins, after what the program wrote itself. */
  crashReport: RegExp;
  /** Whether its worker answers `record`, so that a run can be watched line by line. */
  canRecord: boolean;
  /** What the worker has to fetch before its first run, if anything. */
  download: Download | undefined;
}

export interface LocatedError {
  /** Counted from 1. */
  line: number;
  message: string;
}

export interface Download {
  text: Translated<{
    /** Shown beforehand, to tell what will be fetched and how large it is. */
    notice: string;
    downloading(percent: number): string;
    starting: string;
  }>;
  /** Given for a large one. Until this browser has it, its notice stands over the buttons that start it. */
  isKept: (() => Promise<boolean>) | undefined;
  /** The address of its licences, relative to the page. */
  licences: string;
}
