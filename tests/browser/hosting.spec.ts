/** What the built site must hold to be published, and how it is served. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { expect, test, www } from "./page.ts";

const built = (file: string) => readFileSync(join(www, "dist", file), "utf8");

test("no style needs a Safari newer than the oldest that is promised", () => {
  const sheets = readdirSync(join(www, "dist", "assets")).filter((file) => file.endsWith(".css"));
  expect(sheets.length).toBeGreaterThan(5);
  for (const file of [...sheets.map((sheet) => `assets/${sheet}`), "gridlatch-puzzle.js"]) {
    const tooNew =
      /@media[^{]*(width|height) ?[<>]|\d\s?r?lh[;) }]|:subgrid|[{;]&[.:[]|color-mix\(/;
    expect(built(file).match(tooNew)?.[0], file).toBeUndefined();
  }
});

test("the notices cover what is bundled, in workers and wasm too, and no tool", () => {
  const notices = built("THIRD-PARTY.txt");
  const names = [...notices.matchAll(/^(\S+) \d+\.\d+\.\d+/gm)].map(([, name]) => name);
  // gifenc is only in a worker.
  const bundled = ["preact", "@preact/signals-core", "idb", "gifenc", "bitflags", "wasm-bindgen"];
  expect(names).toEqual(expect.arrayContaining(bundled));
  const tools = ["vite", "typescript", "proptest", "syn", "clap", "gridlatch-core"];
  expect(names.filter((name) => tools.includes(name))).toEqual([]);
  const gifenc = readFileSync(join(www, "node_modules", "gifenc", "LICENSE.md"), "utf8");
  expect(notices).toContain(gifenc.replaceAll("\r", "").trim());
  expect(notices).toContain("The Rust Project");
});

test("the server passes over a busy port, says where it is, and lets sandboxed frames load", async () => {
  const busy = createServer().listen(0, "127.0.0.1");
  await once(busy, "listening");
  const { port } = busy.address() as AddressInfo;
  const vite = ["node_modules/vite/bin/vite.js", "preview", "--bypass-lock", "--logLevel", "warn"];
  const server = spawn(process.execPath, [...vite, "--port", String(port)], { cwd: www });
  try {
    const [said] = await once(server.stdout, "data");
    const [address, chosen] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(String(said));
    expect(Number(chosen)).toBeGreaterThan(port);
    const { status, headers } = await fetch(`${address}embed.html`);
    expect([status, headers.get("access-control-allow-origin")]).toEqual([200, "*"]);
    expect((await fetch(`${address}assets/missing.js`)).status).toBe(404);
  } finally {
    server.kill();
    busy.close();
  }
});
