/** The site and the npm package are passed on without the repository, so they carry their notices. */

import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import type { Plugin } from "vite";

interface Part {
  name: string;
  version: string;
  license?: string | null;
  authors: string[];
  folder: string;
}

const PREFACE = `Gridlatch is under the MIT licence, in LICENSE.txt. Its scripts and WebAssembly contain the
software below. The site also serves Pyodide, whose notices are in pyodide/NOTICE.txt, and may serve
a C++ compiler, whose notices are in cpp/NOTICE.txt.`;
const RULE = "=".repeat(80);

/**
 * `notices` writes LICENSE.txt and THIRD-PARTY.txt. It sees its own builds, and learns of those
 * that run inside them, such as a worker's, from `watcher`.
 */
export function licences(repository: string): { notices: Plugin; watcher: Plugin } {
  const packages = new Set<string>();
  const watcher = {
    name: "licence-watcher",
    renderChunk(_, { moduleIds }) {
      for (const id of moduleIds) {
        const folder = /^\0?(.*\/node_modules\/(@[^/]+\/)?[^/]+)\//.exec(id.replaceAll("\\", "/"));
        if (folder?.[1]) packages.add(folder[1]);
      }
    },
  } satisfies Plugin;

  let crates: Promise<Part[]> | undefined;
  const notices: Plugin = {
    ...watcher,
    name: "licences",
    apply: "build",
    buildStart() {
      crates ??= cratesInWasm(repository);
    },
    // Each page's build writes the files anew, so the last one's are complete.
    generateBundle: {
      order: "post",
      async handler() {
        const own = readFileSync(join(repository, "LICENSE"), "utf8");
        const parts = [...[...packages].sort().map(npmPackage), ...((await crates) ?? [])];
        const source = thirdParty(parts, own);
        this.emitFile({ type: "asset", fileName: "LICENSE.txt", source: own });
        this.emitFile({ type: "asset", fileName: "THIRD-PARTY.txt", source });
      },
    },
  };
  return { notices, watcher };
}

/** Each text once, under the names of all that it covers. */
function thirdParty(parts: Part[], mit: string): string {
  const rust = mit.replace(/^Copyright.*$/m, "Copyright (c) The Rust Project Contributors").trim();
  const covered = new Map([[rust, new Set(["Rust's standard library (MIT OR Apache-2.0)"])]]);
  for (const part of parts) {
    const heading = `${part.name} ${part.version}${part.license ? ` (${part.license})` : ""}`;
    for (const text of textsOf(part)) {
      covered.set(text, (covered.get(text) ?? new Set()).add(heading));
    }
  }
  const sections = [...covered].map(([text, names]) => [RULE, ...names, RULE, "", text].join("\n"));
  // Without the byte-order mark, a host that names no charset would garble the authors' names.
  return `\ufeff${[PREFACE, ...sections].join("\n\n")}\n`;
}

function textsOf({ name, license, authors, folder }: Part): string[] {
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && /^(licen[cs]e|copying|copyright|notice)/i.test(file.name))
    .map((file) => readFileSync(join(folder, file.name), "utf8").replaceAll("\r", "").trim());
  if (texts.length > 0) return texts;
  if (!license) throw new Error(`${name} is bundled, but has no licence.`);
  const by = authors.length > 0 ? `By ${authors.join(", ")}. ` : "";
  return [`${by}The package names its licence as ${license}, and holds no copy of it.`];
}

function npmPackage(folder: string): Part {
  const manifest = readFileSync(join(folder, "package.json"), "utf8");
  const { name, version, license, author } = JSON.parse(manifest);
  return { name, version, license, authors: author ? [author.name ?? author] : [], folder };
}

/** Macros run at build time and are not shipped, and the workspace's own crates have no source. */
async function cratesInWasm(cwd: string): Promise<Part[]> {
  const cargo = async (command: string) => {
    const words = [...command.split(" "), "--all-features"];
    const options = { cwd, maxBuffer: Infinity };
    return (await promisify(execFile)(process.env.CARGO ?? "cargo", words, options)).stdout;
  };
  const target = "wasm32-unknown-unknown";
  const roots = "--package gridlatch-wasm --package gridlatch-library";
  const tree = await cargo(
    `tree ${roots} --target ${target} -e normal,no-proc-macro --prefix none`,
  );
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  const metadata = await cargo(`metadata --format-version 1 --filter-platform ${target}`);
  const all: (Omit<Part, "folder"> & { source: string | null; manifest_path: string })[] =
    JSON.parse(metadata).packages;
  return all
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}
