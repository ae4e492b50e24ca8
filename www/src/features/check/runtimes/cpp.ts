import type { Runtime } from "./runtime.ts";

export const cpp: Runtime<"cpp"> = {
  id: "cpp",
  name: { en: "C++", ko: "C++" },
  detection: {
    sign: /^\s*(#\s*include\s*[<"]|using namespace std\b)/m,
    hint: /^\s*int main\s*\(/m,
    rank: 10,
  },
  fileEndings: ["cpp", "cc", "cxx", "c"],
  toolchains: [
    {
      name: "C++",
      sign: undefined,
      isKnownToCheck: true,
      commands: (system) => ({
        source: "main.cpp",
        // Windows gives a program 1 MB of stack, and a judge far more.
        build: `g++ -O2 -o main main.cpp${system === "windows" ? ' "-Wl,--stack,268435456"' : ""}`,
        run: system === "windows" ? ".\\main.exe" : "./main",
      }),
    },
  ],
  inPage: undefined,
};
