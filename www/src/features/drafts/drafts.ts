import { effect, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { type App, NO_VIEW, newDraftId } from "../../app/app.ts";
import { attempt, Reading } from "../../engine/index.ts";
import { defineText, phrase } from "../../ui/text.ts";
import { throttled } from "../../ui/throttle.ts";
import { draftOfAddress, followWithAddress } from "./address.ts";
import { type Draft, DraftStore } from "./store.ts";

const text = defineText({
  en: {
    damaged: "A saved draft could not be opened, and is left as it is.",
    forked: "Another tab changed this draft, so yours goes on as a copy. Both are under Drafts.",
  },
  ko: {
    damaged: "저장된 퍼즐을 열지 못해 그대로 두었습니다.",
    forked: "다른 탭에서 이 퍼즐을 고쳐서 사본으로 이어 저장합니다. 둘 다 보관함에 있습니다.",
  },
});

/** How long the first picture waits for storage that neither answers nor fails. */
const PATIENCE_MS = 4000;
/** A document with a text longer than this is saved at intervals, and not after each change. */
const LARGE_TEXT = 200_000;
const LARGE_INTERVAL_MS = 1000;

/** Saves the document as it changes, and decides what the page opens with. */
export class Drafts {
  readonly store = new DraftStore();
  readonly isSaving = signal(true);

  /** The draft that this tab last opened or saved, as it then was. */
  #known: { id: string; stamp: string; text: string } | undefined;
  /** Drafts that another tab took over, and the copies that this one goes on with. */
  readonly #copies = new Map<string, string>();
  #writes = Promise.resolve();
  #stop = () => {};

  constructor(private readonly app: App) {}

  async start(): Promise<void> {
    const { app } = this;
    await this.#openAddress();

    const saving = throttled(() => this.#save());
    const address = followWithAddress(app);
    const stopSaving = effect(() => {
      app.session.commits.value;
      const isLarge = app.session.editor.leastTextLength() > LARGE_TEXT;
      saving.request(isLarge ? LARGE_INTERVAL_MS : 0);
      // A reload must find the draft at once, and not the link that it was made from.
      if (app.origin.value === "own" && draftOfAddress() !== app.draftId.value) {
        address.request(0);
        queueMicrotask(address.flush);
      }
    });
    app.beforeLeavingDraft.add(saving.flush);

    const listening = new AbortController();
    const { signal } = listening;
    // A phone may unload a hidden tab without another word.
    document.addEventListener("visibilitychange", saving.flush, { signal });
    addEventListener("pagehide", saving.flush, { signal });
    const followAddress = () => {
      address.cancel();
      this.#openAddress();
    };
    addEventListener("hashchange", followAddress, { signal });
    this.#stop = () => {
      for (const stop of [stopSaving, saving.cancel, address.stop, address.cancel]) stop();
      listening.abort();
    };
  }

  /** After a crash, nothing more may be read from the wasm, let alone saved. */
  stop(): void {
    this.#stop();
  }

  /** Settles once every change so far is stored, or has failed to be. */
  settled(): Promise<void> {
    for (const save of this.app.beforeLeavingDraft) save();
    return this.#writes;
  }

  /** Goes on with a stored draft, or shows why not. */
  resume({ entry, text: source }: Draft, view = NO_VIEW): boolean {
    const read = attempt(() => new Reading(source));
    if (read.problem) {
      const { cause } = read.problem;
      const message = {
        en: `${text.en.damaged} ${cause.en}`,
        ko: `${text.ko.damaged} ${cause.ko}`,
      };
      this.app.notice.value = { message, isError: true };
      return false;
    }
    this.app.resume(read.value, "own", view, entry.id);
    this.#enqueue(async () => {
      this.#copies.delete(entry.id);
      this.#known = { id: entry.id, stamp: entry.stamp, text: source };
    });
    return true;
  }

  /** The draft that this history entry showed; else its link; else the newest draft. */
  async #openAddress(): Promise<void> {
    const { app, store } = this;
    const [link, ownId] = [location.hash.length > 1 && location.hash, draftOfAddress()];
    const read = link ? attempt(() => new Reading(link)) : undefined;
    const linked = read && !read.problem ? read.value : undefined;
    const view = linked?.notes().view ?? NO_VIEW;

    const find = async () => {
      await this.settled();
      const id = ownId ?? (await store.list())[0]?.id;
      return id === undefined ? undefined : store.get(id);
    };
    const draft = linked && !ownId ? undefined : await this.#patiently(find());
    if (draft && this.resume(draft, view)) linked?.free();
    else if (linked) app.resume(linked, "link", view);
    if (read?.problem) app.notice.value = { message: read.problem.cause, isError: true };
  }

  async #patiently<T>(reading: Promise<T>): Promise<T | undefined> {
    try {
      const tooLong = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS));
      return await Promise.race([reading, tooLong]);
    } catch {
      this.isSaving.value = false;
      return undefined;
    }
  }

  #save(): void {
    const { app } = this;
    if (app.origin.peek() !== "own") return;
    const { title, kind, size, cases } = app.session.facts.peek();
    const [wantedId, source] = [app.draftId.peek(), app.session.editor.draft()];
    this.#enqueue(async () => {
      const id = this.#copies.get(wantedId) ?? wantedId;
      const known = this.#known?.id === id ? this.#known : undefined;
      if (known?.text === source) return;
      const entry = { id, stamp: newDraftId(), savedAt: Date.now(), title, kind, size, cases };
      const usedId = await this.store.put({ entry, text: source }, known?.stamp, newDraftId());
      this.#known = { id: usedId, stamp: entry.stamp, text: source };
      this.isSaving.value = true;
      if (usedId === id) return;
      this.#copies.set(wantedId, usedId);
      if (app.draftId.peek() === wantedId) app.draftId.value = usedId;
      app.notice.value = { message: phrase(text, (t) => t.forked) };
    });
  }

  /** Each write must know the stamp of the one before. */
  #enqueue(write: () => Promise<void>): void {
    this.#writes = this.#writes.then(write).catch(() => {
      this.isSaving.value = false;
    });
  }
}

export const DraftsContext = createContext<Drafts | undefined>(undefined);

export function useDrafts(): Drafts {
  const drafts = useContext(DraftsContext);
  if (!drafts) throw new Error("No DraftsContext is above this component.");
  return drafts;
}
