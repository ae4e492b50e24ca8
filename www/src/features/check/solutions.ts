import { signal } from "@preact/signals";
import { recall, remember } from "../../app/preferences.ts";
import type { Kind } from "../../engine/tools.ts";

export type JudgedKind = Exclude<Kind, "mixed">;

/**
 * One program for each kind of puzzle, and the box that shows one of them.
 *
 * Many paste first and choose the puzzle after. So a paste stays in the box through changes of kind
 * until it is run or edited, and only then takes that kind's place and gives back the one it took.
 */
export class Solutions {
  readonly code = signal("");
  readonly isSaved = signal(true);
  /** Set while the box holds code from another kind, and this kind's own lies under it. */
  readonly isCovering = signal(false);
  #kind: JudgedKind;
  /** Storage may be blocked or full. */
  #kept = new Map<JudgedKind, string>();
  #paste: { kind: JudgedKind; displaced: string } | undefined;

  constructor(kind: JudgedKind) {
    this.#kind = kind;
    this.code.value = this.#of(kind) || (recall("code") ?? "");
  }

  show(kind: JudgedKind): void {
    this.#kind = kind;
    const own = this.#of(kind);
    if (!this.code.peek().trim()) this.#paste = undefined;
    if (own && !this.#paste) this.code.value = own;
    this.isCovering.value = own !== "" && own !== this.code.peek();
  }

  /** Leaves a paste with the kind that it was made under. */
  uncover(): void {
    this.#paste = undefined;
    this.show(this.#kind);
  }

  paste(code: string): void {
    const kind = this.#kind;
    if (this.#paste?.kind !== kind) this.#paste = { kind, displaced: this.#of(kind) };
    this.#write(code);
  }

  edit(code: string): void {
    // Emptying the box makes way for a paste, and so counts as its first half.
    if (!code.trim()) this.paste(code);
    else if (this.#paste?.kind !== this.#kind) this.settle();
    this.#write(code);
  }

  /** Makes the code in the box this kind's own. */
  settle(): void {
    const paste = this.#paste;
    this.#paste = undefined;
    if (paste && paste.kind !== this.#kind) this.#keep(paste.kind, paste.displaced);
    this.#write(this.code.peek());
  }

  #write(code: string): void {
    this.code.value = code;
    this.isCovering.value = false;
    this.isSaved.value = this.#keep(this.#kind, code);
    remember("code", code);
  }

  #of(kind: JudgedKind): string {
    return this.#kept.get(kind) ?? recall(`code.${kind}`) ?? "";
  }

  #keep(kind: JudgedKind, code: string): boolean {
    this.#kept.set(kind, code);
    return remember(`code.${kind}`, code);
  }
}
