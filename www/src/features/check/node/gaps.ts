/** Stands in for what Node.js has and the page lacks, and notes when a program uses it. */

/** Each of Node's modules, with its members if the page has some of them. Set by the build. */
declare const NODE_NAMES: Record<string, string[]>;

const nodeNames = new Map(Object.entries(NODE_NAMES));
let lacked: string | undefined;

/** The first missing feature that the program has used since the last call. */
export function takeLack(): string | undefined {
  const name = lacked;
  lacked = undefined;
  return name;
}

export function lack(name: string): never {
  lacked ??= name;
  throw new Error(`${name} is not available in this page`);
}

/** A stand-in that throws when used but not when imported, since editors add unused imports. */
export function gap(name: string): object {
  const use = () => lack(name);
  return new Proxy(class {}, { apply: use, construct: use, get: use });
}

export function withGaps<T extends object>(name: string, module: T): T {
  for (const member of nodeNames.get(name) ?? []) {
    if (!(member in module)) Reflect.set(module, member, gap(`${name}.${member}`));
  }
  return module;
}

/** A stand-in for a whole module, or nothing if Node.js has no such module either. */
export function missingModule(name: string): object | undefined {
  if (!nodeNames.has(name)) return undefined;
  const use = () => lack(name);
  const get = (_: unknown, member: PropertyKey) => gap(`${name}.${String(member)}`);
  return new Proxy(class {}, { apply: use, construct: use, get });
}
