/**
 * What a recorder writes down about one run: the lines that ran, and all that became of the
 * program's variables and containers. It knows nothing of maps. `crates/watch` reads it.
 *
 * Python's recorder and `crates/watch/src/recording.rs` have the same numbers.
 */

export interface Recording {
  /** The events, one after another. The last one is whole, even if the recording was cut. */
  words: Int32Array;
  /** What values of the tags `string` and `atom` point at. */
  texts: string[];
  /** The program itself, which is its own parent, and then each function. */
  scopes: { name: string; parent: number }[];
  /** Each name once for each scope that it belongs to. */
  variables: { name: string; scope: number }[];
  /** The limit that ended the run, if one did. */
  cut: "steps" | "bytes" | "time" | undefined;
}

export interface RecordingLimits {
  /** Of `line` events. */
  steps: number;
  /** Four for each word, and the length of each text. */
  bytes: number;
}

/** The first word of an event. The comments list the words that follow it. */
export const EVENT = {
  /** line, scope: a statement is about to run, or a loop is about to test or advance. */
  line: 0,
  /** scope: a function is entered. Its parameters are set next. */
  enter: 1,
  /** The function that was entered last is left, in whatever way. */
  leave: 2,
  /** variable, value */
  set: 3,
  /** object, sort, count, values: all that it holds now. Maps and records alternate key and value. */
  fill: 4,
  /** object, key, value: one write, even of the value that was there. A set's value is 0. */
  put: 5,
  /** object, key: it leaves a set, a map or a record. */
  drop: 6,
  /** object, start, removed, count, values: a list loses and gains items. */
  splice: 7,
} as const;

/**
 * What an object is. Objects are numbered from 0, and each is filled before it is first mentioned.
 * Only in a cycle or a long chain does a `fill` mention an object sooner, and that object's own
 * `fill` then comes before the next event of another type.
 */
export const SORT = {
  /** Anything that is indexed from 0 and can change: a list, a deque, an array, a typed array. */
  list: 0,
  /** It never changes, and equal ones of plain values share a number. A frozen set is one too. */
  tuple: 1,
  set: 2,
  /** A dict or a `Map`. */
  map: 3,
  /**
   * An instance of a class, or a plain JavaScript object. Its keys are strings. Equal instances of
   * a frozen dataclass share a number, as tuples do.
   */
  record: 4,
} as const;

/** A value is one word: its content, shifted left by two bits, and one of these. */
export const TAG = {
  /** A whole number that fits in 30 bits with its sign. */
  integer: 0,
  object: 1,
  string: 2,
  /** Any other plain value, as its language prints it: `True`, `null`, `inf`, `1000000000`. */
  atom: 3,
} as const;

/** The value of a function, a module, a file or whatever else there is nothing to show of. */
export const OPAQUE = -1;
