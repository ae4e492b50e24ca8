import type { Kind, Language, Size } from "../engine/index.ts";
import { KINDS } from "../engine/tables.ts";
import type { ThemeChoice } from "../ui/settings.ts";

/** What a figure can show with its map. */
export const PARTS = ["sentence", "queue", "keys", "code", "legend"] as const;
export type Part = (typeof PARTS)[number];
export const USUAL_PARTS: Part[] = ["sentence"];

/**
 * The query parameters of `embed.html`, which are also the attributes of `<gridlatch-puzzle>`.
 * Published figures rely on them for ever. `docs/sharing.md` describes each.
 */
export interface FigureOptions {
  theme?: ThemeChoice;
  lang?: Language;
  caption?: string;
  kind?: Kind;
  /** By its lasting name. */
  algorithm?: string;
  /** The algorithm to compare it with, likewise. */
  compare?: string;
  parts?: Part[];
  from?: number;
  to?: number;
  loop?: boolean;
  autoplay?: boolean;
}

export type OptionName = keyof FigureOptions;

const oneOf =
  <T extends string>(...choices: T[]) =>
  (value: string) =>
    choices.find((choice) => choice === value.toLowerCase());
const step = (value: string) => (/^\d{1,9}$/.test(value) ? Number(value) : undefined);
const flag = (value: string) => !/^(false|0)$/i.test(value);

function parts(value: string): Part[] | undefined {
  const names = value.split(/[\s,]+/).filter((name) => name && name !== "none");
  const known = names.flatMap((name) => oneOf(...PARTS)(name) ?? []);
  return known.length === names.length ? known : undefined;
}

/** Each gives nothing for a value that it does not understand. */
const READERS: { [Name in OptionName]-?: (value: string) => FigureOptions[Name] } = {
  theme: oneOf("light", "dark", "auto"),
  lang: (value) => oneOf("en", "ko")(value.replace(/-.*/, "")),
  caption: (value) => value,
  kind: oneOf(...KINDS),
  algorithm: (value) => value,
  compare: (value) => value,
  parts,
  from: step,
  to: step,
  loop: flag,
  autoplay: flag,
};

export const OPTION_NAMES = Object.keys(READERS) as OptionName[];

/** Reads the options that `get` has, and names those whose values make no sense. */
export function readOptions(get: (name: OptionName) => string | null) {
  const options: Record<string, unknown> = {};
  const ignored: OptionName[] = [];
  for (const name of OPTION_NAMES) {
    const value = get(name);
    if (value === null) continue;
    options[name] = READERS[name](value.trim());
    if (options[name] === undefined) ignored.push(name);
  }
  return { options: options as FigureOptions, ignored };
}

/** Names and values, without what is unset. A flag that is on has an empty value. */
export function writeOptions(options: FigureOptions): [OptionName, string][] {
  return OPTION_NAMES.flatMap((name) => {
    const value = options[name];
    if (value === undefined || value === false) return [];
    return [[name, value === true ? "" : String(value) || "none"]];
  });
}

/** Whether the two maps of a comparison are legible side by side in a blog's column. */
export function fitsTwice({ height, width }: Size): boolean {
  return width <= 16 || height > width;
}
