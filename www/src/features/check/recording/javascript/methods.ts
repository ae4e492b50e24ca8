/**
 * Replaces the built-in methods that change an object, for the length of one run. So a call is seen
 * however it is made: by name, through `apply` or `bind`, or as a callback.
 */

import { SORT } from "../format.ts";
import type { Mirror } from "./mirror.ts";
import { apply, max, min, NativeProxy, TYPED_ARRAY, trunc } from "./pristine.ts";
import type { Values } from "./values.ts";

/** Logs what a call did. `mirror.size` is still a list's length before the call. */
type Effect = (mirror: Mirror, args: unknown[], result: unknown) => void;
type Method = (...args: unknown[]) => unknown;

const anything: Effect = (mirror) => mirror.fill();

/** Where a method's argument points in a list, if that is known without converting it again. */
function position(given: unknown, size: number, otherwise: number): number | undefined {
  if (typeof given !== "number") return given === undefined ? otherwise : undefined;
  const index = trunc(given) || 0;
  return index < 0 ? max(0, size + index) : min(index, size);
}

const fill: Effect = (mirror, args) => {
  const { size } = mirror;
  const start = position(args[1], size, 0);
  const end = position(args[2], size, size);
  if (start === undefined || end === undefined || end - start === size) mirror.fill();
  else if (start < end) mirror.splice(start, end - start, end - start);
};

const REORDERINGS = { fill, sort: anything, reverse: anything, copyWithin: anything };

const OF_ARRAYS: Record<string, Effect> = {
  ...REORDERINGS,
  push: (mirror, args) => mirror.splice(mirror.size, 0, args.length),
  unshift: (mirror, args) => mirror.splice(0, 0, args.length),
  pop: (mirror) => mirror.splice(max(0, mirror.size - 1), min(1, mirror.size), 0),
  shift: (mirror) => mirror.splice(0, min(1, mirror.size), 0),
  splice(mirror, args, removed) {
    const start = position(args[0], mirror.size, 0);
    if (start === undefined) mirror.fill();
    else mirror.splice(start, (removed as unknown[]).length, max(0, args.length - 2));
  },
};

const REMOVALS: Record<string, Effect> = {
  delete: (mirror, args, wasThere) => wasThere && mirror.drop(args[0]),
  clear: anything,
};

const OF_SETS: Record<string, Effect> = {
  ...REMOVALS,
  add: (mirror, args) => mirror.put(args[0], 0),
};

const inserted: Effect = (mirror, args, value) => mirror.put(args[0], value);

const OF_MAPS: Record<string, Effect> = {
  ...REMOVALS,
  set: (mirror, args) => mirror.put(args[0], args[1]),
  getOrInsert: inserted,
  getOrInsertComputed: inserted,
};

const METHODS = [
  { holder: Array.prototype, sort: SORT.list, effects: OF_ARRAYS },
  { holder: TYPED_ARRAY, sort: SORT.list, effects: { ...REORDERINGS, set: anything } },
  { holder: Set.prototype, sort: SORT.set, effects: OF_SETS },
  { holder: Map.prototype, sort: SORT.map, effects: OF_MAPS },
];

/** The functions that change their first argument. */
const FUNCTIONS = [
  { holder: Object, names: ["assign", "defineProperty", "defineProperties"] },
  { holder: Reflect, names: ["set", "defineProperty", "deleteProperty"] },
];

/** Gives a function that puts the built-ins back. `onProxy` is told of each `new Proxy`. */
export function watchMethods({ mirrors }: Values, onProxy: (proxy: object) => void): () => void {
  const originals: { holder: Record<string, unknown>; name: string; original: Method }[] = [];
  const replace = (owner: object, name: string, handler: ProxyHandler<Method>) => {
    const holder = owner as Record<string, Method | undefined>;
    const original = holder[name];
    if (!original) return;
    originals[originals.length] = { holder, name, original };
    holder[name] = new NativeProxy(original, handler);
  };

  for (const { holder, sort, effects } of METHODS) {
    for (const [name, effect] of Object.entries(effects)) {
      replace(holder, name, {
        apply(method, receiver, args) {
          const result = apply(method, receiver, args);
          const mirror = mirrors.get(receiver);
          if (mirror) (mirror.sort === sort ? effect : anything)(mirror, args, result);
          return result;
        },
      });
    }
  }
  for (const { holder, names } of FUNCTIONS) {
    for (const name of names) {
      replace(holder, name, {
        apply(method, receiver, args) {
          const result = apply(method, receiver, args);
          mirrors.get(args[0])?.fill();
          return result;
        },
      });
    }
  }
  // Looking into a proxy would run its traps, and only its making tells that it is one.
  replace(globalThis, "Proxy", {
    construct(_, args) {
      const proxy = new NativeProxy<object>(args[0], args[1]);
      onProxy(proxy);
      return proxy;
    },
  });

  return () => {
    for (let at = 0; at < originals.length; at++) {
      const entry = originals[at];
      if (entry) entry.holder[entry.name] = entry.original;
    }
  };
}
