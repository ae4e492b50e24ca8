/** What a running program can read and write: the input under any name, and files for its answers. */

import {
  ConsoleStdout,
  type Fd,
  File,
  OpenFile,
  PreopenDirectory,
  wasi,
} from "@bjorn3/browser_wasi_shim";
import type { Written } from "../../../engine/tools.ts";
import { Sink } from "../running/messages.ts";

export class Disk extends PreopenDirectory {
  readonly output: Sink;
  readonly errors: Sink;
  readonly read = new Set<string>();
  readonly #input: File;
  readonly #files = new Map<string, Sink>();

  /** `onFlood` must end the program. */
  constructor(
    input: string,
    private readonly limit: number,
    private readonly onFlood: () => never,
  ) {
    super("/", new Map());
    this.#input = new File(new TextEncoder().encode(input));
    [this.output, this.errors] = [new Sink(limit), new Sink(limit)];
  }

  /** By their numbers. Output looks like a terminal, so each line is out before a crash can lose it. */
  descriptors(): Fd[] {
    return [new OpenFile(this.#input), this.#writer(this.output), this.#writer(this.errors), this];
  }

  written(): Written[] {
    return [...this.#files].map(([name, { text }]) => ({ name, text }));
  }

  override path_open(_: number, name: string, flags: number) {
    const isWritten = (flags & wasi.OFLAGS_CREAT) !== 0;
    return { ret: wasi.ERRNO_SUCCESS, fd_obj: isWritten ? this.#create(name) : this.#open(name) };
  }

  #open(name: string): Fd {
    const own = this.#files.get(name);
    if (!own && name !== "dev/stdin") this.read.add(name);
    return new OpenFile(own ? new File(new TextEncoder().encode(own.text)) : this.#input);
  }

  #create(name: string): Fd {
    if (name === "dev/stdout") return this.#writer(this.output);
    if (name === "dev/stderr") return this.#writer(this.errors);
    if (name === "dev/null") return new ConsoleStdout(() => {});
    const sink = this.#files.get(name) ?? new Sink(this.limit);
    this.#files.set(name, sink);
    return this.#writer(sink);
  }

  #writer(sink: Sink): Fd {
    const decoder = new TextDecoder();
    return new ConsoleStdout((bytes) => {
      if (!sink.isOverfull) sink.write(decoder.decode(bytes, { stream: true }));
      if (this.output.isOverfull) this.onFlood();
    });
  }
}
