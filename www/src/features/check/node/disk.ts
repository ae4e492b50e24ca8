import { Buffer } from "buffer";
import path from "path-browserify";
import type { Written } from "../../../engine/tools.ts";
import { Sink } from "../running/messages.ts";

export const FOLDER = "/judge";

const STANDARD = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];

const bytesOf = (text: string) => Buffer.from(new TextEncoder().encode(text).buffer);

/** An open file. It is either read or written. */
export interface Handle {
  bytes: Buffer;
  offset: number;
  sink?: Sink;
}

export function systemError(code: string, message: string): Error {
  return Object.assign(new Error(`${code}: ${message}`), { code });
}

/** The files of one run. Any file that is read, and was not written first, holds the input. */
export class Disk {
  readonly served = new Set<string>();
  #files = new Map<string, Sink>();
  #handles: (Handle | undefined)[];
  #input: Buffer;

  constructor(
    input: string,
    output: Sink,
    errors: Sink,
    private readonly limit: number,
    private readonly onFlood: () => void,
  ) {
    this.#input = bytesOf(input);
    this.#handles = [{ bytes: this.#input, offset: 0 }, writing(output), writing(errors)];
  }

  get written(): Written[] {
    return [...this.#files].map(([name, { text }]) => ({ name, text }));
  }

  /** Input files are said not to exist: a program that checks first can use standard input. */
  has(file: unknown): boolean {
    return STANDARD.includes(nameOf(file)) || this.#files.has(nameOf(file));
  }

  /** Gives a descriptor for `file`, which is either a path or a descriptor already. */
  open(file: unknown, flags = "r"): number {
    if (typeof file === "number") return file;
    const name = nameOf(file);
    const standard = STANDARD.indexOf(name);
    if (standard > 0) return standard;
    const earlier = this.#files.get(name);
    if (/[wa]/.test(flags)) {
      const sink = (flags.includes("a") && earlier) || new Sink(this.limit);
      this.#files.set(name, sink);
      return this.#handles.push(writing(sink)) - 1;
    }
    if (!earlier && standard < 0) this.served.add(name);
    const bytes = earlier ? bytesOf(earlier.text) : this.#input;
    return this.#handles.push({ bytes, offset: 0 }) - 1;
  }

  handle(descriptor: number): Handle {
    const handle = this.#handles[descriptor];
    if (!handle) throw systemError("EBADF", "bad file descriptor");
    return handle;
  }

  /** A copy of the next bytes, or of those at `position`. */
  read(descriptor: number, length = Infinity, position?: number): Buffer {
    const handle = this.handle(descriptor);
    const start = position ?? handle.offset;
    const part = Buffer.from(handle.bytes.subarray(start, start + length));
    if (position === undefined) handle.offset += part.length;
    return part;
  }

  write(descriptor: number, data: string | Uint8Array): void {
    const { sink } = this.handle(descriptor);
    if (!sink) throw systemError("EBADF", "bad file descriptor, write");
    sink.write(typeof data === "string" ? data : new TextDecoder().decode(data));
    if (descriptor === 1 && sink.isOverfull) this.onFlood();
  }
}

const writing = (sink: Sink): Handle => ({ bytes: Buffer.alloc(0), offset: 0, sink });

function nameOf(file: unknown): string {
  if (file === undefined || file === null) {
    throw new TypeError(`The "path" argument must be of type string. Received ${file}`);
  }
  const whole = path.resolve(FOLDER, String(file));
  if (/^\/(dev|proc\/self)\/fd\/[012]$/.test(whole)) return STANDARD[Number(whole.at(-1))] ?? whole;
  return whole.startsWith(`${FOLDER}/`) ? whole.slice(FOLDER.length + 1) : whole;
}
