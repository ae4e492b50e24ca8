import { existsSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { certainLanguage } from "../detection.ts";
import { LANGUAGES, RUNTIMES, runtimeOf } from "./index.ts";

/** By the ids that users' browsers hold. Add to these, but never rename or remove one. */
const TYPICAL_PROGRAMS: Record<string, string> = {
  python: "import sys\n\ndef main():\n    print(sys.stdin.readline())\n\nmain()",
  javascript: 'const input = require("fs").readFileSync(0, "utf8");\nconsole.log(input);',
  cpp: "#include <iostream>\nusing namespace std;\n\nint main() {\n  cout << 0;\n}",
  java: "import java.io.*;\n\nclass Main {\n  public static void main(String[] args) {}\n}",
  other: 'package main\n\nimport "fmt"\n\nfunc main() {\n\tfmt.Println(0)\n}',
};

test("the ids are distinct, and are those that programs are stored under", () => {
  expect(LANGUAGES.toSorted()).toEqual(Object.keys(TYPICAL_PROGRAMS).toSorted());
});

test("no two languages share a rank or a name", () => {
  const ranks = RUNTIMES.map(({ detection }) => detection.rank);
  const names = [RUNTIMES.map(({ name }) => name.en), RUNTIMES.map(({ name }) => name.ko)];
  for (const values of [ranks, ...names]) {
    expect(new Set<unknown>(values).size, `${values}`).toBe(RUNTIMES.length);
  }
});

describe.each(RUNTIMES)("$id", (runtime) => {
  const { id, detection, inPage } = runtime;
  const typical = TYPICAL_PROGRAMS[id] ?? "";

  test("is found by its id, which fits between the dots of a storage key", () => {
    expect(runtimeOf(id)).toBe(runtime);
    expect(id).toMatch(/^[a-z0-9]+$/);
  });

  test("a typical program is detected, also as Windows saves it", () => {
    expect(certainLanguage(typical)).toBe(id);
    expect(certainLanguage(`\uFEFF${typical.replaceAll("\n", "\r\n")}`)).toBe(id);
  });

  test("its patterns keep no state, and do not take a puzzle for code", () => {
    for (const pattern of [detection.sign, detection.hint].filter((it) => it !== undefined)) {
      expect(pattern.flags).not.toMatch(/[gy]/);
      expect("1\n3 5\n*#*.*\n*$a$*\n**A**\ncz\n").not.toMatch(pattern);
    }
  });

  if (inPage) {
    test("its prepared program holds the code, and can be sent to a worker", () => {
      vi.stubGlobal("location", new URL("https://example.org/gridlatch/"));
      onTestFinished(() => void vi.unstubAllGlobals());
      expect(structuredClone(inPage.prepare(typical))).toMatchObject({ code: typical });
    });
  }

  const download = inPage?.download;
  if (download) {
    test("its download tells its progress, and its licences are on the site", () => {
      for (const words of Object.values(download.text)) {
        expect(words.downloading(42)).toContain("42%");
      }
      const site = new URL("../../../../public/", import.meta.url);
      expect(existsSync(new URL(download.licences, site))).toBe(true);
    });
  }
});
