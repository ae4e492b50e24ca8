import type { PyodideAPI } from "pyodide";
import type { Run } from "../../../engine/tools.ts";
import {
  installRecorder,
  type PythonRecorder,
  takeRecording,
} from "../recording/python/install.ts";
import { watchDownloads } from "../running/download.ts";
import { type Order, type Ran, reply, Sink } from "../running/messages.ts";
import { isOutOfRoom } from "../running/room.ts";
import harness from "./harness.py?raw";
import namedFiles from "./named_files.py?raw";
import type { PythonProgram } from "./python.ts";

/** The size of the files that Pyodide fetches, set by the build. A host's headers may not tell. */
declare const PYODIDE_BYTES: number;

/** How the dump begins that a dying interpreter writes to standard output. */
const LAST_WORDS = "Stack (most recent call first):";
const SIGINT = 2;
/** Python polls for signals every few microseconds, too often to read the clock each time. */
const POLLS_PER_CLOCK_READING = 64;

/** An instance of the class `Program` in the harness. */
interface CompiledProgram {
  error: string;
  recorder(steps: number, bytes: number, seconds: number): PythonRecorder | undefined;
  /** Gives an `Outcome` in JSON. */
  run(text: string, outputLimit: number, stopClock: () => void, recorder?: PythonRecorder): string;
  destroy(): void;
}

type Outcome = Pick<Run, "read" | "written" | "lack"> & { isClean: boolean };

let compile: ((source: string) => CompiledProgram) | undefined;
let compiled: { code: string; program: CompiledProgram } | undefined;
let output = new Sink(0);
let errors = new Sink(0);
let deadline = Infinity;
let isLate = false;
let startedAt = 0;

/** Interrupts a late run. Pyodide polls its buffer, so a getter can stand in for shared memory. */
function interruptWhenLate(pyodide: PyodideAPI) {
  let polls = 0;
  const buffer = {
    get 0() {
      if (++polls % POLLS_PER_CLOCK_READING !== 0 || performance.now() < deadline) return 0;
      [isLate, deadline] = [true, Infinity];
      return SIGINT;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(buffer as unknown as Int32Array);
}

function giveUp(cause: unknown) {
  reply({ type: "unavailable", cause: String(cause) });
}

// Some of Pyodide's failures to start show only as unhandled rejections.
self.onunhandledrejection = (event) => {
  event.preventDefault();
  if (!compile) giveUp(event.reason);
};

async function load(folder: string) {
  reply({ type: "loading", fraction: 0 });
  watchDownloads(
    (bytes) => reply({ type: "loading", fraction: Math.min(1, bytes / PYODIDE_BYTES) }),
    giveUp,
  );
  const script = (name: string) => import(/* @vite-ignore */ `${folder}${name}`);
  const { loadPyodide }: typeof import("pyodide") = await script("pyodide.js");
  const pyodide = await loadPyodide({
    indexURL: folder,
    createPyodideModule: async (settings) => (await script("pyodide.asm.js")).default(settings),
    // With a fixed hash seed, sets of strings iterate alike in every search.
    env: { PYTHONHASHSEED: "0" },
  });
  const decoder = new TextDecoder();
  pyodide.setStdout({
    write(bytes: Uint8Array) {
      output.write(decoder.decode(bytes));
      if (output.isOverfull && deadline < Infinity) deadline = 0;
      return bytes.length;
    },
  });
  pyodide.setStderr({
    write(bytes: Uint8Array) {
      errors.write(decoder.decode(bytes));
      return bytes.length;
    },
  });
  interruptWhenLate(pyodide);
  pyodide.FS.writeFile("/lib/named_files.py", namedFiles);
  installRecorder(pyodide);
  pyodide.runPython("import sys; sys.path.append('/lib')");
  return pyodide.runPython(harness, { globals: pyodide.toPy({}) }) as (
    source: string,
  ) => CompiledProgram;
}

function run(program: CompiledProgram, order: Order): Ran {
  if (program.error) {
    return { ending: "notStarted", output: "", errors: program.error, milliseconds: 0 };
  }
  const { record } = order;
  const recorder =
    record && program.recorder(record.steps, record.bytes, order.milliseconds / 1000);
  [output, errors] = [new Sink(order.outputLimit), new Sink(order.outputLimit)];
  [isLate, deadline] = [false, performance.now() + order.milliseconds];
  reply({ type: "started" });
  startedAt = performance.now();
  let milliseconds = 0;
  const stopClock = () => {
    [deadline, milliseconds] = [Infinity, performance.now() - startedAt];
  };
  const outcome = program.run(order.input, order.outputLimit, stopClock, recorder);
  const recording = recorder && takeRecording(recorder);
  if (recording && isLate && !output.isOverfull) recording.cut ??= "time";
  if (recording?.cut) isLate = true;
  return { ...judge(JSON.parse(outcome)), milliseconds, recording };
}

function judge({ isClean, lack: told, read, written }: Outcome): Run {
  if (output.isOverfull) return { ending: "flooded", output: output.text, errors: "" };
  const ending = isLate ? "timedOut" : isClean ? "finished" : "crashed";
  const lack = told ?? (!isClean && isOutOfRoom(errors.text) ? "room" : undefined);
  return { ending, output: output.text, errors: errors.text, read, written, lack };
}

self.onmessage = async ({ data: order }: MessageEvent<Order<PythonProgram>>) => {
  const { code, pyodide } = order.program;
  try {
    compile ??= await load(pyodide);
  } catch (error) {
    return giveUp(error);
  }
  startedAt = 0;
  try {
    if (compiled?.code !== code) {
      compiled?.program.destroy();
      compiled = { code, program: compile(code) };
    }
    reply({ type: "ended", run: run(compiled.program, order) });
  } catch (fatal) {
    // The interpreter itself is gone, mostly since the browser's stack overflowed.
    const isCleanExit = (fatal as { status?: number }).status === 0;
    const ending = isCleanExit ? "finished" : "wrecked";
    const [printed = ""] = output.text.split(LAST_WORDS);
    const lack = isOutOfRoom(String(fatal)) ? "room" : undefined;
    const run: Run = { ending, output: printed, errors: `${errors.text}${fatal}`, lack };
    const milliseconds = startedAt && performance.now() - startedAt;
    reply({ type: "ended", run: { ...run, milliseconds }, isWorkerSpent: true });
  }
};
