import type { PyodideAPI } from "pyodide";
import type { Run } from "../../../engine/tools.ts";
import harness from "./harness.py?raw";
import { type Order, reply, Sink } from "./messages.ts";

/** The size of the files that Pyodide fetches, set by the build. A host's headers may not tell. */
declare const PYODIDE_BYTES: number;

/** How the dump begins that a dying interpreter writes to standard output. */
const LAST_WORDS = "Stack (most recent call first):";
const SIGINT = 2;
/** Python asks for signals every few microseconds, and reading the clock takes nearly as long. */
const ASKS_A_CLOCK_READING = 64;

/** The class of that name in the harness. */
interface Program {
  error: string;
  run(text: string, stopClock: () => void): boolean;
  destroy(): void;
}

let compile: ((source: string) => Program) | undefined;
let compiled: { code: string; program: Program } | undefined;
let output = new Sink(0);
let errors = new Sink(0);
let deadline = Infinity;
let isLate = false;

/** Reports the progress of every download from here on. */
function watchDownloads() {
  const plainFetch = fetch;
  let bytes = 0;
  // Pyodide only logs a failed download, and would then wait for ever. The reply ends this worker,
  // and a throw meanwhile would only show as an uncaught error.
  const giveUp = (cause: unknown) => {
    reply({ type: "unavailable", cause: String(cause) });
    return new Promise<never>(() => {});
  };
  self.fetch = async (...request) => {
    const response = await plainFetch(...request).catch(giveUp);
    if (!response.ok) return giveUp(`${response.status} ${response.url}`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        bytes += chunk.length;
        reply({ type: "loading", fraction: Math.min(1, bytes / PYODIDE_BYTES) });
        stream.enqueue(chunk);
      },
    });
    response.body?.pipeTo(counter.writable).catch(giveUp);
    return new Response(counter.readable, response);
  };
}

/** Interrupts a late run. Pyodide polls its buffer, so a getter can stand in for shared memory. */
function interruptWhenLate(pyodide: PyodideAPI) {
  let asks = 0;
  const buffer = {
    get 0() {
      if (++asks % ASKS_A_CLOCK_READING !== 0 || performance.now() < deadline) return 0;
      [isLate, deadline] = [true, Infinity];
      return SIGINT;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(buffer as unknown as Int32Array);
}

async function load(folder: string) {
  reply({ type: "loading", fraction: 0 });
  watchDownloads();
  const { loadPyodide }: typeof import("pyodide") = await import(
    /* @vite-ignore */ `${folder}pyodide.mjs`
  );
  // With a fixed hash seed, sets of strings iterate alike in every search.
  const pyodide = await loadPyodide({ indexURL: folder, env: { PYTHONHASHSEED: "0" } });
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
  return pyodide.runPython(harness, { globals: pyodide.toPy({}) }) as (source: string) => Program;
}

function run(program: Program, order: Order): Run {
  if (program.error) return { ending: "notStarted", output: "", errors: program.error };
  [output, errors] = [new Sink(order.outputLimit), new Sink(order.outputLimit)];
  [isLate, deadline] = [false, performance.now() + order.milliseconds];
  reply({ type: "started" });
  const isClean = program.run(order.input, () => {
    deadline = Infinity;
  });
  if (output.isOverfull) return { ending: "flooded", output: output.text, errors: "" };
  const ending = isLate ? "timedOut" : isClean ? "finished" : "crashed";
  return { ending, output: output.text, errors: errors.text };
}

self.onmessage = async ({ data: order }: MessageEvent<Order>) => {
  const { code, pyodide } = order.program;
  try {
    compile ??= await load(pyodide);
  } catch (error) {
    return reply({ type: "unavailable", cause: String(error) });
  }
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
    const run: Run = { ending, output: printed, errors: `${errors.text}${fatal}` };
    reply({ type: "ended", run, isWorkerSpent: true });
  }
};
