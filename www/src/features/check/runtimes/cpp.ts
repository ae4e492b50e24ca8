import { type CompilerFiles, isKept } from "../cpp/cache.ts";
import { locateErrors } from "../cpp/diagnostics.ts";
import type { Program } from "../running/messages.ts";
import type { InPage, Runtime } from "./runtime.ts";

/** Set by the build, which may have been told to leave the compiler out. */
declare const CPP_COMPILER: CompilerFiles | null;

export interface CppProgram extends Program {
  /** The address of the folder that holds the compiler's files. */
  folder: string;
  files: CompilerFiles;
}

const CRASH_REPORT = /^(main\.c(pp)?:\d+: )?error: |^Assertion failed/m;

const folder = () => new URL("cpp/", location.href).href;

function inPage(files: CompilerFiles): InPage {
  const megabytes = Math.ceil(Object.values(files).reduce((sum, it) => sum + it.bytes, 0) / 1e6);
  return {
    prepare: (code): CppProgram => ({ code, folder: folder(), files }),
    startWorker: () => new Worker(new URL("./cpp.worker.ts", import.meta.url), { type: "module" }),
    // The worker ends a late run itself, which saves loading the compiler again.
    graceMs: 2000,
    errorLineToShow: (errors) =>
      Math.max(
        0,
        errors.split("\n").findIndex((it) => CRASH_REPORT.test(it)),
      ),
    locateErrors,
    crashReport: CRASH_REPORT,
    canRecord: false,
    download: {
      text: {
        en: {
          notice: `The first run downloads a C++ compiler of ${megabytes} MB, which is then kept in this browser.`,
          downloading: (percent) => `Downloading the compiler (${megabytes} MB) · ${percent}%`,
          starting: "Compiling, which takes longer the first time",
        },
        ko: {
          notice: `처음 실행할 때 C++ 컴파일러(${megabytes} MB)를 다운로드해서 이 브라우저에 보관합니다.`,
          downloading: (percent) => `컴파일러(${megabytes} MB) 다운로드 중 · ${percent}%`,
          starting: "컴파일 중(처음에는 더 오래 걸립니다)",
        },
      },
      isKept: () => isKept(folder(), files),
      licences: "./cpp/NOTICE.txt",
    },
  };
}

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
        build: `g++ -O2 -DONLINE_JUDGE -o main main.cpp${system === "windows" ? ' "-Wl,--stack,268435456"' : ""}`,
        run: system === "windows" ? ".\\main.exe" : "./main",
      }),
    },
  ],
  inPage: CPP_COMPILER ? inPage(CPP_COMPILER) : undefined,
};
