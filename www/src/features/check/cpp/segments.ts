/** Runs a module that deep-stack.ts has prepared, a few calls deep at a time. */

/** Few enough for the engine's stack, though a function may need some kB of it. */
export const CALLS_A_SEGMENT = 96;
/** The module of the imports that defer a call, and the export that counts the calls in a segment. */
export const [SEGMENTS, DEPTH] = ["segments", "depth"];

const PAGE_BYTES = 2 ** 16;
const STORE_BYTES = 64 * 2 ** 20;
/** Asyncify notices that its store is full only after it has written past the end. */
const SPARE_BYTES = 2 ** 20;

interface Call {
  name: string;
  args: unknown[];
}

type Exports = Record<string, (...args: unknown[]) => unknown> & {
  memory: WebAssembly.Memory;
  depth: WebAssembly.Global;
  asyncify_start_unwind(store: number): void;
  asyncify_stop_unwind(): void;
  asyncify_start_rewind(store: number): void;
  asyncify_stop_rewind(): void;
};

export class Segments {
  /** The first call of each segment. All but the last are in memory. */
  readonly #calls: Call[] = [];
  #exports!: Exports;
  /** The address of Asyncify's two words: how far its store is filled, and where that ends. */
  #store = 0;
  #deferred: Call | undefined;
  /** How the deferred call ended, while its caller is being brought back. */
  #ending: (() => unknown) | undefined;

  /** About how many calls are in progress. */
  get depth(): number {
    return this.#calls.length * CALLS_A_SEGMENT;
  }

  importsOf(module: WebAssembly.Module): WebAssembly.ModuleImports {
    const wanted = WebAssembly.Module.imports(module).filter((it) => it.module === SEGMENTS);
    const deferring =
      (name: string) =>
      (...args: unknown[]) =>
        this.#defer({ name, args });
    return Object.fromEntries(wanted.map(({ name }) => [name, deferring(name)]));
  }

  /** Throws a `RangeError` if the recursion outgrows the store, as the engine would. */
  start(instance: WebAssembly.Instance): void {
    const exports = instance.exports as Exports;
    this.#exports = exports;
    this.#store = exports.memory.grow(STORE_BYTES / PAGE_BYTES) * PAGE_BYTES;
    const end = this.#store + STORE_BYTES;
    this.#words().set([this.#store + 8, end]);

    this.#calls.push({ name: "_start", args: [] });
    for (let call = this.#calls.at(-1); call; call = this.#calls.at(-1)) {
      const ending = this.#enter(call);
      if (this.#deferred) {
        exports.asyncify_stop_unwind();
        if ((this.#words()[0] ?? 0) > end - SPARE_BYTES) throw new RangeError("call stack");
        this.#calls.push(this.#deferred);
        this.#deferred = undefined;
        exports.depth.value = 0;
      } else if (this.#calls.pop() && this.#calls.length > 0) {
        this.#ending = ending;
        exports.asyncify_start_rewind(this.#store);
      } else {
        ending();
      }
    }
  }

  #words(): Uint32Array {
    return new Uint32Array(this.#exports.memory.buffer, this.#store, 2);
  }

  /** An exception of C++ goes on to the caller, as a result does. Any other ends the program. */
  #enter({ name, args }: Call): () => unknown {
    try {
      const result = this.#exports[name]?.(...args);
      return () => result;
    } catch (error) {
      if (!(error instanceof WebAssembly.Exception)) throw error;
      return () => {
        throw error;
      };
    }
  }

  /** Called twice for each call: to hand it over, and for its result once the caller is back. */
  #defer(call: Call): unknown {
    const ending = this.#ending;
    if (ending) {
      this.#ending = undefined;
      this.#exports.asyncify_stop_rewind();
      return ending();
    }
    this.#deferred = call;
    this.#exports.asyncify_start_unwind(this.#store);
    // The result is ignored, but has to convert to its type, and a boolean converts to all of them.
    return false;
  }
}
