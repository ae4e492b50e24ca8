/** Node's `readline`, for input that is not a terminal. There is no browser port of it to use. */

import EventEmitter from "events";
import { Readable, type Writable } from "readable-stream";
import { StringDecoder } from "string_decoder";
import { lack } from "./gaps.ts";

interface Options {
  input: Readable;
  output?: Writable;
  prompt?: string;
  terminal?: boolean;
}

/** What `emitter` emits as `event`, to be read by `for await`. */
export function eventsOf(
  emitter: EventEmitter,
  event: string,
  pick = (all: unknown[]): unknown => all,
) {
  const events = new Readable({ objectMode: true, read() {} });
  emitter.on(event, (...values) => events.push(pick(values)));
  return events;
}

class Interface extends EventEmitter {
  readonly input: Readable;
  readonly output: Writable | undefined;
  closed = false;
  #isPaused = false;
  #prompt: string;
  #answer: ((line: string) => void) | undefined;
  #lines: AsyncIterator<unknown> | undefined;

  constructor(first: Options | Readable, output?: Writable) {
    super();
    const options = "input" in first ? first : { input: first, output };
    if (options.terminal && options.output) lack("readline with terminal: true");
    const { input } = options;
    [this.input, this.output, this.#prompt] = [input, options.output, options.prompt ?? "> "];

    const decoder = new StringDecoder();
    let rest = "";
    const onData = (chunk: string | Uint8Array) => {
      const lines = (rest + decoder.write(chunk)).split(/\r?\n/);
      rest = lines.pop() ?? "";
      // As in Node.js, a chunk's remaining lines are emitted even after `close`.
      for (const line of lines) this.#take(line);
    };
    const onEnd = () => {
      if (rest) this.emit("line", rest);
      this.close();
    };
    input.on("data", onData).on("end", onEnd).resume();
    this.once("close", () => input.off("data", onData).off("end", onEnd));
  }

  #take(line: string) {
    const answer = this.#answer;
    this.#answer = undefined;
    if (answer) answer(line);
    else this.emit("line", line);
  }

  getPrompt() {
    return this.#prompt;
  }

  setPrompt(prompt: string) {
    this.#prompt = prompt;
  }

  prompt() {
    this.resume().output?.write(this.#prompt);
  }

  question(query: string, ...rest: unknown[]): unknown {
    if (this.closed) throw new Error("readline was closed");
    this.#answer ??= rest.at(-1) as (line: string) => void;
    return void this.resume().output?.write(query);
  }

  write() {
    lack("readline's write");
  }

  pause() {
    if (!this.#isPaused) {
      this.#isPaused = true;
      this.input.pause();
      this.emit("pause");
    }
    return this;
  }

  resume() {
    if (this.#isPaused) {
      this.#isPaused = false;
      this.input.resume();
      this.emit("resume");
    }
    return this;
  }

  close() {
    if (this.closed) return;
    this.pause().closed = true;
    this.emit("close");
  }

  [Symbol.asyncIterator]() {
    if (!this.#lines) {
      const lines = eventsOf(this, "line", ([line]) => line);
      this.once("close", () => queueMicrotask(() => lines.push(null)));
      this.#lines = lines[Symbol.asyncIterator]();
    }
    return this.#lines;
  }
}

class PromisingInterface extends Interface {
  override question(query: string) {
    return new Promise((resolve) => super.question(query, resolve));
  }
}

function moduleOf(Class: typeof Interface) {
  // Both names work with and without `new`.
  const create = new Proxy(Class, { apply: (_, __, values) => Reflect.construct(Class, values) });
  return { createInterface: create, Interface: create };
}

export const createReadline = () => ({
  ...moduleOf(Interface),
  promises: moduleOf(PromisingInterface),
});
