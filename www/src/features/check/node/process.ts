import EventEmitter from "events";
import { SOURCE } from "./crash.ts";
import { FOLDER } from "./disk.ts";
import type { createFs } from "./fs.ts";
import type { Loop } from "./loop.ts";

/** Node's `process`, as on a judge that runs Linux. */
export function createProcess(fs: ReturnType<typeof createFs>, loop: Loop, exit: () => never) {
  const started = performance.now();
  const nanoseconds = () => Math.round((performance.now() - started) * 1e6);
  const hrtime = ([seconds, rest] = [0, 0]) => {
    const since = nanoseconds() - seconds * 1e9 - rest;
    return [Math.floor(since / 1e9), since % 1e9];
  };
  const stdin = fs.createReadStream(0);
  const process = Object.assign(new EventEmitter(), {
    argv: ["/usr/bin/node", `${FOLDER}/${SOURCE}`],
    execArgv: [],
    env: {},
    platform: "linux",
    arch: "x64",
    pid: 1,
    version: "v20.0.0",
    versions: { node: "20.0.0" },
    exitCode: undefined as number | undefined,
    stdin,
    stdout: fs.createWriteStream(1),
    stderr: fs.createWriteStream(2),
    openStdin: () => stdin.resume(),
    cwd: () => FOLDER,
    nextTick: loop.nextTick,
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
    uptime: () => nanoseconds() / 1e9,
    // A browser does not tell a worker how much memory it uses.
    memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0, external: 0, arrayBuffers: 0 }),
    exit(status?: number): never {
      process.exitCode = status ?? process.exitCode;
      return exit();
    },
  });
  return process;
}
