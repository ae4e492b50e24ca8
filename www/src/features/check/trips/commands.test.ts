import { expect, test } from "vitest";
import { certainLanguage } from "../detection.ts";
import { java } from "../runtimes/java.ts";
import { other } from "../runtimes/other.ts";

const MAIN = "public static void main(String[] args) {}";

test.each([
  ["", "Main.java", "Main"],
  [
    `class Point {}\npublic class Solution { static class Cell {} ${MAIN} }`,
    "Solution.java",
    "Solution",
  ],
  [
    `// class Old {\nclass A { char c = '{'; String s = "class B {"; }\nclass C { ${MAIN} }`,
    "C.java",
    "C",
  ],
  [`package boj.gold;\npublic class 열쇠_9328 { ${MAIN} }`, "열쇠_9328.java", "boj.gold.열쇠_9328"],
  [`public class Map {}\nclass Run { ${MAIN} }`, "Map.java", "Run"],
  [`package a$b;\npublic class A$HOME { ${MAIN} }`, "Main.java", "Main"],
])("the commands for %j build %s and start %s", (code, source, started) => {
  const commands = java.toolchains[0].commands("unix", code);
  expect([commands.source, commands.run.split(" ").at(-1)]).toEqual([source, started]);
  expect(commands.build?.includes("-d .")).toBe(started.includes("."));
});

test.each([
  ["Kotlin", "import java.io.*\n\nfun main() {}"],
  ["Go", "package main\r\n\r\nfunc main() {}"],
  ["Rust", "use std::io;\nfn main() {}"],
  ["C#", "\uFEFFusing System;\nclass P { static void Main() {} }"],
  ["Swift", "import Foundation\nprint(1)"],
  ["Ruby", "def solve(n)\nend\ngets.to_i.times { puts solve(1) }"],
])("%s is told by its code", (name, code) => {
  expect(certainLanguage(code)).toBe("other");
  expect(other.toolchains.find(({ sign }) => sign?.test(code))?.name).toBe(name);
});
