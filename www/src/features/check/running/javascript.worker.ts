import type { Run } from "../../../engine/tools.ts";
import { type Order, reply, Sink } from "./messages.ts";
import { Exit, nodeGlobals } from "./node.ts";
import { restoreBuiltIns } from "./pristine.ts";

const SOURCE = "main.js";

let compiled: { code: string; main: () => void } | undefined;
let onUncaught = (_error: unknown, _line?: number) => {};

self.addEventListener("error", (event) => {
  event.preventDefault();
  onUncaught(event.error, event.lineno);
});
self.addEventListener("unhandledrejection", (event) => {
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

function compile(code: string): () => void {
  // The wrapper shares the first line, so that errors give the lines as they were pasted.
  const source = `(function () {${code.replace(/^#!/, "//")}\n})\n//# sourceURL=${SOURCE}`;
  // biome-ignore lint/security/noGlobalEval: running the user's own code is this worker's job
  return globalThis.eval(source);
}

/** A syntax error tells its line only by way of an error event. */
function describeSyntaxError(error: unknown) {
  let text = String(error);
  onUncaught = (_, line) => {
    if (line) text = `${SOURCE}:${line}\n${error}`;
  };
  reportError(error);
  return text;
}

function describe(error: unknown) {
  const frames = error instanceof Error ? (error.stack ?? "").split("\n") : [];
  return [String(error), ...frames.filter((frame) => frame.includes(SOURCE))].join("\n");
}

async function run(main: () => void, order: Order): Promise<Run> {
  const [output, errors] = [new Sink(order.outputLimit), new Sink(order.outputLimit)];
  const tasks = [main];
  let ended: Run | undefined;
  const end = (status: number, lastWords = status ? `(exit status: ${status})` : "") => {
    const ending = output.isOverfull ? "flooded" : status ? "crashed" : "finished";
    ended ??= {
      ending,
      output: output.text,
      errors: output.isOverfull ? "" : errors.text + lastWords,
    };
    return ended;
  };
  onUncaught = (error) => error instanceof Exit || end(1, describe(error));
  const globals = nodeGlobals({
    input: order.input,
    output,
    errors,
    defer: (task) => void tasks.push(task),
    exit(status) {
      end(status);
      throw new Exit();
    },
  });
  Object.assign(globalThis, globals);

  const perform = (task: () => void) => {
    try {
      task();
    } catch (error) {
      onUncaught(error);
    }
  };
  for (let task = tasks.shift(); task && !ended; task = tasks.shift()) {
    perform(task);
    await nextTask();
  }
  // A rejection that nobody handles is announced a task later.
  await nextTask();
  if (!ended) perform(() => globals.process.emit("exit"));
  return end(globals.process.exitCode);
}

self.addEventListener("message", async ({ data: order }: MessageEvent<Order>) => {
  const { code } = order.program;
  try {
    if (compiled?.code !== code) compiled = { code, main: compile(code) };
  } catch (error) {
    const errors = describeSyntaxError(error);
    return reply({ type: "ended", run: { ending: "notStarted", output: "", errors } });
  }
  reply({ type: "started" });
  const result = await run(compiled.main, order);
  reply({ type: "ended", run: result, isWorkerSpent: !restoreBuiltIns() });
});
