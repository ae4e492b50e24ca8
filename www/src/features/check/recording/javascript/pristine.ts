/** The built-ins that the hooks need, taken before a program can replace them. */

export const { apply, deleteProperty, getOwnPropertyDescriptor, getPrototypeOf, ownKeys, set } =
  Reflect;
export const { isArray } = Array;
export const { max, min, trunc } = Math;
export const { Int32Array: Words, Proxy: NativeProxy, String: textOf } = globalThis;
export const now = performance.now.bind(performance);

/** Makes a method a function of its receiver. */
function detached<Args extends unknown[], Result>(method: (...args: Args) => Result) {
  return (receiver: unknown, ...args: Args): Result => apply(method, receiver, args);
}

function getter<Result>(holder: object, name: PropertyKey) {
  return detached(getOwnPropertyDescriptor(holder, name)?.get as () => Result);
}

export const TYPED_ARRAY: Int32Array = Object.getPrototypeOf(Int32Array.prototype);

export const typedArrayName = getter<string | undefined>(TYPED_ARRAY, Symbol.toStringTag);
export const copyInto = detached(TYPED_ARRAY.set);
export const eachOfSet = detached(Set.prototype.forEach);
export const eachOfMap = detached(Map.prototype.forEach);
export const sourceOf = detached(Function.prototype.toString);
export const includes = detached(String.prototype.includes);

const { get: getOfMap, set: setOfMap } = Map.prototype;

/** A `Map` that keeps its methods. */
export class Table<Key, Value> extends Map<Key, Value> {
  override get: (key: Key) => Value | undefined = getOfMap;
  override set = setOfMap as (key: Key, value: Value) => this;
}
