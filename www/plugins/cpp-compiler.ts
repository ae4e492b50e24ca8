/** Packs the C++ compiler into `cpp/`. The files are gzipped here, since many hosts would not. */

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { createTar, parseTar, type TarFileInput } from "nanotar";
import type { Plugin } from "vite";
import type { CompilerFile, CompilerFiles } from "../src/features/check/cpp/cache.ts";
import { PATCHES } from "./libcxx-patches.ts";

/** Some hosts refuse a larger file. */
const LARGEST_FILE = 25 * 2 ** 20;
const LIBCXX = "include/c++/v1/";
/** Libraries that are never linked, and headers for other processors and older standards. */
const UNUSED =
  /\.so$|profile\.a$|^share\/|__cxx03\/|^include\/(?!c\+\+\/|wasm32-|(__)?(std|float|limits|inttypes|iso646|tgmath))/;

export function cppCompiler(root: string, isWanted: boolean): Plugin {
  const modules = join(root, "node_modules");
  const clang = (file: string) => readFileSync(join(modules, "@yowasp/clang/gen", file));
  const cache = join(modules, ".cache/gridlatch");
  let files: CompilerFiles | undefined;

  /** Named by its content, so that a browser may keep it for good. */
  async function pack(name: string, content: Uint8Array): Promise<CompilerFile> {
    const hash = createHash("sha256").update(content).digest("hex").slice(0, 12);
    // With the ending .gz, some hosts would have the browser unpack it.
    const file = `${name}-${hash}.bin`;
    const path = join(cache, file);
    if (!existsSync(path)) {
      mkdirSync(cache, { recursive: true });
      await writeFile(`${path}.part`, await promisify(gzip)(content));
      renameSync(`${path}.part`, path);
    }
    const bytes = statSync(path).size;
    if (bytes > LARGEST_FILE) throw new Error(`${file} has ${bytes} bytes, which is over 25 MiB.`);
    return { file, bytes };
  }

  return {
    name: "cpp-compiler",
    applyToEnvironment: ({ name }) => name === "client",
    async config() {
      if (isWanted && !files) {
        const ours = filesIn(join(root, "src/features/check/cpp/sysroot"));
        const [llvm, sysroot, binaryen] = await Promise.all([
          pack("llvm", clang("llvm.core.wasm")),
          pack("sysroot", packSysroot(clang("llvm-resources.tar"), ours)),
          pack("binaryen", readFileSync(join(modules, "binaryen/index.js"))),
        ]);
        files = { llvm, sysroot, binaryen };
      }
      return { define: { CPP_COMPILER: JSON.stringify(files ?? null) } };
    },
    generateBundle() {
      for (const { file } of Object.values(files ?? {})) {
        const source = readFileSync(join(cache, file));
        this.emitFile({ type: "asset", fileName: `cpp/${file}`, source });
      }
    },
  };
}

function filesIn(folder: string) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(folder, name)).isFile())
    .sort()
    .map((name) => ({ name: name.replaceAll("\\", "/"), data: readFileSync(join(folder, name)) }));
}

function packSysroot(original: Uint8Array, ours: TarFileInput[]): Uint8Array {
  const theirs = parseTar(original).filter(
    ({ name, type }) => type === "file" && !UNUSED.test(name),
  );
  for (const [name, patches] of Object.entries(PATCHES)) {
    const header = theirs.find((file) => file.name === LIBCXX + name);
    if (!header) throw new Error(`libc++ no longer has ${name}.`);
    const patched = patches.reduce((text, patch) => patch(text), header.text);
    header.data = Buffer.from(`// Changed by Gridlatch.\n${patched}`);
  }
  const files = [...theirs, ...ours].map(({ name, data = new Uint8Array() }) => ({ name, data }));
  return createTar(files, { attrs: { mtime: 0 } });
}
