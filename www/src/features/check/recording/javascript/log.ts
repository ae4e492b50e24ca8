/** Writes the words and texts of a recording, and keeps them within their limits. */

import { EVENT, type Recording, type RecordingLimits } from "../format.ts";
import { copyInto, max, now, Words } from "./pristine.ts";

const FIRST_CAPACITY = 1 << 12;
const TICKS_PER_CLOCK_READING = 256;

export class Log {
  readonly texts: string[] = [];
  cut: Recording["cut"];
  /** Moves on only when an event is whole, since the stack may overflow at any call. */
  length = 0;
  private buffer = new Words(FIRST_CAPACITY);
  private end: number | undefined;
  private bytesLeft: number;
  private stepsLeft: number;
  private ticks = 0;
  private deadline: number;

  /** `halt` ends the program. It is called again by every line that runs after that. */
  constructor(
    limits: RecordingLimits,
    milliseconds: number,
    private readonly halt: () => never,
  ) {
    this.bytesLeft = limits.bytes;
    this.stepsLeft = limits.steps;
    this.deadline = now() + milliseconds;
  }

  line(line: number, scope: number) {
    if (this.stepsLeft-- <= 0) this.stopAt("steps");
    this.tick();
    this.write(3, EVENT.line, line, scope);
  }

  tick() {
    const isTimeToLook = ++this.ticks % TICKS_PER_CLOCK_READING === 0;
    if (isTimeToLook && now() > this.deadline) this.stopAt("time");
  }

  /** Writes an event of the first `count` words given. */
  write(count: number, first: number, second = 0, third = 0, fourth = 0) {
    const words = this.roomFor(count);
    const at = this.length;
    words[at] = first;
    words[at + 1] = second;
    words[at + 2] = third;
    words[at + 3] = fourth;
    this.length += count;
  }

  /** Writes an event that ends in a count and as many values. */
  writeCounted(head: number[], values: number[]) {
    const count = head.length + 1 + values.length;
    const words = this.roomFor(count);
    copyInto(words, head, this.length);
    words[this.length + head.length] = values.length;
    copyInto(words, values, this.length + head.length + 1);
    this.length += count;
  }

  addText(text: string): number {
    this.bytesLeft -= text.length;
    this.reserve(0);
    this.texts[this.texts.length] = text;
    return this.texts.length - 1;
  }

  /** Cuts the log before any work is spent on more words than it has room for. */
  reserve(count: number) {
    if ((this.length + count) * 4 > this.bytesLeft) this.stopAt("bytes");
  }

  /** Nothing from this word on is part of the recording. */
  close(end = this.length) {
    if (this.end === undefined || end < this.end) this.end = end;
  }

  /** Closes the log, and makes every later line halt the program. */
  finish() {
    this.close();
    this.stepsLeft = 0;
    this.stopAt = this.halt;
  }

  get words(): Int32Array {
    return this.buffer.slice(0, this.end);
  }

  private stopAt = (limit: Recording["cut"]): never => {
    this.cut = limit;
    this.finish();
    return this.halt();
  };

  private roomFor(count: number) {
    this.reserve(count);
    // `write` always stores four words.
    const needed = this.length + count + 4;
    if (needed > this.buffer.length) {
      const larger = new Words(max(needed, this.buffer.length * 2));
      copyInto(larger, this.buffer);
      this.buffer = larger;
    }
    return this.buffer;
  }
}
