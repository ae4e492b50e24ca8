/** As much of Node.js as programs written for a judge use. */

import type { Sink } from "./messages.ts";

type Listener = (...values: unknown[]) => void;

/** Thrown to unwind a program that has exited, or been made to. */
export class Exit {}

export interface System {
  input: string;
  output: Sink;
  errors: Sink;
  /** Runs `task` later, and keeps the program alive until then. */
  defer(task: () => void): void;
  exit(status: number): never;
}

class Emitter {
  private listeners = new Map<string, Listener[]>();

  on(event: string, listener: Listener) {
    this.listeners.set(event, [...(this.listeners.get(event) ?? []), listener]);
    return this;
  }

  addListener = this.on;

  off(event: string, listener: Listener) {
    this.listeners.set(event, this.listeners.get(event)?.filter((it) => it !== listener) ?? []);
    return this;
  }

  removeListener = this.off;

  once(event: string, listener: Listener) {
    const single: Listener = (...values) => {
      this.off(event, single);
      listener.apply(this, values);
    };
    return this.on(event, single);
  }

  emit(event: string, ...values: unknown[]) {
    for (const listener of this.listeners.get(event) ?? []) listener.apply(this, values);
  }
}

class Bytes extends Uint8Array {
  override toString(_encoding?: string, start?: number, end?: number) {
    return new TextDecoder().decode(this.subarray(start, end));
  }
}

const Buffer = {
  alloc: (size: number) => new Bytes(size),
  allocUnsafe: (size: number) => new Bytes(size),
  from: (source: string | Uint8Array) =>
    new Bytes(typeof source === "string" ? new TextEncoder().encode(source) : source),
  concat: (parts: Bytes[]) => Buffer.from(parts.join("")),
};

/** What `readline.createInterface` returns. As with a file for input, all lines come at once. */
class Lines extends Emitter {
  private readonly lines: string[];
  private answer: Listener | undefined;
  private isClosed = false;

  constructor(private readonly system: System) {
    super();
    this.lines = system.input.trimEnd().split("\n");
    system.defer(() => {
      for (const line of this.lines) {
        const { answer } = this;
        this.answer = undefined;
        if (answer) answer(line);
        else this.emit("line", line);
      }
      this.close();
    });
  }

  question(prompt: string, answer: Listener) {
    this.system.output.write(prompt);
    this.answer = answer;
  }

  close() {
    if (this.isClosed) return;
    this.isClosed = true;
    this.emit("close");
  }

  async *[Symbol.asyncIterator]() {
    yield* this.lines;
  }
}

class Stdin extends Emitter {
  readonly fd = 0;
  private isText = false;

  constructor(private readonly system: System) {
    super();
    system.defer(() => {
      this.emit("data", this.contents());
      this.emit("end");
      this.emit("close");
    });
  }

  private contents() {
    return this.isText ? this.system.input : Buffer.from(this.system.input);
  }

  setEncoding() {
    this.isText = true;
    return this;
  }

  resume = () => this;
  pause = () => this;

  async *[Symbol.asyncIterator]() {
    yield this.contents();
  }
}

function show(value: unknown): string {
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (Array.isArray(value)) return value.length ? `[ ${value.map(show).join(", ")} ]` : "[]";
  const isPlain = value && Object.getPrototypeOf(value) === Object.prototype;
  if (!isPlain) return String(value);
  return `{ ${Object.entries(value)
    .map(([key, it]) => `${key}: ${show(it)}`)
    .join(", ")} }`;
}

function format(...values: unknown[]) {
  const [first, ...rest] = values;
  if (typeof first !== "string") return values.map(show).join(" ");
  const filled = first.replace(/%[sdif]/g, (mark) => (rest.length ? show(rest.shift()) : mark));
  return [filled, ...rest.map(show)].join(" ");
}

const STDIN_NAMES: unknown[] = [0, "/dev/stdin", "dev/stdin", "./dev/stdin"];

/** The globals of one run. */
export function nodeGlobals(system: System) {
  const write = (descriptor: unknown, data: unknown) => {
    (descriptor === 2 ? system.errors : system.output).write(String(data));
    if (system.output.isOverfull) system.exit(1);
    return String(data).length;
  };
  const stream = (fd: number) => ({
    fd,
    write(data: unknown) {
      if (typeof data === "string" || data instanceof Uint8Array) return write(fd, data) >= 0;
      throw new TypeError(`The "chunk" argument must be a string. Received ${show(data)}`);
    },
  });
  const printer =
    (fd: number) =>
    (...values: unknown[]) =>
      void write(fd, `${format(...values)}\n`);

  const bytes = Buffer.from(system.input);
  let offset = 0;
  const fs = {
    readFileSync(file: unknown, encoding?: unknown) {
      if (STDIN_NAMES.includes(file)) return encoding ? system.input : Buffer.from(bytes);
      throw new Error(`ENOENT: no such file or directory, open '${file}'`);
    },
    readSync(_fd: number, into: Uint8Array, at = 0, length = into.length - at) {
      const part = bytes.subarray(offset, offset + length);
      into.set(part, at);
      offset += part.length;
      return part.length;
    },
    existsSync: (file: unknown) => STDIN_NAMES.includes(file),
    writeSync: write,
    writeFileSync: write,
  };
  const process = Object.assign(new Emitter(), {
    argv: ["node", "main.js"],
    env: {},
    platform: "linux",
    exitCode: 0,
    stdin: new Stdin(system),
    stdout: stream(1),
    stderr: stream(2),
    nextTick: (task: () => void) => queueMicrotask(task),
    exit: (status?: number): never => system.exit(status ?? process.exitCode),
  });
  const modules: Record<string, unknown> = {
    fs,
    process,
    readline: { createInterface: () => new Lines(system) },
    os: { EOL: "\n" },
    path: { join: (...parts: string[]) => parts.join("/") },
    util: { format },
  };
  const module = { exports: {} };
  const require = (name: string) => {
    const found = modules[name.replace(/^node:/, "")];
    if (!found) throw new Error(`Cannot find module '${name}'`);
    return found;
  };
  return {
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    process,
    Buffer,
    global: globalThis,
    __dirname: ".",
    console: { log: printer(1), info: printer(1), error: printer(2), warn: printer(2) },
    setTimeout: system.defer,
    setImmediate: system.defer,
  };
}
