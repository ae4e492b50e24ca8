/** A mirror keeps the log in step with one object. */

import { EVENT, SORT } from "../format.ts";
import {
  deleteProperty,
  eachOfMap,
  eachOfSet,
  getOwnPropertyDescriptor,
  isArray,
  NativeProxy,
  ownKeys,
  set,
} from "./pristine.ts";
import type { Values } from "./values.ts";

export type Sort = (typeof SORT)[keyof typeof SORT];

const STORES: ProxyHandler<Mirror> = {
  get: ({ target }, key) => (target as Record<PropertyKey, unknown>)[key],
  set(mirror, key, value) {
    const isDone = set(mirror.target, key, value);
    if (isDone) mirror.stored(key);
    return isDone;
  },
  deleteProperty(mirror, key) {
    const wasField = fieldOf(mirror.target, key) !== undefined;
    const isDone = deleteProperty(mirror.target, key);
    if (!isDone || !wasField) return isDone;
    if (mirror.sort === SORT.record) mirror.drop(key);
    else mirror.stored(key);
    return true;
  },
};

export class Mirror {
  number: number | undefined;
  /** The length that the log knows, if this is a list. */
  size = 0;
  private proxy: object | undefined;

  constructor(
    private readonly values: Values,
    readonly target: object,
    readonly sort: Sort,
  ) {}

  /**
   * What the instrumented program stores into: `row[x] = 1` becomes `standIn(row)[x] = 1`. It makes
   * the same store and logs it, so every form of assignment keeps its order of evaluation.
   */
  get standIn(): object {
    this.proxy ??= new NativeProxy(this, STORES);
    return this.proxy;
  }

  get list() {
    return this.target as unknown[];
  }

  fill() {
    this.values.fill(this);
  }

  describe() {
    const { values } = this;
    const words = values.words(this.content());
    this.size = words.length;
    values.log.writeCounted([EVENT.fill, values.numberOf(this), this.sort], words);
  }

  put(key: unknown, value: unknown) {
    const { values } = this;
    values.log.write(4, EVENT.put, values.numberOf(this), values.word(key), values.word(value));
  }

  drop(key: unknown) {
    const { values } = this;
    values.log.write(3, EVENT.drop, values.numberOf(this), values.word(key));
  }

  /** Logs that a list has lost `removed` items at `start`, and now has `added` new ones there. */
  splice(start: number, removed: number, added: number) {
    // The lengths differ if the list was changed unseen.
    if (this.size - removed + added !== this.list.length) this.fill();
    else this.writeSplice(start, removed, this.values.words(this.list, start, start + added));
  }

  stored(key: string | symbol) {
    if (typeof key === "symbol") return;
    if (this.sort === SORT.list) this.storedInList(key);
    const field = this.sort === SORT.record && fieldOf(this.target, key);
    // A setter has no field, and has logged what it did.
    if (field) this.put(key, field.value);
  }

  private storedInList(key: string) {
    const { list, size } = this;
    const index = +key >>> 0;
    const isIndex = `${index}` === key && index < list.length;
    if (!isIndex && !(key === "length" && isArray(list))) return;
    if (list.length < size) this.writeSplice(list.length, size - list.length, []);
    if (list.length > size) {
      const padding = this.values.words({ length: list.length - size });
      this.writeSplice(size, 0, padding);
    }
    if (isIndex) this.put(index, list[index]);
  }

  private writeSplice(start: number, removed: number, words: number[]) {
    if (removed === 0 && words.length === 0) return;
    this.values.log.writeCounted([EVENT.splice, this.values.numberOf(this), start, removed], words);
    this.size += words.length - removed;
  }

  private content(): ArrayLike<unknown> {
    if (this.sort === SORT.list) return this.list;
    const items: unknown[] = [];
    const add = (item: unknown) => {
      items[items.length] = item;
    };
    const addEntry = (value: unknown, key: unknown) => {
      add(key);
      add(value);
    };
    const addFields = (holder: object) => {
      const keys = ownKeys(holder);
      for (let at = 0; at < keys.length; at++) {
        const field = fieldOf(holder, keys[at]);
        if (field) addEntry(field.value, keys[at]);
      }
    };
    if (this.sort === SORT.set) eachOfSet(this.target, add);
    else if (this.sort === SORT.map) eachOfMap(this.target, addEntry);
    else {
      addFields(this.values.privateFields.get(this.target) ?? {});
      addFields(this.target);
    }
    return items;
  }
}

/** An own property with a name and a value, which can be read without running a getter. */
function fieldOf(holder: object, key: PropertyKey | undefined) {
  const property = typeof key === "string" ? getOwnPropertyDescriptor(holder, key) : undefined;
  return property && "value" in property ? property : undefined;
}
