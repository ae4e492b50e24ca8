/** Gets the compiler's files, and keeps them and what is made from them across reloads. */

import { type CompilerFile, type CompilerFiles, openCache, quietly } from "./cache.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

/** A download tells how far it is after each so many bytes. */
const BYTES_A_REPORT = 100_000;

export class Shelf {
  private constructor(
    private readonly folder: string,
    private readonly files: CompilerFiles,
    /** Missing where storage is blocked. The browser's own cache may still spare the download. */
    private readonly cache: Cache | undefined,
    private readonly packs: Map<string, Blob>,
  ) {}

  /** Downloads what is not kept yet. Each finished file is kept, so a second try goes on from there. */
  static async open(folder: string, files: CompilerFiles, onProgress: (fraction: number) => void) {
    const cache = await openCache();
    const shelf = new Shelf(folder, files, cache, new Map());
    await quietly(() => shelf.#dropOtherReleases());

    const all = Object.values(files);
    const total = all.reduce((sum, { bytes }) => sum + bytes, 0);
    let done = 0;
    for (const wanted of all) {
      const onBytes = (bytes: number) => onProgress((done + bytes) / total);
      const pack = await shelf.#keep(wanted.file, () => download(folder, wanted, onBytes));
      shelf.packs.set(wanted.file, pack);
      done += wanted.bytes;
    }
    return shelf;
  }

  /** Forgets a file that turns out to be damaged, so that the next try downloads it again. */
  async unpack(name: keyof CompilerFiles): Promise<Bytes> {
    const { file } = this.files[name];
    try {
      const stream = this.packs.get(file)?.stream().pipeThrough(new DecompressionStream("gzip"));
      return new Uint8Array(await new Response(stream).arrayBuffer());
    } catch (error) {
      await quietly(() => this.cache?.delete(this.folder + file));
      throw error;
    }
  }

  /** Something that is slow to make, and depends only on the compiler and on `recipe`. */
  async made(recipe: string[], make: () => Promise<Bytes>): Promise<Bytes> {
    const query = encodeURIComponent([this.files.llvm.file, ...recipe].join(" "));
    const blob = await this.#keep(
      `${this.files.sysroot.file}?${query}`,
      async () => new Blob([await make()]),
    );
    return new Uint8Array(await blob.arrayBuffer());
  }

  async #keep(name: string, get: () => Promise<Blob>): Promise<Blob> {
    const address = this.folder + name;
    const kept = await quietly(async () => (await this.cache?.match(address))?.blob());
    if (kept) return kept;
    const blob = await get();
    await quietly(() => this.cache?.put(address, new Response(blob)));
    return blob;
  }

  async #dropOtherReleases(): Promise<void> {
    const present = Object.values(this.files).map(({ file }) => this.folder + file);
    for (const { url } of (await this.cache?.keys()) ?? []) {
      const isStale = url.startsWith(this.folder) && !present.some((it) => url.startsWith(it));
      if (isStale) await this.cache?.delete(url);
    }
  }
}

async function download(
  folder: string,
  { file, bytes }: CompilerFile,
  onBytes: (bytes: number) => void,
): Promise<Blob> {
  onBytes(0);
  const response = await fetch(folder + file);
  if (!response.ok || !response.body) throw new Error(`${response.status} ${response.url}`);
  const [reader, chunks] = [response.body.getReader(), [] as Bytes[]];
  let [received, told] = [0, 0];
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    received += next.value.length;
    if (received - told < BYTES_A_REPORT) continue;
    told = received;
    onBytes(Math.min(received, bytes));
  }
  if (received !== bytes) throw new Error(`${file} has ${received} of ${bytes} bytes`);
  return new Blob(chunks);
}
