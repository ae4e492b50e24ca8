/** Undoes what a program did to the built-in objects, so that its next run finds them as new. */

const { defineProperty, deleteProperty, getOwnPropertyDescriptor, isExtensible, ownKeys } = Reflect;

const CLASSES = [
  ...[Object, Function, Array, String, Number, BigInt, Boolean, RegExp, Error, Date, Promise],
  ...[Map, Set, Int8Array, Int16Array, Int32Array, Uint8Array, Uint16Array, Uint32Array],
  ...[Float64Array, Object.getPrototypeOf(Int8Array)],
];
const holders: object[] = [globalThis, Math, JSON, ...CLASSES.flatMap((it) => [it, it.prototype])];

// A property made by `defineProperty` cannot be deleted by default, and would cost a new worker.
// So those that a program defines on built-in objects are made configurable.
const removable = (holder: object, property: PropertyDescriptor) =>
  holders.includes(holder) ? { ...property, configurable: true } : property;
const { defineProperty: define, defineProperties: defineAll } = Object;
Object.defineProperty = (holder, name, property) =>
  define(holder, name, removable(holder as object, property));
Object.defineProperties = (holder, properties) => {
  const all: Record<PropertyKey, PropertyDescriptor> = { ...properties };
  for (const name of ownKeys(all)) all[name] = removable(holder as object, all[name] ?? {});
  return defineAll(holder, all);
};

/** Gives a function that brings back what is there now, and tells whether all could be undone. */
export function rememberBuiltIns(): () => boolean {
  const originals = holders.map((holder) => ({
    holder,
    properties: new Map(
      ownKeys(holder).map((name) => [name, getOwnPropertyDescriptor(holder, name) ?? {}]),
    ),
  }));
  return () => {
    let isRestored = true;
    for (const { holder, properties } of originals) {
      for (const name of ownKeys(holder)) {
        if (!properties.has(name) && !deleteProperty(holder, name)) isRestored = false;
      }
      for (const [name, was] of properties) {
        const now = getOwnPropertyDescriptor(holder, name);
        const isSame = now && Object.is(now.value, was.value) && now.get === was.get;
        if (!isSame && !defineProperty(holder, name, was)) isRestored = false;
      }
      if (!isExtensible(holder)) isRestored = false;
    }
    return isRestored;
  };
}
