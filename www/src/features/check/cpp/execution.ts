/** One run of a built program, in memory of its own. */

import { WASI } from "@bjorn3/browser_wasi_shim";
import type { Run, Stray } from "../../../engine/tools.ts";
import type { Order, Program } from "../running/messages.ts";
import { isOutOfRoom } from "../running/room.ts";
import { Listing } from "./diagnostics.ts";
import { Disk } from "./disk.ts";
import { type Dialect, STACK_BYTES } from "./flags.ts";
import { SEGMENTS, Segments } from "./segments.ts";
import { accessAt, strayMessage } from "./strays.ts";

export interface Executable extends Program {
  dialect: Dialect;
  source: string;
  module: WebAssembly.Module;
  /** It has been through deep-stack.ts. */
  isDeep: boolean;
}

/** More calls than the largest input has states, so the recursion would not end on a judge either. */
const ENDLESS_DEPTH = 200_000;

type End = Pick<Run, "ending" | "lack"> & { line?: number; message?: string };

const NULL_WRITE: End = {
  ending: "crashed",
  message: "a null pointer is written through (SIGSEGV)",
};

/** Unwinds a program that has been ended. */
class Ended extends Error {}

export class Execution {
  readonly #disk: Disk;
  readonly #segments = new Segments();
  #instance!: WebAssembly.Instance;
  #end: End | undefined;
  /** The first index out of range. Later ones may be its doing. */
  #stray: Stray | undefined;
  /** Worked out only if nothing catches it, since some programs count on `at` to throw. */
  #refusedIndex: (() => Stray) | undefined;
  #thrown: { type: number; what: number; stray?: () => Stray } = { type: 0, what: 0 };

  constructor(private readonly order: Order<Executable>) {
    this.#disk = new Disk(order.input, order.outputLimit, () => this.#stop({ ending: "flooded" }));
  }

  /** Gives the function that runs it, or throws if the browser will not give it its memory. */
  prepare(): () => Run {
    const { module, isDeep } = this.order.program;
    const wasi = new WASI(["main"], [], this.#disk.descriptors(), { debug: false });
    const exit = (status: number) => this.#stop(endOfExit(status));
    this.#instance = new WebAssembly.Instance(module, {
      wasi_snapshot_preview1: { ...wasi.wasiImport, proc_exit: exit },
      page: this.#host(),
      [SEGMENTS]: isDeep ? this.#segments.importsOf(module) : {},
    });
    wasi.initialize({ exports: { memory: this.#memory } });
    return () => {
      try {
        if (isDeep) this.#segments.start(this.#instance);
        else (this.#instance.exports._start as () => void)();
      } catch (error) {
        this.#end ??= this.#endOfError(error);
      }
      const end = this.#end ?? endOfExit(0);
      return this.#run(end.ending === "finished" && this.#hasWrittenToNull() ? NULL_WRITE : end);
    };
  }

  get #memory(): WebAssembly.Memory {
    return this.#instance.exports.memory as WebAssembly.Memory;
  }

  /** The other side of page/host.h. */
  #host(): WebAssembly.ModuleImports {
    const strayAt = (line: number, column: number, index: number, length: number): Stray => ({
      line,
      access: accessAt(this.order.program.source, line, column),
      index,
      length: length < 0 ? undefined : length,
    });
    return {
      outOfRange: (line: number, column: number, index: number, length: number) => {
        this.#stray ??= strayAt(line, column, index, length);
      },
      refusedIndex: (line: number, column: number, index: number, length: number) => {
        this.#refusedIndex = () => strayAt(line, column, index, length);
      },
      empty: (line: number) => {
        this.#stray ??= { line, access: undefined, index: undefined, length: 0 };
      },
      throwing: (type: number, what: number) => {
        this.#thrown = { type, what, stray: this.#refusedIndex };
        this.#refusedIndex = undefined;
      },
      crash: (line: number, message: number) =>
        this.#stop({ ending: "crashed", line, message: this.#text(message) }),
      lack: (feature: number) =>
        this.#stop({ ending: "crashed", lack: { feature: this.#text(feature) } }),
      outOfMemory: (isOverLimit: number) =>
        this.#stop(
          isOverLimit
            ? { ending: "outOfMemory", message: "it asks for more than 512 MB" }
            : { ending: "crashed", message: "out of memory", lack: "room" },
        ),
    };
  }

  /** The check of pointers misses `p[i]`. The lowest addresses are the far end of the stack, and unused. */
  #hasWrittenToNull(): boolean {
    return new Int32Array(this.#memory.buffer, 0, 1024).some((word) => word !== 0);
  }

  #text(address: number): string {
    const bytes = new Uint8Array(this.#memory.buffer, address >>> 0);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** Destructors may still run as it unwinds, and whatever they do comes too late. */
  #stop(end: End): never {
    this.#end ??= end;
    throw new Ended();
  }

  #endOfError(error: unknown): End {
    if (error instanceof WebAssembly.Exception) {
      const { type, what, stray } = this.#thrown;
      this.#stray ??= stray?.();
      const thrown = `${demangled(this.#text(type))} ${this.#text(what)}`.trim();
      return { ending: "crashed", message: `uncaught exception ${thrown} (SIGABRT)` };
    }
    const stackPointer = (this.#instance.exports.__stack_pointer as WebAssembly.Global).value;
    if (isOutOfRoom(String(error)) || stackPointer >>> 0 > STACK_BYTES) {
      const lack = this.#segments.depth < ENDLESS_DEPTH ? "room" : undefined;
      return { ending: "crashed", message: "stack overflow (SIGSEGV)", lack };
    }
    if (!(error instanceof WebAssembly.RuntimeError)) {
      return { ending: "crashed", message: String(error), lack: "compiler" };
    }
    const isAccess = /out of bounds/i.test(error.message);
    const message = isAccess ? "segmentation fault (SIGSEGV)" : `${error.message} (SIGILL)`;
    return { ending: "crashed", message };
  }

  #run({ ending, lack, line = 0, message }: End): Run {
    const [{ dialect, code }, stray, disk] = [this.order.program, this.#stray, this.#disk];
    const told = [
      ...(stray ? [{ line: stray.line, text: strayMessage(stray) }] : []),
      ...(message ? [{ line, text: message }] : []),
    ];
    const own = disk.errors.text.replace(/[^\n]$/, "$&\n");
    const errors = own + (told.length > 0 ? new Listing(`main.${dialect}`, code).errors(told) : "");
    const [output, read, written] = [disk.output.text, [...disk.read], disk.written()];
    return { ending, output, errors, read, written, lack, stray };
  }
}

const BUILT_IN_TYPES: Record<string, string> = { i: "int", b: "bool", PKc: "const char*" };

const demangled = (type: string) =>
  BUILT_IN_TYPES[type] ?? type.replace(/^St\d+/, "std::").replace(/^\d+/, "");

const endOfExit = (status: number): End =>
  status === 0 ? { ending: "finished" } : { ending: "crashed", message: `exit status ${status}` };
