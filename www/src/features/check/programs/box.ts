import { batch, computed, signal } from "@preact/signals";
import { recall, remember } from "../../../app/preferences.ts";
import type { JudgedKind } from "../../../engine/tables.ts";
import { certainLanguage, guessLanguage } from "../detection.ts";
import { type CodeLanguage, LANGUAGES } from "../runtimes/index.ts";
import { releasedLanguage } from "./released.ts";
import { isSameSlot, type Slot } from "./slot.ts";
import { ProgramStore, type Version } from "./store.ts";

/** A change of more characters than this is not typing, so the text before it stays a version. */
const LONGEST_KEYSTROKE = 20;

/** A program that was pasted and has not been run or edited since. */
interface Paste {
  code: string;
  origin: Slot;
  /** The program that was in `origin` before the paste. */
  displaced: Version | undefined;
  /** Its copy in the slot on show, and whether its origin got the displaced program back. */
  carried?: { version: Version; isMoved: boolean };
}

/**
 * The code box: it shows the program of one problem and language, and saves every change.
 *
 * Many users paste first and choose the problem after. So when another slot is chosen, a fresh
 * paste is copied there ("carried") if the slot is empty, and is only offered if it is not.
 */
export class CodeBox {
  readonly store = new ProgramStore();
  readonly slot;
  readonly code = signal("");
  readonly isEmpty = computed(() => this.code.value.trim() === "");
  /** What became of the last paste when another slot was chosen. */
  readonly pasteIs = signal<"carried" | "offered">();
  /** The version that further typing overwrites, so that each key does not make a new one. */
  #typed: Version | undefined;
  #paste: Paste | undefined;

  constructor(kind: JudgedKind) {
    const language = LANGUAGES.find((it) => it === recall("programLanguage")) ?? releasedLanguage();
    this.slot = signal<Slot>({ kind, language });
    this.#open(this.#withProgram(kind, language));
  }

  chooseKind(kind: JudgedKind): void {
    const { kind: present, language } = this.slot.peek();
    if (kind === present) return;
    this.#recallPaste();
    this.#show(this.#paste ? { kind, language } : this.#withProgram(kind, language));
  }

  /** Of several languages, it takes the one whose program is newest. */
  chooseLanguage(...choices: CodeLanguage[]): void {
    const { kind, language: present } = this.slot.peek();
    const [first] = choices;
    if (!first || choices.includes(present)) return;
    const typed = this.#typed;
    if (typed && choices.some((it) => it === guessLanguage(typed.code))) {
      // It was typed under the wrong language.
      this.paste(typed.code);
      this.store.remove(typed);
    } else {
      this.#recallPaste();
      this.#show({ kind, language: this.#newest(kind, choices) ?? first });
    }
  }

  /** Takes the box's new text, and what the user put in to make it so. */
  change(code: string, inserted: string): void {
    const language = certainLanguage(inserted) ?? this.slot.peek().language;
    if (code.trim().length > 1 && inserted.length >= code.trim().length) this.paste(code);
    else if (language !== this.slot.peek().language) this.paste(inserted);
    else this.edit(code, inserted);
  }

  /** Takes a change that is known to leave it the same program. */
  edit(code: string, inserted: string): void {
    const removed = this.code.peek().length + inserted.length - code.length;
    const isTyping = Math.max(inserted.length, removed) <= LONGEST_KEYSTROKE;
    const over = isTyping && inserted !== code ? this.#typed : undefined;
    // An empty box is not saved: it was mostly cleared for a paste, perhaps in another language.
    this.#typed = code.trim() ? this.store.save(this.slot.peek(), code, { over }) : undefined;
    this.#paste = this.pasteIs.value = undefined;
    this.code.value = code;
  }

  /** Puts a whole program in the box, under its own language, which is guessed if not known. */
  paste(pasted: string, known?: CodeLanguage): void {
    // A text box has only line feeds.
    const code = pasted.replace(/\r\n?/g, "\n");
    const { kind, language } = this.slot.peek();
    const origin = { kind, language: known ?? guessLanguage(code) ?? language };
    const [displaced] = this.store.versions(origin);
    this.store.save(origin, code);
    this.#paste = { code, origin, displaced };
    this.#open(origin, code);
  }

  /** The program that a fresh paste has replaced in the slot on show. */
  displacedCode(): string | undefined {
    const paste = this.#paste;
    return paste && isSameSlot(paste.origin, this.slot.peek()) ? paste.displaced?.code : undefined;
  }

  /** Takes up the paste that is on offer. */
  acceptPaste(): void {
    if (!this.#paste) return;
    this.#carry(this.#paste, this.slot.peek());
    this.restore(this.#paste.code);
  }

  restore(code: string): void {
    this.#settle(code, false);
  }

  /** Keeps the code as a version of its own, and gives it. */
  takeForRun(): string {
    this.#settle(this.code.peek(), true);
    return this.code.peek();
  }

  #settle(code: string, hasRun: boolean): void {
    this.#paste = undefined;
    if (code.trim()) this.store.save(this.slot.peek(), code, { hasRun });
    this.#open(this.slot.peek(), code);
  }

  #show(slot: Slot): void {
    const paste = this.#paste;
    const [own] = this.store.versions(slot);
    if (!paste || isSameSlot(slot, paste.origin) || own?.code === paste.code) {
      this.#open(slot);
    } else if (own || (guessLanguage(paste.code) ?? slot.language) !== slot.language) {
      this.#open(slot, own?.code ?? "", "offered");
    } else {
      this.#carry(paste, slot);
      this.#open(slot, paste.code, "carried");
    }
  }

  #carry(paste: Paste, slot: Slot): void {
    const { code, origin, displaced } = paste;
    // The origin gets its program back, unless that was never run and the paste is going to another
    // problem. Then either of the two could be the one meant for the origin.
    const isMoved = displaced !== undefined && (displaced.hasRun || slot.kind === origin.kind);
    paste.carried = { version: this.store.save(slot, code), isMoved };
    if (isMoved) this.store.save(origin, displaced.code);
  }

  /** Undoes the carrying of a paste to a slot that was only passed through. */
  #recallPaste(): void {
    const paste = this.#paste;
    if (!paste?.carried) return;
    if (paste.carried.isMoved) this.store.save(paste.origin, paste.code);
    this.store.remove(paste.carried.version);
    paste.carried = undefined;
  }

  #open(
    slot: Slot,
    code = this.store.versions(slot)[0]?.code ?? "",
    pasteIs?: "carried" | "offered",
  ) {
    this.#typed = undefined;
    if (slot.language !== this.slot.peek().language) remember("programLanguage", slot.language);
    batch(() => {
      if (!isSameSlot(slot, this.slot.peek())) this.slot.value = slot;
      this.code.value = code;
      this.pasteIs.value = pasteIs;
    });
  }

  /** The slot of `language`, or if that is empty, the one with this problem's newest program. */
  #withProgram(kind: JudgedKind, language: CodeLanguage): Slot {
    return {
      kind,
      language: this.#newest(kind, [language]) ?? this.#newest(kind, LANGUAGES) ?? language,
    };
  }

  #newest(kind: JudgedKind, languages: readonly CodeLanguage[]): CodeLanguage | undefined {
    const savedAt = (language: CodeLanguage) =>
      this.store.versions({ kind, language })[0]?.savedAt ?? -1;
    return languages.filter((it) => savedAt(it) >= 0).sort((a, b) => savedAt(b) - savedAt(a))[0];
  }
}
