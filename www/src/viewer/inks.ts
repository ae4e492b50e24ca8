import type { Brush, Kind, Sign } from "../engine/index.ts";
import { defineText } from "../ui/text.ts";

export const inkNames = defineText({
  en: {
    wall: "Wall",
    floor: "Floor",
    document: "Document",
    key: "Key",
    door: "Door",
    jailDoor: "Door",
    prisoner: "Prisoner",
    start: "Start",
    dark: "Dark",
    light: "Lit",
    switch: "Switch",
  },
  ko: {
    wall: "벽",
    floor: "빈 칸",
    document: "문서",
    key: "열쇠",
    door: "문",
    jailDoor: "문",
    prisoner: "죄수",
    start: "시작",
    dark: "어둡게",
    light: "밝게",
    switch: "스위치",
  },
});

/** What a palette offers to put on the map. */
export type Ink = keyof typeof inkNames.en;

export const PALETTES: Record<Kind, [Ink, ...Ink[]]> = {
  keys: ["wall", "floor", "document", "key", "door"],
  lights: ["switch"],
  jailbreak: ["wall", "floor", "jailDoor", "prisoner"],
  mixed: ["wall", "floor", "document", "key", "door", "start", "dark", "light", "switch"],
};

export const SIGNS: Record<Ink, Sign> = {
  wall: "wall",
  floor: "floor",
  document: "document",
  key: "keyFound",
  door: "door",
  jailDoor: "jailDoor",
  prisoner: "prisoner",
  start: "start",
  dark: "dark",
  light: "litReached",
  switch: "switchPressed",
};

export const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

/** The character that types `ink`, if one does. */
export function symbolOf(ink: Ink, letter: string): string | undefined {
  const symbols: Partial<Record<Ink, string>> = {
    wall: "*",
    floor: ".",
    document: "$",
    prisoner: "$",
    jailDoor: "#",
    start: "@",
    key: letter,
    door: letter.toUpperCase(),
  };
  return symbols[ink];
}

export function brushOf(ink: Exclude<Ink, "switch">, letter: string): Brush {
  const tile = symbolOf(ink, letter);
  if (tile) return { tile };
  return ink === "dark" ? "dark" : "light";
}
