/** What a script finds in Node.js: its modules, by their ports where there are any, and its globals. */

import assert from "assert";
import * as buffer from "buffer";
import EventEmitter from "events";
import { format, formatWithOptions, inspect } from "node-inspect-extracted";
import path from "path-browserify";
import portsProcess from "process";
import stream, { type Writable } from "readable-stream";
import { StringDecoder } from "string_decoder";
import util from "util";
import { createConsole } from "./console.ts";
import { SOURCE } from "./crash.ts";
import { type Disk, FOLDER } from "./disk.ts";
import { createFs } from "./fs.ts";
import { gap, missingModule, withGaps } from "./gaps.ts";
import type { Loop } from "./loop.ts";
import { createProcess } from "./process.ts";
import { createReadline, eventsOf } from "./readline.ts";

// The port is older than `events.on`.
Object.assign(EventEmitter, { on: eventsOf });

function Console(first: Writable | { stdout: Writable; stderr?: Writable }, stderr?: Writable) {
  return "stdout" in first
    ? createConsole(first.stdout, first.stderr)
    : createConsole(first, stderr);
}

const nodeObjects = new WeakSet<object>([buffer.Buffer.prototype]);

/** Whether this is a module or a prototype of Node's, and so none of a program's data. */
export const isNodeObject: (object: object) => boolean = nodeObjects.has.bind(nodeObjects);

/** The globals of one run. */
export function nodeGlobals(disk: Disk, loop: Loop, exit: () => never) {
  // The streams schedule their work through this object, and it has to join the run's own loop.
  portsProcess.nextTick = loop.nextTick;
  const fs = createFs(disk, loop);
  const process = withGaps("process", createProcess(fs, loop, exit));
  const console = withGaps("console", {
    ...createConsole(process.stdout, process.stderr),
    Console,
  });
  const readline = createReadline();
  const { timers } = loop;
  const waits = {
    setTimeout: (delay?: number, value?: unknown) =>
      new Promise((resolve) => timers.setTimeout(resolve, delay, value)),
    setImmediate: (value?: unknown) =>
      new Promise((resolve) => timers.setImmediate(resolve, value)),
  };
  const modules = new Map<string, object>(
    Object.entries({
      assert,
      "assert/strict": assert.strict,
      buffer: { ...buffer },
      console,
      events: EventEmitter,
      fs,
      "fs/promises": fs.promises,
      os: { EOL: "\n", platform: () => "linux", type: () => "Linux", arch: () => "x64" },
      path,
      "path/posix": path,
      perf_hooks: { performance },
      process,
      readline,
      "readline/promises": readline.promises,
      stream: stream.Stream,
      "stream/promises": stream.Stream.promises,
      string_decoder: { StringDecoder },
      timers: { ...timers, promises: waits },
      "timers/promises": waits,
      url: { URL, URLSearchParams },
      util: { ...util, format, formatWithOptions, inspect, TextDecoder, TextEncoder },
      "util/types": util.types,
    }),
  );
  const require = (given: string) => {
    const name = given.replace(/^node:/, "");
    const found = modules.get(name);
    const module = found ? withGaps(name, found) : missingModule(name);
    if (module) return module;
    throw Object.assign(new Error(`Cannot find module '${given}'`), { code: "MODULE_NOT_FOUND" });
  };
  const filename = `${FOLDER}/${SOURCE}`;
  const module = { id: ".", exports: {}, filename, path: FOLDER, parent: null, require };
  for (const object of [module, ...modules.values()]) nodeObjects.add(object);
  return {
    ...timers,
    require: Object.assign(require, { main: module, resolve: gap("require.resolve") }),
    module,
    exports: module.exports,
    __dirname: FOLDER,
    __filename: filename,
    global: globalThis,
    process,
    console,
    Buffer: buffer.Buffer,
    fetch: gap("fetch"),
  };
}
