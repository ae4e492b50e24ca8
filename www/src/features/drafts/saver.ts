import { signal } from "@preact/signals";
import { type App, newDraftId } from "../../app/app.ts";
import { defineText, phrase } from "../../ui/text.ts";
import type { Draft, DraftStore } from "./store.ts";

const text = defineText({
  en: {
    forked: "Another tab changed this draft, so yours goes on as a copy. Both are under Drafts.",
  },
  ko: {
    forked: "다른 탭에서 이 퍼즐을 고쳐서 사본으로 이어 저장합니다. 둘 다 보관함에 있습니다.",
  },
});

const HANDOVER_KEY = "gridlatch.unsaved";

/** Writes the document to its draft, and holds on to whatever the store has not yet taken. */
export class Saver {
  readonly isSaving = signal(true);

  /** The draft that this tab last opened or saved, as the store then had it. */
  #known: Draft | undefined;
  /** Drafts that another tab took over, and the copies that this one goes on with. */
  readonly #copies = new Map<string, string>();
  readonly #unsaved = new Map(takeHandover().map((draft) => [draft.entry.id, draft]));
  #writes = Promise.resolve();

  constructor(
    private readonly app: App,
    private readonly store: DraftStore,
  ) {}

  /** Settles once every save so far is stored, or has failed to be. */
  get settled(): Promise<void> {
    return this.#writes;
  }

  /** The text of a draft, if this tab has one that is newer than what is `stored`. */
  unsavedText(id: string, stored: Draft | undefined): string | undefined {
    const unsaved = this.#unsaved.get(id);
    const isNewer = unsaved && unsaved.entry.savedAt > (stored?.entry.savedAt ?? 0);
    return isNewer ? unsaved.text : undefined;
  }

  /** Notes that the document now goes on from `stored`. */
  resumeFrom(stored: Draft): void {
    this.#enqueue(async () => {
      this.#copies.delete(stored.entry.id);
      this.#known = stored;
    });
  }

  save(): void {
    const { app } = this;
    if (app.origin.peek() !== "own") return;
    const { title, kind, size, cases } = app.session.facts.peek();
    const [id, stamp] = [app.draftId.peek(), newDraftId()];
    const entry = { id, stamp, savedAt: Date.now(), title, kind, size, cases };
    const draft = { entry, text: app.session.editor.draft() };
    this.#unsaved.set(id, draft);
    this.#enqueue(async () => {
      await this.#write(draft);
      if (this.#unsaved.get(id) === draft) this.#unsaved.delete(id);
    });
  }

  /** IndexedDB drops a write that a reload interrupts. The tab's own storage takes one at once. */
  handOver(): void {
    try {
      sessionStorage.setItem(HANDOVER_KEY, JSON.stringify([...this.#unsaved.values()]));
    } catch {
      // Blocked, or too small for this map. There is nowhere else to put it.
    }
  }

  async #write({ entry, text: source }: Draft): Promise<void> {
    const { app } = this;
    const id = this.#copies.get(entry.id) ?? entry.id;
    const known = this.#known?.entry.id === id ? this.#known : undefined;
    if (known?.text === source) return;
    const draft = { entry: { ...entry, id }, text: source };
    const usedId = await this.store.put(draft, known?.entry.stamp, newDraftId());
    this.#known = { entry: { ...entry, id: usedId }, text: source };
    this.isSaving.value = true;
    if (usedId === id) return;
    this.#copies.set(entry.id, usedId);
    if (app.draftId.peek() === entry.id) app.draftId.value = usedId;
    app.notice.value = { message: phrase(text, (t) => t.forked) };
  }

  /** Each write must know the stamp of the one before. */
  #enqueue(write: () => Promise<void>): void {
    this.#writes = this.#writes.then(write).catch(() => {
      this.isSaving.value = false;
    });
  }
}

function takeHandover(): Draft[] {
  try {
    const drafts: Draft[] = JSON.parse(sessionStorage.getItem(HANDOVER_KEY) ?? "[]");
    sessionStorage.removeItem(HANDOVER_KEY);
    return drafts.filter((draft) => draft.entry.id && typeof draft.text === "string");
  } catch {
    return [];
  }
}
