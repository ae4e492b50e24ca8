/** Node's `fs`, on a disk in memory. */

import { Buffer } from "buffer";
import { Readable, Writable } from "readable-stream";
import { type Disk, systemError } from "./disk.ts";
import { lack, withGaps } from "./gaps.ts";
import type { Loop } from "./loop.ts";

/** Node's chunk size, so that a program that reads only the first chunk fails here too. */
const CHUNK_BYTES = 64 * 1024;

interface Options {
  encoding?: string;
  fd?: number;
  flag?: string;
  flags?: string;
  highWaterMark?: number;
  start?: number;
  end?: number;
}

interface Span {
  offset?: number;
  length?: number;
  position?: number | null;
}

type Given = Options | string | null;

const optionsOf = (given?: Given): Options =>
  typeof given === "string" ? { encoding: given } : (given ?? {});

function checked(data: unknown): string | Uint8Array {
  if (typeof data === "string" || data instanceof Uint8Array) return data;
  throw new TypeError(
    `The "data" argument must be of type string or an instance of Buffer. Received ${typeof data}`,
  );
}

export function createFs(disk: Disk, loop: Loop) {
  const readFileSync = (file: unknown, options?: Given) => {
    const { encoding } = optionsOf(options);
    const bytes = disk.read(disk.open(file));
    return encoding ? bytes.toString(encoding) : bytes;
  };
  const writer = (flag: string) => (file: unknown, data: unknown, options?: Given) =>
    disk.write(disk.open(file, optionsOf(options).flag ?? flag), checked(data));
  const readSync = (fd: number, into: Uint8Array, at?: number | Span, ...rest: number[]) => {
    const span = typeof at === "object" ? at : { offset: at, length: rest[0], position: rest[1] };
    const { offset = 0, length = into.length - offset, position } = span ?? {};
    const part = disk.read(fd, length, position === -1 ? undefined : (position ?? undefined));
    into.set(part, offset);
    return part.length;
  };
  const writeSync = (fd: number, given: unknown, offset?: number, length = Infinity) => {
    const data = checked(given);
    const start = offset ?? 0;
    const part = typeof data === "string" ? data : data.subarray(start, start + length);
    disk.write(fd, part);
    return typeof part === "string" ? Buffer.byteLength(part) : part.length;
  };
  const fstatSync = (fd: number) => ({ size: disk.handle(fd).bytes.length, isFile: () => true });
  const accessSync = (file: unknown) => {
    if (!disk.has(file)) throw systemError("ENOENT", `no such file or directory, access '${file}'`);
  };

  const operations = {
    readFile: readFileSync,
    writeFile: writer("w"),
    appendFile: writer("a"),
    access: accessSync,
    stat: (file: unknown) => fstatSync(disk.open(file)),
  };
  const onDescriptors = {
    open: (file: unknown, flags?: unknown) =>
      typeof flags === "number" ? lack("fs.open with numeric flags") : disk.open(file, `${flags}`),
    close: (fd: number) => void disk.handle(fd),
    fstat: fstatSync,
    read: readSync,
    write: writeSync,
  };

  const withCallback =
    (name: string, operation: (...values: never[]) => unknown) =>
    (...values: unknown[]) => {
      const done = values.pop() as (...results: unknown[]) => void;
      let results: unknown[];
      try {
        const buffer = name === "read" || name === "write" ? [values[1]] : [];
        results = [null, operation(...(values as never[])), ...buffer];
      } catch (error) {
        if (!(error instanceof Error && "code" in error)) throw error;
        results = [error];
      }
      loop.defer(() => done(...results));
    };
  const withPromise =
    (name: string, operation: (...values: never[]) => unknown) =>
    (...values: unknown[]) =>
      new Promise((resolve, reject) => {
        const done = (error: unknown, result: unknown) => (error ? reject(error) : resolve(result));
        withCallback(name, operation)(...values, done);
      });

  const promised = Object.entries(operations).map(([name, it]) => [name, withPromise(name, it)]);
  const both = Object.entries({ ...operations, ...onDescriptors }).flatMap(([name, it]) => [
    [`${name}Sync`, it],
    [name, withCallback(name, it)],
  ]);
  return {
    ...(Object.fromEntries(both) as object),
    promises: withGaps("fs/promises", Object.fromEntries(promised) as object),
    existsSync: (file: unknown) => typeof file === "string" && disk.has(file),
    createReadStream(file: unknown, options?: Given) {
      const { fd = disk.open(file), encoding, highWaterMark, start, end } = optionsOf(options);
      if (start || end !== undefined) lack("fs.createReadStream with a range");
      const stream = new Readable({
        encoding,
        read() {
          loop.defer(() => {
            const chunk = disk.read(fd, highWaterMark ?? CHUNK_BYTES);
            this.push(chunk.length > 0 ? chunk : null);
          });
        },
      });
      return Object.assign(announced(stream, fd), { close: () => void stream.pause() });
    },
    createWriteStream(file: unknown, options?: Given) {
      const { flags = "w", fd = disk.open(file, flags) } = optionsOf(options);
      const stream = new Writable({
        decodeStrings: false,
        write(chunk, _encoding, done) {
          disk.write(fd, chunk);
          done();
        },
      });
      return Object.assign(announced(stream, fd), { close: stream.end });
    },
  };

  function announced<T extends Readable | Writable>(stream: T, fd: number) {
    if (fd > 2) loop.defer(() => [stream.emit("open", fd), stream.emit("ready")]);
    return Object.assign(stream, { fd });
  }
}
