/** Reads a recording for the tests. It shares no code with the recorders, and checks the format. */

import { EVENT, OPAQUE, type Recording, SORT, TAG } from "../format.ts";

interface Thing {
  sort: number;
  items: number[];
  entries: Map<number, number>;
}

function check(holds: unknown, rule: string): asserts holds {
  if (!holds) throw new Error(`The recording breaks a rule: ${rule}`);
}

export class Replay {
  /** Each event in a few words, but for the first `fill` of each object. */
  readonly story: string[] = [];
  /** Functions that were entered and not left. */
  depth = 0;
  #things = new Map<number, Thing>();
  #variables = new Map<number, number>();
  #unfilled = new Set<number>();
  #at = 0;

  constructor(private readonly recording: Recording) {
    while (this.#at < recording.words.length) this.#event();
    check(this.#unfilled.size === 0, "every object is filled");
  }

  get steps() {
    return this.story.filter((it) => it.startsWith("line")).length;
  }

  /** The last values of the program's outermost variables. */
  get globals(): Record<string, string> {
    const entries = [...this.#variables].flatMap(([number, word]) => {
      const variable = this.recording.variables[number];
      return variable?.scope === 0 ? [[variable.name, this.#show(word)]] : [];
    });
    return Object.fromEntries(entries);
  }

  #next(): number {
    const word = this.recording.words[this.#at++];
    check(word !== undefined, "the last event is whole");
    return word;
  }

  #value(isInFill = false): number {
    const word = this.#next();
    if ((word & 3) === TAG.object && !this.#things.has(word >> 2)) {
      check(isInFill, "an object is filled before it is mentioned");
      this.#unfilled.add(word >> 2);
    }
    return word;
  }

  #values(isInFill = false): number[] {
    return Array.from({ length: this.#next() }, () => this.#value(isInFill));
  }

  #thing(): Thing {
    const thing = this.#things.get(this.#next());
    check(thing && thing.sort !== SORT.tuple, "what changes is known, and no tuple");
    return thing;
  }

  #event() {
    const { scopes, variables } = this.recording;
    const tell = (text: string) => void this.story.push(text);
    const type = this.#next();
    check(type === EVENT.fill || this.#unfilled.size === 0, "late fills come first");
    switch (type) {
      case EVENT.line:
        tell(`line ${this.#next()}`);
        return check(scopes[this.#next()], "a line has a scope");
      case EVENT.enter:
        this.depth++;
        return tell(`enter ${scopes[this.#next()]?.name}`);
      case EVENT.leave:
        check(this.depth-- > 0, "what is left was entered");
        return tell("leave");
      case EVENT.set: {
        const [number, word] = [this.#next(), this.#value()];
        const { name, scope = -1 } = variables[number] ?? {};
        this.#variables.set(number, word);
        return tell(`${scope ? `${scopes[scope]?.name}.` : ""}${name}=${this.#brief(word)}`);
      }
      case EVENT.fill: {
        const [number, sort, items] = [this.#next(), this.#next(), this.#values(true)];
        const pairs = items.flatMap((item, at): [number, number][] => {
          if (sort === SORT.set) return [[item, 0]];
          return sort > SORT.set && at % 2 === 0 ? [[item, items[at + 1] ?? OPAQUE]] : [];
        });
        if (this.#things.has(number)) tell("fill");
        this.#things.set(number, { sort, items, entries: new Map(pairs) });
        return void this.#unfilled.delete(number);
      }
      case EVENT.put: {
        const [thing, key, word] = [this.#thing(), this.#value(), this.#value()];
        if (thing.sort === SORT.list) {
          check((key & 3) === TAG.integer && key >> 2 in thing.items, "an index is in range");
          thing.items[key >> 2] = word;
        } else thing.entries.set(key, word);
        return tell(`put ${this.#brief(key)} ${this.#brief(word)}`);
      }
      case EVENT.drop: {
        const [thing, key] = [this.#thing(), this.#value()];
        check(thing.entries.delete(key), "what is dropped was there");
        return tell(`drop ${this.#brief(key)}`);
      }
      case EVENT.splice: {
        const [{ items }, start, removed] = [this.#thing(), this.#next(), this.#next()];
        const added = this.#values();
        check(start >= 0 && removed >= 0 && start + removed <= items.length, "a span is in range");
        items.splice(start, removed, ...added);
        return tell(`splice ${start} ${removed} [${added.map((it) => this.#brief(it))}]`);
      }
    }
    check(false, `${type} is an event`);
  }

  #brief(word: number): string {
    return (word & 3) === TAG.object ? "@" : this.#show(word);
  }

  /** The tests describe a program's real state in this notation too. `^` closes a cycle. */
  #show(word: number, outer: number[] = []): string {
    if (word === OPAQUE) return "?";
    if ((word & 3) === TAG.integer) return `${word >> 2}`;
    if ((word & 3) === TAG.string) return `'${this.recording.texts[word >> 2]}'`;
    if ((word & 3) === TAG.atom) return `${this.recording.texts[word >> 2]}`;
    if (outer.includes(word)) return "^";
    const { sort, items, entries } = this.#things.get(word >> 2) as Thing;
    const show = (inner: number) => this.#show(inner, [...outer, word]);
    if (sort === SORT.list) return `[${items.map(show)}]`;
    if (sort === SORT.tuple) return `(${items.map(show)})`;
    if (sort === SORT.set) return `{${[...entries.keys()].map(show).sort()}}`;
    const pairs = [...entries].map(([key, value]) => `${show(key)}:${show(value)}`).sort();
    return sort === SORT.map ? `{${pairs}}` : `<${pairs}>`;
  }
}
