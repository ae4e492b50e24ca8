/** Keeps the compiler and the last program that it built, and has another worker run that. */

import { type Built, build, type Refused } from "../cpp/build.ts";
import { loadBinaryen, withDeepStack } from "../cpp/deep-stack.ts";
import { hasCatch } from "../cpp/dialect.ts";
import type { Executable } from "../cpp/execution.ts";
import { Shelf } from "../cpp/shelf.ts";
import { Toolchain } from "../cpp/toolchain.ts";
import { type Order, type Ran, reply } from "../running/messages.ts";
import { isOutOfRoom } from "../running/room.ts";
import { type Engine, Runner } from "../running/runner.ts";
import type { CppProgram } from "./cpp.ts";

const MACHINE: Engine = {
  startWorker: () =>
    new Worker(new URL("../cpp/machine.worker.ts", import.meta.url), { type: "module" }),
  graceMs: 0,
};

const runner = new Runner();
const onLoading = (fraction: number) => reply({ type: "loading", fraction });
const watcher = {
  stop: new AbortController().signal,
  onLoading,
  onStart: (slowdown: number) => reply({ type: "started", slowdown }),
};

class Workshop {
  #last: { code: string; result: Built | Refused } | undefined;
  #modules: { plain?: WebAssembly.Module; deep?: WebAssembly.Module } = {};
  #binaryen: Awaited<ReturnType<typeof loadBinaryen>> | undefined;

  private constructor(
    private readonly shelf: Shelf,
    private readonly toolchain: Toolchain,
  ) {}

  static async open({ folder, files }: CppProgram): Promise<Workshop> {
    const shelf = await Shelf.open(folder, files, onLoading);
    onLoading(1);
    return new Workshop(shelf, await Toolchain.load(shelf, () => onLoading(1)));
  }

  async run(order: Order): Promise<Ran> {
    const built = await this.#build(order.program.code);
    if (!("binary" in built)) {
      const { errors, lack } = built;
      return { ending: "notStarted", output: "", errors, lack, milliseconds: 0 };
    }
    const { dialect, source, cautions } = built;
    const runOn = async (module: WebAssembly.Module, isDeep: boolean) => {
      const program: Executable = { code: order.program.code, dialect, source, module, isDeep };
      return (await runner.run(MACHINE, { ...order, program }, watcher)) as Ran;
    };
    this.#modules.plain ??= await WebAssembly.compile(built.binary);
    let ran = await runOn(this.#modules.plain, false);
    // The deep stack takes seconds to make and is slower, so only a run that needs it gets it.
    if (ran.lack === "room") {
      onLoading(1);
      this.#modules.deep ??= await this.#deepen(built);
      ran = await runOn(this.#modules.deep, true);
      // Asyncify cannot bring back a call that was made from inside a handler.
      if (hasCatch(source)) ran.lack ??= { feature: "catch with a deep recursion" };
    }
    return { ...ran, lack: ran.lack ?? built.lack, cautions };
  }

  async #build(code: string): Promise<Built | Refused> {
    if (this.#last?.code !== code) {
      this.#modules = {};
      this.#last = { code, result: await build(this.toolchain, code).catch(refusalOfCrash) };
    }
    return this.#last.result;
  }

  async #deepen({ binary, object }: Built): Promise<WebAssembly.Module> {
    this.#binaryen ??= await loadBinaryen(await this.shelf.unpack("binaryen"));
    const ownNames = await this.toolchain.namesIn(object);
    return WebAssembly.compile(withDeepStack(this.#binaryen, binary, ownNames));
  }
}

/** Clang itself can run out of stack, or trap. */
function refusalOfCrash(error: unknown): Refused {
  if (!(error instanceof WebAssembly.RuntimeError) && !isOutOfRoom(String(error))) throw error;
  return { errors: `clang: ${error}`, lack: "compiler", count: 1 };
}

let workshop: Workshop | undefined;

self.onmessage = async ({ data: order }: MessageEvent<Order<CppProgram>>) => {
  try {
    workshop ??= await Workshop.open(order.program);
    reply({ type: "ended", run: await workshop.run(order) });
  } catch (error) {
    reply({ type: "unavailable", cause: error instanceof Error ? error.message : String(error) });
  }
};
