/** Where this browser keeps the compiler. */

export interface CompilerFile {
  /** Has a hash of the content in it. */
  file: string;
  /** As downloaded, which is gzipped. */
  bytes: number;
}

export type CompilerFiles = Record<"llvm" | "sysroot" | "binaryen", CompilerFile>;

export const openCache = () => quietly(() => caches.open("gridlatch-cpp"));

export async function isKept(folder: string, files: CompilerFiles): Promise<boolean> {
  const find = ({ file }: CompilerFile) => quietly(() => caches.match(folder + file));
  return (await Promise.all(Object.values(files).map(find))).every(Boolean);
}

/** Storage may be blocked, full or missing, and none of that should stop a run. */
export async function quietly<T>(action: () => Promise<T> | undefined): Promise<T | undefined> {
  try {
    return await action();
  } catch {
    return undefined;
  }
}
