/**
 * Turns a program's values into words, and describes each object when it is first seen.
 * Nothing here may run the program's own code, such as a getter.
 */

import { OPAQUE, SORT, TAG } from "../format.ts";
import type { Log } from "./log.ts";
import { Mirror, type Sort } from "./mirror.ts";
import {
  getOwnPropertyDescriptor,
  getPrototypeOf,
  includes,
  isArray,
  sourceOf,
  Table,
  textOf,
  typedArrayName,
} from "./pristine.ts";

const INTEGER_LIMIT = 2 ** 29;
/** What lies deeper is described later, so that a long chain needs no deep recursion. */
const DEPTH_LIMIT = 6;

const OBJECT = Object.prototype;
const SET = Set.prototype;
const MAP = Map.prototype;
const { toStringTag } = Symbol;

export class Values {
  readonly mirrors = new Table<unknown, Mirror>();
  /** Nothing can list an object's `#private` fields, so they are noted as they are written. */
  readonly privateFields = new Table<object, Record<string, unknown>>();
  private strings = new Table<string, number>();
  private atoms = new Table<unknown, number>();
  private sortsByPrototype = new Table<object, Sort | null>();
  private postponed: Mirror[] = [];
  private count = 0;
  private depth = 0;

  /** `isForeign` tells the runtime's own objects and prototypes from the program's. */
  constructor(
    readonly log: Log,
    private readonly source: string,
    private readonly isForeign: (object: object) => boolean,
  ) {}

  word(value: unknown): number {
    switch (typeof value) {
      case "number":
        return (value << 2) >> 2 === value ? value << 2 : this.text(this.atoms, value, TAG.atom);
      case "bigint":
        return value >= -INTEGER_LIMIT && value < INTEGER_LIMIT
          ? +`${value}` << 2
          : this.text(this.atoms, value, TAG.atom);
      case "string":
        return this.text(this.strings, value, TAG.string);
      case "function":
      case "symbol":
        return OPAQUE;
      case "object":
        if (value) return this.object(value);
    }
    return this.text(this.atoms, value, TAG.atom);
  }

  words(items: ArrayLike<unknown>, start = 0, end = items.length): number[] {
    this.log.reserve(end - start);
    const words: number[] = [];
    for (let at = start; at < end; at++) words[at - start] = this.word(items[at]);
    return words;
  }

  /** An object is numbered when it is filled, unless a cycle or a long chain needs it sooner. */
  numberOf(mirror: Mirror): number {
    mirror.number ??= this.count++;
    return mirror.number;
  }

  /** Logs all that an object holds now. The outermost call catches up on what was put off. */
  fill(mirror: Mirror) {
    const start = this.log.length;
    const postponed = this.postponed;
    this.depth++;
    try {
      mirror.describe();
      if (this.depth > 1) return;
      for (let at = 0; at < postponed.length; at++) postponed[at]?.describe();
      postponed.length = 0;
    } catch (error) {
      // What was written may mention an object that will now never be filled.
      this.log.close(start);
      throw error;
    } finally {
      this.depth--;
    }
  }

  private text<Key>(known: Table<Key, number>, value: Key, tag: number): number {
    let word = known.get(value);
    if (word === undefined) {
      word = (this.log.addText(textOf(value)) << 2) | tag;
      known.set(value, word);
    }
    return word;
  }

  private object(object: object): number {
    let mirror = this.mirrors.get(object);
    if (!mirror) {
      const sort = this.sortOf(object);
      if (sort === null) return OPAQUE;
      mirror = new Mirror(this, object, sort);
      this.mirrors.set(object, mirror);
      if (this.depth < DEPTH_LIMIT) this.fill(mirror);
      else this.postponed[this.postponed.length] = mirror;
    }
    return (this.numberOf(mirror) << 2) | TAG.object;
  }

  private sortOf(object: object): Sort | null {
    if (this.isForeign(object)) return null;
    if (isArray(object)) return SORT.list;
    const prototype = getPrototypeOf(object);
    if (prototype && this.isForeign(prototype)) return null;
    if (typedArrayName(object)) return SORT.list;
    // `Math` and `JSON` are plain objects but for their tag.
    if (getOwnPropertyDescriptor(object, toStringTag)) return null;
    return this.sortOfInstances(prototype);
  }

  private sortOfInstances(prototype: object | null): Sort | null {
    if (prototype === null || prototype === OBJECT) return SORT.record;
    if (prototype === SET) return SORT.set;
    if (prototype === MAP) return SORT.map;
    let sort = this.sortsByPrototype.get(prototype);
    if (sort === undefined) {
      sort = this.isPrograms(prototype) ? this.sortOfInstances(getPrototypeOf(prototype)) : null;
      this.sortsByPrototype.set(prototype, sort);
    }
    return sort;
  }

  private isPrograms(prototype: object): boolean {
    const maker: unknown = getOwnPropertyDescriptor(prototype, "constructor")?.value;
    return typeof maker === "function"
      ? includes(this.source, sourceOf(maker))
      : !getOwnPropertyDescriptor(prototype, toStringTag);
  }
}
