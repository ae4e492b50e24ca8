import type { Brush, Kind, Sign } from "../../engine/index.ts";
import type { text } from "./text.ts";

/** What the palette offers to put on the map. */
export type Ink = keyof typeof text.en.inks;
export type Tool = keyof typeof text.en.tools;

/** In the order of their shortcuts, from 1. */
export const TOOLS: Tool[] = ["brush", "line", "rectangle", "fill", "eraser", "move", "hand"];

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
