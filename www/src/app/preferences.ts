import { effect, type Signal, signal } from "@preact/signals";
import { Settings } from "../ui/settings.ts";

/** A stored preference. With storage blocked there is none. */
export function recall(name: string): string | undefined {
  try {
    return localStorage.getItem(`gridlatch.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores a preference, and tells whether the browser let it. */
export function remember(name: string, value: string): boolean {
  try {
    localStorage.setItem(`gridlatch.${name}`, value);
    return true;
  } catch {
    return false;
  }
}

/** A text that outlasts a reload. */
export function rememberedText(name: string): Signal<string | undefined> {
  const text = signal(recall(name) || undefined);
  rememberChanges(name, text);
  return text;
}

function rememberChanges(name: string, source: { value: string | boolean | undefined }): void {
  let isFirst = true;
  effect(() => {
    const value = String(source.value ?? "");
    if (!isFirst) remember(name, value);
    isFirst = false;
  });
}

/** Settings that start as the browser's own, and are remembered once the user changes them. */
export function rememberedSettings(): Settings {
  const oneOf = <T extends string>(name: string, ...choices: T[]) =>
    choices.find((choice) => choice === recall(name));
  const settings = new Settings(oneOf("language", "en", "ko"), oneOf("theme", "light", "dark"));
  settings.zeroBased.value = recall("zeroBased") === "true";
  for (const name of ["language", "theme", "zeroBased"] as const) {
    rememberChanges(name, settings[name]);
  }
  return settings;
}
