import { describeCrash, lineOf, SOURCE } from "../node/crash.ts";
import { Disk } from "../node/disk.ts";
import { takeLack } from "../node/gaps.ts";
import { isNodeObject, nodeGlobals } from "../node/globals.ts";
import { Loop } from "../node/loop.ts";
import { rememberBuiltIns } from "../node/pristine.ts";
import { hideWorkerGlobals } from "../node/scope.ts";
import type { RecordingLimits } from "../recording/format.ts";
import type { Hooks } from "../recording/javascript/hooks.ts";
import { instrument } from "../recording/javascript/instrument.ts";
import { type Host, Recorder } from "../recording/javascript/recorder.ts";
import { type Order, type Ran, reply, Sink } from "../running/messages.ts";
import { isOutOfRoom } from "../running/room.ts";

/** Thrown to unwind a program that has exited, or been made to. */
class Exit {}

/** Begins one run of a program. */
type Launch = (host: Host) => { main: () => void; recorder?: Recorder };

const now = performance.now.bind(performance);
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

function compile<Compiled = () => void>(code: string, head = "function"): Compiled {
  // The wrapper shares the first line, so that errors give the lines as they were pasted.
  const source = `(${head} () {${code.replace(/^#!/, "//")}\n})\n//# sourceURL=${SOURCE}`;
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

function refusal(code: string, error: unknown): Ran {
  let line = lineOf(error);
  // Only an error event gives a syntax error's line, so the error is reported to raise one.
  // WebKit's event gives a line of this script instead, but its error has a `line` of its own.
  onUncaught = (_, told) => {
    if (!(error instanceof Error && "line" in error)) line = told;
  };
  announceError(error);
  const errors = line ? `${SOURCE}:${line}\n${error}` : String(error);
  const lack = isModule(code) ? { feature: "ES modules" } : undefined;
  return { ending: "notStarted", output: "", errors, lack, milliseconds: 0 };
}

async function run(launch: Launch, { program, input, outputLimit }: Order): Promise<Ran> {
  const [output, errors] = [new Sink(outputLimit), new Sink(outputLimit)];
  let ended: Ran | undefined;
  let isExiting = false;
  const end = (crash = "") => {
    if (!isExiting && !output.isOverfull && !recorder?.cut) {
      isExiting = true;
      loop.perform(() => process.emit("exit", crash ? 1 : (process.exitCode ?? 0)));
    }
    recorder?.stop();
    const status = process.exitCode ? `(exit status: ${process.exitCode})` : "";
    const lastWords = recorder?.cut ? "" : crash || status;
    const ending = recorder?.cut ? "timedOut" : lastWords ? "crashed" : "finished";
    const feature = takeLack() ?? (/\bimport\s*\(/.test(program.code) ? "import()" : undefined);
    ended ??= {
      ending: output.isOverfull ? "flooded" : ending,
      output: output.text,
      errors: output.isOverfull ? "" : errors.text + lastWords,
      read: [...disk.served],
      written: disk.written,
      lack: feature ? { feature } : isOutOfRoom(crash) ? "room" : undefined,
      milliseconds: now() - startedAt,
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
  reply({ type: "started" });
  const { main, recorder } = launch({ halt: exit, isForeign: isNodeObject });
  const startedAt = now();

  loop.perform(() => main.call(globals.exports));
  do {
    do await nextTask();
    while (!ended && loop.step());
    // A rejection that nobody handles is announced a task later.
    await nextTask();
    if (!ended) loop.perform(() => process.emit("beforeExit", process.exitCode ?? 0));
  } while (!ended && loop.step());
  return { ...end(), recording: recorder?.recording };
}

/** Gives nothing if the code cannot be instrumented. */
function recordedLaunch(
  { program, milliseconds }: Order,
  limits: RecordingLimits,
): Launch | undefined {
  try {
    const instrumented = instrument(program.code);
    const head = `${instrumented.hooksName} => function`;
    const withHooks = compile<(hooks: Hooks) => () => void>(instrumented.code, head);
    return (host) => {
      const recorder = new Recorder(instrumented, limits, milliseconds, host);
      return { main: withHooks(recorder.hooks), recorder };
    };
  } catch {
    return undefined;
  }
}

/**
 * A browser quotes the code in some of its messages, and the hooks take stack. So a recorded run
 * that crashes is checked against a plain one.
 */
async function runRecorded(recorded: Launch, plain: Launch, order: Order): Promise<Ran> {
  const first = await run(recorded, order);
  if (first.ending !== "crashed" || !restoreBuiltIns()) return first;
  const second = await run(plain, order);
  const isAlike = (["ending", "output"] as const).every((it) => first[it] === second[it]);
  if (first.lack === "room" && second.lack !== "room") return second;
  return isAlike ? { ...second, recording: first.recording } : first;
}

listen("message", async ({ data: order }: MessageEvent<Order>) => {
  const { code } = order.program;
  try {
    if (compiled?.code !== code) compiled = { code, main: compile(code) };
  } catch (error) {
    return reply({ type: "ended", run: refusal(code, error) });
  }
  const { main } = compiled;
  const plain = () => ({ main });
  const recorded = order.record && recordedLaunch(order, order.record);
  const result = await (recorded ? runRecorded(recorded, plain, order) : run(plain, order));
  reply({ type: "ended", run: result, isWorkerSpent: !restoreBuiltIns() });
});
