import { expect, test } from "vitest";
import { browserLanguage } from "./settings.ts";

test.each([
  [["ko-KR", "en"], "ko"],
  [["en-US", "ko"], "en"],
  [["ja", "ko"], "ko"],
  [["kok-IN"], "en"],
  [[], "en"],
])("%j speaks %s", (preferred, expected) => {
  expect(browserLanguage(preferred)).toBe(expected);
});
