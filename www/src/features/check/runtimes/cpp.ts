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
  command: "./a.out",
  inPage: undefined,
};
