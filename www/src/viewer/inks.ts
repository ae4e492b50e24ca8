import type { Brush, Kind, Sign } from "../engine/index.ts";
import { PROBLEMS } from "../engine/tables.ts";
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
    exit: "Exit",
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
    exit: "출구",
    dark: "어둡게",
    light: "밝게",
    switch: "스위치",
  },
});

/** What a palette offers to put on the map. */
export type Ink = keyof typeof inkNames.en;

/** Typed so that `tsc` fails if a problem has a tile with no name above. */
const tilesOf = (kind: Kind): readonly { sign: Ink; symbol: string }[] => PROBLEMS[kind].tiles;

export function paletteOf(kind: Kind): [Ink, ...Ink[]] {
  const inks = tilesOf(kind).map(({ sign }) => sign);
  if (PROBLEMS[kind].hasDarkness) inks.push("dark", "light");
  if (PROBLEMS[kind].hasSwitches) inks.push("switch");
  return [inks[0] ?? "floor", ...inks.slice(1)];
}

export const SIGNS: Record<Ink, Sign> = {
  wall: "wall",
  floor: "floor",
  document: "document",
  key: "keyFound",
  door: "door",
  jailDoor: "jailDoor",
  prisoner: "prisoner",
  start: "start",
  exit: "exit",
  dark: "dark",
  light: "litReached",
  switch: "switchPressed",
};

export const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

/** The character that types `ink` in a problem, if one does. */
export function symbolOf(kind: Kind, ink: Ink, letter: string): string | undefined {
  if (ink === "key") return letter;
  if (ink === "door") return letter.toUpperCase();
  return tilesOf(kind).find(({ sign }) => sign === ink)?.symbol;
}

export function brushOf(kind: Kind, ink: Exclude<Ink, "switch">, letter: string): Brush {
  const tile = symbolOf(kind, ink, letter);
  if (tile) return { tile };
  return ink === "dark" ? "dark" : "light";
}
