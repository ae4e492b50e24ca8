import { batch, effect, signal } from "@preact/signals";
import type { App } from "../../app/app.ts";
import { attempt, type Kind, type Objection, Reading } from "../../engine/index.ts";
import { PROBLEMS } from "../../engine/tables.ts";

/** What is typed into the judge text, on its way to the map. */
export class Typing {
  /** It stands in the field until the map changes in some other way. */
  readonly typed = signal<{ text: string; commit: number; objection?: Objection }>();
  /** The old text was typed or pasted over, so what comes may be another puzzle. */
  #isAnother = false;
  readonly free: () => void;

  constructor(private readonly app: App) {
    this.free = effect(() => {
      if (this.typed.peek()?.commit === app.session.commits.value) return;
      this.typed.value = undefined;
      this.#isAnother = false;
    });
  }

  startAnother(): void {
    this.#isAnother = true;
  }

  /** With a `kind`, the text is opened as a new draft of that problem. */
  take(text: string, kind?: Kind): void {
    const { app } = this;
    batch(() => {
      if (kind || !text.trim()) this.#isAnother = true;
      const objection = this.#isAnother ? this.#replace(text, kind) : this.#retype(text);
      app.unfinishedText.value = objection && text.trim() ? text : undefined;
      if (!objection) this.#isAnother = false;
      this.typed.value = { text, commit: app.session.commits.peek(), objection };
    });
  }

  discard(): void {
    this.typed.value = undefined;
    this.app.unfinishedText.value = undefined;
    this.#isAnother = false;
  }

  /** Typing never turns a draft into another problem. A text that reads only as one is offered. */
  #retype(text: string): Objection | undefined {
    const read = attempt(() => new Reading(text, this.app.session.facts.peek().kind));
    if (!read.objection) return this.#apply(read.value);
    const other = attempt(() => new Reading(text));
    if (other.objection) return read.objection;
    const candidates = [other.value.report().kind];
    other.value.free();
    return { ...read.objection, candidates };
  }

  /** A new draft, unless the text is much what the field held: cut and pasted back, say. */
  #replace(text: string, kind?: Kind): Objection | undefined {
    const { app } = this;
    const shown = app.session.facts.peek().kind;
    // Rows alone cannot always say whose they are, so they stay the problem on show if they can.
    if (!kind && PROBLEMS[shown].isBare && !this.#replace(text, shown)) return undefined;
    const read = attempt(() => new Reading(text, kind));
    if (read.objection) return read.objection;
    const isSame = !app.isReadOnly.peek() && app.session.editor.isMostlyIn(read.value);
    if (isSame && !read.value.view().challenge) return this.#apply(read.value);
    read.value.free();
    app.open(text, { kind });
    return undefined;
  }

  #apply(reading: Reading): undefined {
    const report = reading.report();
    if (this.app.change((editor) => editor.retype(reading))) this.app.readerNotes.value = report;
  }
}
