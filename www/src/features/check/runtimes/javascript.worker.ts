import type { Run } from "../../../engine/tools.ts";
import { describeCrash, lineOf, SOURCE } from "../node/crash.ts";
import { Disk } from "../node/disk.ts";
import { takeLack } from "../node/gaps.ts";
import { nodeGlobals } from "../node/globals.ts";
import { Loop } from "../node/loop.ts";
import { rememberBuiltIns } from "../node/pristine.ts";
import { hideWorkerGlobals } from "../node/scope.ts";
import { type Order, reply, Sink } from "../running/messages.ts";
import { isOutOfRoom } from "../running/room.ts";

/** Thrown to unwind a program that has exited, or been made to. */
class Exit {}

const listen = self.addEventListener.bind(self);
const announceError = self.reportError.bind(self);
hideWorkerGlobals();
const restoreBuiltIns = rememberBuiltIns();

let compiled: { code: string; main: () => void } | undefined;
let onUncaught = (_error: unknown, _line?: number) => {};

listen("error", (event) => {
  event.preventDefault();
  onUncaught(event.error, event.lineno);
});
listen("unhandledrejection", (event) => {
  event.preventDefault();
  onUncaught(event.reason);
});

const ticks = new MessageChannel();

/** Lets pending promises settle. A timer would add milliseconds to every run. */
function nextTask() {
  return new Promise((resolve) => {
    ticks.port1.onmessage = resolve;
    ticks.port2.postMessage(null);
  });
}

function compile(code: string, kind = "function"): () => void {
  // The wrapper shares the first line, so that errors give the lines as they were pasted.
  const source = `(${kind} () {${code.replace(/^#!/, "//")}\n})\n//# sourceURL=${SOURCE}`;
  // biome-ignore lint/security/noGlobalEval: running the user's own code is this worker's job
  return globalThis.eval(source);
}

/** Whether code that does not compile as a script was written as a module. */
function isModule(code: string): boolean {
  try {
    return /^\s*(import|export)[\s{*"']/m.test(code) || Boolean(compile(code, "async function"));
  } catch {
    return false;
  }
}

function refusal(code: string, error: unknown): Run {
  let line = lineOf(error);
  // Only an error event gives a syntax error's line, so the error is reported to raise one.
  // WebKit's event gives a line of this script instead, but its error has a `line` of its own.
  onUncaught = (_, told) => {
    if (!(error instanceof Error && "line" in error)) line = told;
  };
  announceError(error);
  const errors = line ? `${SOURCE}:${line}\n${error}` : String(error);
  const lack = isModule(code) ? { feature: "ES modules" } : undefined;
  return { ending: "notStarted", output: "", errors, lack };
}

async function run(main: () => void, { program, input, outputLimit }: Order): Promise<Run> {
  const [output, errors] = [new Sink(outputLimit), new Sink(outputLimit)];
  let ended: Run | undefined;
  let isExiting = false;
  const end = (crash = "") => {
    if (!isExiting && !output.isOverfull) {
      isExiting = true;
      loop.perform(() => process.emit("exit", crash ? 1 : (process.exitCode ?? 0)));
    }
    const lastWords = crash || (process.exitCode ? `(exit status: ${process.exitCode})` : "");
    const feature = takeLack() ?? (/\bimport\s*\(/.test(program.code) ? "import()" : undefined);
    ended ??= {
      ending: output.isOverfull ? "flooded" : lastWords ? "crashed" : "finished",
      output: output.text,
      errors: output.isOverfull ? "" : errors.text + lastWords,
      read: [...disk.served],
      written: disk.written,
      lack: feature ? { feature } : isOutOfRoom(crash) ? "room" : undefined,
    };
    return ended;
  };
  const exit = () => {
    end();
    throw new Exit();
  };
  onUncaught = (error) => {
    if (error instanceof Exit || ended) return;
    try {
      if (!process.emit("uncaughtException", error)) end(describeCrash(error));
    } catch (again) {
      end(describeCrash(again));
    }
  };
  const loop = new Loop(onUncaught);
  const disk = new Disk(input, output, errors, outputLimit, exit);
  const globals = nodeGlobals(disk, loop, exit);
  const { process } = globals;
  Object.assign(globalThis, globals);
  takeLack();

  loop.perform(() => main.call(globals.exports));
  do {
    do await nextTask();
    while (!ended && loop.step());
    // A rejection that nobody handles is announced a task later.
    await nextTask();
    if (!ended) loop.perform(() => process.emit("beforeExit", process.exitCode ?? 0));
  } while (!ended && loop.step());
  return end();
}

listen("message", async ({ data: order }: MessageEvent<Order>) => {
  const { code } = order.program;
  try {
    if (compiled?.code !== code) compiled = { code, main: compile(code) };
  } catch (error) {
    return reply({ type: "ended", run: refusal(code, error) });
  }
  reply({ type: "started" });
  const result = await run(compiled.main, order);
  reply({ type: "ended", run: result, isWorkerSpent: !restoreBuiltIns() });
});
