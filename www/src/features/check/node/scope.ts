/** Lower-case globals that Node.js has too. Capitalised ones all stay: they can be assigned to. */
const SHARED = new Set([
  ...["globalThis", "undefined", "eval", "isFinite", "isNaN", "parseFloat", "parseInt", "escape"],
  ...["unescape", "decodeURI", "decodeURIComponent", "encodeURI", "encodeURIComponent", "atob"],
  ...["btoa", "crypto", "performance", "queueMicrotask", "structuredClone", "constructor"],
]);

/**
 * Takes a worker's own globals away. A program that assigns to `location` or `name` without
 * declaring it then gets a variable, as in Node.js, and not the worker's property of that name.
 */
export function hideWorkerGlobals(): void {
  const isLast = (holder: object) =>
    holder === EventTarget.prototype || holder === Object.prototype;
  for (let holder: object = globalThis; !isLast(holder); holder = Object.getPrototypeOf(holder)) {
    for (const name of Object.getOwnPropertyNames(holder)) {
      if (/^[a-z]/.test(name) && !SHARED.has(name)) Reflect.deleteProperty(holder, name);
    }
  }
}
