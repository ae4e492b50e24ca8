import { expect, test } from "vitest";
import { latinKey } from "./keys.ts";

test.each([
  ["ㅁ", "KeyA", false, "a"],
  ["ㅃ", "KeyQ", true, "Q"],
  ["Process", "KeyZ", false, "z"],
  ["Process", "Digit8", true, "*"],
  ["Process", "Slash", true, "?"],
  ["Process", "ArrowLeft", false, "ArrowLeft"],
  ["q", "KeyA", false, "q"],
  ["Enter", "NumpadEnter", false, "Enter"],
])("%s on %s with Shift %s is %s", (key, code, shiftKey, expected) => {
  expect(latinKey({ key, code, shiftKey })).toBe(expected);
});
