import type { Runtime, System, Toolchain } from "./runtime.ts";

const binary = (system: System) => (system === "windows" ? ".\\main.exe" : "./main");

const toolchain = (name: string, sign: RegExp, commands: Toolchain["commands"]) => ({
  name,
  sign,
  isKnownToCheck: false,
  commands,
});

const TOOLCHAINS = [
  toolchain("Kotlin", /^[\uFEFF \t]*fun main\(/m, () => ({
    source: "main.kt",
    build: "kotlinc main.kt -include-runtime -d main.jar",
    run: "java -Xss64m -jar main.jar",
  })),
  toolchain("Go", /^[\uFEFF \t]*package main\s*$/m, (system) => ({
    source: "main.go",
    build: "go build main.go",
    run: binary(system),
  })),
  toolchain("Rust", /^[\uFEFF \t]*fn main\(/m, (system) => ({
    source: "main.rs",
    build: "rustc -O --edition 2021 main.rs",
    run: binary(system),
  })),
  // A source file builds without a project from .NET 10 on.
  toolchain("C#", /^[\uFEFF \t]*using System\b/m, () => ({
    source: "main.cs",
    build: "dotnet build main.cs -c Release -o out",
    run: "dotnet out/main.dll",
  })),
  toolchain("Swift", /^[\uFEFF \t]*import Foundation\b/m, (system) => ({
    source: "main.swift",
    build: "swiftc -O main.swift",
    run: binary(system),
  })),
  toolchain("Ruby", /\bgets\.(to_i|split|chomp)\b/, () => ({
    source: "main.rb",
    build: undefined,
    run: "ruby main.rb",
  })),
] as const;

/** Every language without a table of its own. */
export const other: Runtime<"other"> = {
  id: "other",
  name: { en: "Other", ko: "기타" },
  detection: {
    sign: new RegExp(TOOLCHAINS.map(({ sign }) => sign.source).join("|"), "m"),
    hint: undefined,
    // Before Java, whose packages Kotlin imports too.
    rank: 20,
  },
  fileEndings: ["go", "rs", "kt", "cs", "swift", "rb"],
  toolchains: [...TOOLCHAINS],
  inPage: undefined,
};
