import { batch, effect, signal } from "@preact/signals";
import type { App } from "../../app/app.ts";
import { attempt, type Kind, type Problem, Reading } from "../../engine/index.ts";

/** What is typed into the judge text, on its way to the map. */
export class Typing {
  /** It stands in the field until the map changes in some other way. */
  readonly typed = signal<{ text: string; commit: number; problem?: Problem }>();
  /** The old text was typed or pasted over, so what comes is another puzzle. */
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

  take(text: string, kind?: Kind): void {
    const { app } = this;
    batch(() => {
      const read = attempt(() => new Reading(text, kind));
      app.unfinishedText.value = read.problem && text.trim() ? text : undefined;
      if (!read.problem) this.#apply(read.value, text, kind);
      this.typed.value = { text, commit: app.session.commits.peek(), problem: read.problem };
    });
  }

  discard(): void {
    this.typed.value = undefined;
    this.app.unfinishedText.value = undefined;
    this.#isAnother = false;
  }

  #apply(reading: Reading, text: string, kind?: Kind): void {
    const { app } = this;
    const notes = reading.notes();
    if (this.#isAnother || notes.view.challenge) {
      reading.free();
      app.open(text, { kind });
    } else if (app.change((editor) => editor.retype(reading))) {
      app.readerNotes.value = notes;
    }
    this.#isAnother = false;
  }
}
