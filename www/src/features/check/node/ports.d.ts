/** Types for the ports of Node's modules. `@types/node` would declare its globals everywhere. */

declare module "events" {
  export default class EventEmitter {
    on(event: string, listener: (...values: never[]) => void): this;
    once(event: string, listener: (...values: never[]) => void): this;
    off(event: string, listener: (...values: never[]) => void): this;
    emit(event: string, ...values: unknown[]): boolean;
  }
}

declare module "readable-stream" {
  import EventEmitter from "events";

  export class Readable extends EventEmitter {
    constructor(options: { objectMode?: boolean; encoding?: string; read(this: Readable): void });
    push(chunk: unknown): boolean;
    pause(): this;
    resume(): this;
    [Symbol.asyncIterator](): AsyncIterator<unknown>;
  }

  export class Writable extends EventEmitter {
    constructor(options: {
      decodeStrings: boolean;
      write(chunk: string | Uint8Array, encoding: string, done: () => void): void;
    });
    write(chunk: string): boolean;
    end(done?: () => void): this;
  }

  const stream: { Stream: { promises: object } };
  export default stream;
}

declare module "string_decoder" {
  export class StringDecoder {
    write(chunk: string | Uint8Array): string;
  }
}

declare module "path-browserify" {
  const path: { resolve(...parts: string[]): string };
  export default path;
}

declare module "process" {
  const process: { nextTick(task: () => void): void };
  export default process;
}

declare module "assert" {
  const assert: { strict: object };
  export default assert;
}

declare module "util" {
  const util: { types: object };
  export default util;
}
