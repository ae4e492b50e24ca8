import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Language, Voice } from "../engine/index.ts";

export type ThemeChoice = "light" | "dark" | "auto";

/** How one playground or one figure looks and speaks. */
export class Settings {
  readonly language: Signal<Language>;
  readonly theme: Signal<ThemeChoice>;
  readonly zeroBased = signal(false);
  /** Somebody's link numbers from 0. That holds while it is on show, and is not remembered. */
  readonly linkIsZeroBased = signal(false);
  readonly dark: ReadonlySignal<boolean>;
  readonly reducedMotion = mediaSignal("(prefers-reduced-motion: reduce)");
  readonly voice: ReadonlySignal<Voice>;

  constructor(language: Language = browserLanguage(), theme: ThemeChoice = "auto") {
    this.language = signal(language);
    this.theme = signal(theme);
    const prefersDark = mediaSignal("(prefers-color-scheme: dark)");
    this.dark = computed(() =>
      this.theme.value === "auto" ? prefersDark.value : this.theme.value === "dark",
    );
    this.voice = computed(() => ({
      language: this.language.value,
      zeroBased: this.zeroBased.value || this.linkIsZeroBased.value,
    }));
  }

  /** From 0 to 1, or from 1 to 0. */
  switchNumbering(): void {
    this.zeroBased.value = !this.voice.peek().zeroBased;
    this.linkIsZeroBased.value = false;
  }
}

export const SettingsContext = createContext<Settings | undefined>(undefined);

export function useSettings(): Settings {
  const settings = useContext(SettingsContext);
  if (!settings) throw new Error("No SettingsContext is above this component.");
  return settings;
}

/** Whichever of Korean and English the browser lists first. */
export function browserLanguage(preferred: readonly string[] = navigator.languages): Language {
  const known = preferred.find((tag) => /^(ko|en)\b/i.test(tag));
  return known?.toLowerCase().startsWith("ko") ? "ko" : "en";
}

/** Follows a media query, and listens only while something reads it. */
function mediaSignal(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const update = () => {
    matches.value = media.matches;
  };
  const matches = signal(media.matches, {
    watched: () => media.addEventListener("change", update),
    unwatched: () => media.removeEventListener("change", update),
  });
  return matches;
}
