/** Reads and solves Keys, Lights, Jailbreak, Mixed, Maze and Vault puzzles. */

export type Kind = "keys" | "lights" | "jailbreak" | "mixed" | "maze" | "vault";

/** What a judge expects, or `null` where there is no way. */
export type Answer = number | null;

/** Counted from 1. */
export type Place = [row: number, column: number];

/** An answer and its proof. */
export interface Solution {
  kind: Kind;
  answer: Answer;
  /** Of Keys, Lights and Mixed. */
  flood?: Flood;
  /** Of Jailbreak. */
  escape?: Escape;
  /** Of Maze and Vault. */
  walk?: Walk;
}

export interface Flood {
  /** The rooms reached, in an order in which they can be entered. */
  reached: Place[];
  /** The dark rooms that get lit, reached or not. */
  lit: Place[];
  /** The documents collected. */
  documents: Place[];
  /** The doors opened, each with where its key was found, or `null` if it was held at the start. */
  doors: { at: Place; key: Place | null }[];
}

export interface Escape {
  /** The doors to open. */
  doors: Place[];
  /** Each prisoner's walk, to the first cell off the map. */
  routes: Place[][];
  /** Where routes join. */
  joins: Place[];
  /** The prisoners who have no way out. */
  trapped: Place[];
}

export interface Walk {
  /**
   * The walk, in order. Each leg goes from where its walker stands to a new key or to an exit, both
   * ends included. Walkers are counted from 1, in the order of their starts, row by row.
   */
  legs: { walker: number; cells: Place[] }[];
  /** Where there is no walk: all rooms that can be reached, in an order in which they can be. */
  reached: Place[];
  /** The doors beside those rooms that stay locked. */
  locked: Place[];
}

/** Readies the solvers. Await it before anything else; calling it again does no harm. */
export function init(): Promise<void>;
export default init;

/**
 * One answer a case.
 *
 * @param text Judge text, clean or as pasted, or links, one a line.
 * @param kind Detected if left out.
 * @throws An `Error` that names the line and the cause, if the text is no puzzle, or if the
 * search for a shortest walk passes its budget.
 */
export function answers(text: string, kind?: Kind): Answer[];

/** Like {@link answers}, with a proof of each answer. */
export function solve(text: string, kind?: Kind): Solution[];
