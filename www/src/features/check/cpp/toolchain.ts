/** Clang and its linker, run as WASI commands on files in memory. */

import {
  ConsoleStdout,
  Directory,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";
import { parseTar } from "nanotar";
import { compileFlags, type Dialect, EXCEPTIONS, linkFlags } from "./flags.ts";
import type { Bytes, Shelf } from "./shelf.ts";

export interface Result {
  /** Missing if the tool failed. */
  product: Bytes | undefined;
  messages: string;
}

type Files = Record<string, Bytes | string>;
type Command = Parameters<WASI["start"]>[0];

const PRODUCT = "product";
const HEADERS = "headers.pch";
const USE_HEADERS = ["-include-pch", HEADERS, "-fno-validate-pch"];

export class Toolchain {
  readonly #made = new Map<string, Bytes>();

  private constructor(
    private readonly shelf: Shelf,
    private readonly llvm: WebAssembly.Module,
    private readonly sysroot: Directory,
    private readonly onStep: () => void,
  ) {}

  /** `onStep` is called before each command, as a sign of life. */
  static async load(shelf: Shelf, onStep: () => void): Promise<Toolchain> {
    const llvm = await WebAssembly.compile(await shelf.unpack("llvm"));
    return new Toolchain(shelf, llvm, directoryOf(await shelf.unpack("sysroot")), onStep);
  }

  async compile(dialect: Dialect, source: string, flags: string[]): Promise<Result> {
    const [name, headers] = [`main.${dialect}`, await this.#headers(dialect)];
    const command = [...compileFlags(dialect), ...headers.flags, ...flags, "-emit-obj", name];
    return this.#run([...command, "-o", PRODUCT], { ...headers.files, [name]: source });
  }

  async link(dialect: Dialect, object: Bytes): Promise<Result> {
    const objects: Files = {
      "main.o": object,
      "checks.o": await this.#support("c", "checks"),
      "extensions.o": await this.#support("c", "extensions"),
    };
    for (const name of dialect === "cpp" ? ["exceptions", "streams"] : []) {
      objects[`${name}.o`] = await this.#support("cpp", name);
    }
    return this.#run([...linkFlags(dialect, Object.keys(objects)), "-o", PRODUCT], objects);
  }

  /** The mangled names of what an object file defines. */
  async namesIn(object: Bytes): Promise<string[]> {
    const command = ["nm", "--defined-only", "--format=just-symbols", "main.o"];
    return (await this.#run(command, { "main.o": object })).messages.split("\n");
  }

  /** Parsing the standard library takes several times as long as the rest, so it is done once. */
  async #headers(dialect: Dialect): Promise<{ flags: string[]; files: Files }> {
    if (dialect === "c") return { flags: ["-include", "page/extensions.h"], files: {} };
    const flags = ["-emit-pch", "-fpch-instantiate-templates", "-x", "c++-header"];
    const made = await this.#make([
      ...compileFlags(dialect),
      ...flags,
      "/usr/include/bits/stdc++.h",
    ]);
    return { flags: USE_HEADERS, files: { [HEADERS]: made } };
  }

  async #support(dialect: Dialect, name: string): Promise<Bytes> {
    const { flags, files } = await this.#headers(dialect);
    const command = [...compileFlags(dialect), ...flags, ...(dialect === "cpp" ? EXCEPTIONS : [])];
    return this.#make([...command, "-emit-obj", `/usr/src/${name}.${dialect}`], files);
  }

  async #make(command: string[], files: Files = {}): Promise<Bytes> {
    const make = async () => {
      const { product, messages } = await this.#run([...command, "-o", PRODUCT], files);
      if (!product) throw new Error(messages);
      return product;
    };
    const key = command.join(" ");
    const made = this.#made.get(key) ?? (await this.shelf.made(command, make));
    this.#made.set(key, made);
    return made;
  }

  async #run(command: string[], files: Files): Promise<Result> {
    this.onStep();
    const root = new Map<string, Inode>([["usr", this.sysroot]]);
    for (const [name, data] of Object.entries(files)) {
      root.set(name, fileOf(typeof data === "string" ? new TextEncoder().encode(data) : data));
    }
    let messages = "";
    const decoder = new TextDecoder();
    const terminal = new ConsoleStdout((bytes) => {
      messages += decoder.decode(bytes, { stream: true });
    });
    const streams = [
      new OpenFile(new File([])),
      terminal,
      terminal,
      new PreopenDirectory("/", root),
    ];
    const wasi = new WASI(["llvm", ...command], [], streams, { debug: false });
    const imports = { wasi_snapshot_preview1: wasi.wasiImport };
    const instance = await WebAssembly.instantiate(this.llvm, imports);
    const product = wasi.start(instance as unknown as Command) === 0 && root.get(PRODUCT);
    return { product: product instanceof File ? (product.data as Bytes) : undefined, messages };
  }
}

/** The constructor would copy the bytes. */
const fileOf = (data: Uint8Array) => Object.assign(new File([]), { data });

function directoryOf(archive: Bytes): Directory {
  const root = new Directory([]);
  for (const { name, data = new Uint8Array() } of parseTar(archive)) {
    const steps = name.split("/");
    let folder = root;
    for (const step of steps.slice(0, -1)) {
      const inner = folder.contents.get(step) ?? new Directory([]);
      folder.contents.set(step, inner);
      folder = inner as Directory;
    }
    folder.contents.set(steps.at(-1) ?? "", fileOf(data));
  }
  return root;
}
