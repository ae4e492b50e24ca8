import type { Language } from "../engine/index.ts";
import { useSettings } from "./settings.ts";

/** Something in both languages. A `Phrase` from the engine is one. */
export type Translated<T> = Record<Language, T>;

/** A dictionary of labels. The Korean must have every entry of the English, or `tsc` fails. */
export function defineText<T>(text: { en: T; ko: NoInfer<T> }): Translated<T> {
  return text;
}

export function useText<T>(text: Translated<T>): T {
  return text[useSettings().language.value];
}

/** One entry of a dictionary in both languages, for a message that outlives a switch of them. */
export function phrase<T>(text: Translated<T>, pick: (entries: T) => string): Translated<string> {
  return { en: pick(text.en), ko: pick(text.ko) };
}

/** Two sentences as one message. */
export function joined(first: Translated<string>, second: Translated<string>): Translated<string> {
  return { en: `${first.en} ${second.en}`, ko: `${first.ko} ${second.ko}` };
}
