/**
 * The problems' tables and the limits, generated from the Rust ones. They need no wasm.
 *
 * Ask `PROBLEMS[kind]` what a problem allows, and do not compare `kind` with a name.
 */

import { JUDGED_KINDS, KINDS } from "./wasm/tables.ts";

export { RULES } from "./wasm/rules.ts";
export * from "./wasm/tables.ts";

export type JudgedKind = (typeof JUDGED_KINDS)[number];

/** The problem that a first visit sees. */
export const [FIRST_KIND] = KINDS;

export const isKind = (name: unknown) => KINDS.some((kind) => kind === name);

export function isJudged(kind: string): kind is JudgedKind {
  return JUDGED_KINDS.some((it) => it === kind);
}
