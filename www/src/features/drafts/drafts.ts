import { effect } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { type App, NO_VIEW } from "../../app/app.ts";
import { attempt, Reading } from "../../engine/index.ts";
import { defineText, joined, phrase } from "../../ui/text.ts";
import { throttled } from "../../ui/throttle.ts";
import { draftOfAddress, followWithAddress } from "./address.ts";
import { Saver } from "./saver.ts";
import { type Draft, DraftStore } from "./store.ts";

const text = defineText({
  en: {
    damaged: "A saved draft could not be opened, and is left as it is.",
    notTheLink: "The map on show is not from this link.",
  },
  ko: {
    damaged: "저장된 퍼즐을 열지 못해 그대로 두었습니다.",
    notTheLink: "지금 보이는 지도는 이 링크의 퍼즐이 아닙니다.",
  },
});

/** How long the first picture waits for storage that neither answers nor fails. */
const PATIENCE_MS = 4000;
/** A save waits until the frame that shows the change is done. */
const INTERVAL_MS = 100;
/** A document with a text longer than this is slow to save, and is saved less often. */
const LARGE_TEXT = 200_000;
const LARGE_INTERVAL_MS = 1000;

/** Decides what the page opens with, and when the document is saved. */
export class Drafts {
  readonly store = new DraftStore();
  readonly saver: Saver;
  readonly #saving = throttled(() => this.saver.save());
  #stop = () => {};

  constructor(private readonly app: App) {
    this.saver = new Saver(app, this.store);
  }

  async start(): Promise<void> {
    const [app, saving] = [this.app, this.#saving];
    await this.#openAddress();

    const address = followWithAddress(app);
    const stopSaving = effect(() => {
      app.session.commits.value;
      const isLarge = app.session.editor.leastTextLength() > LARGE_TEXT;
      saving.request(isLarge ? LARGE_INTERVAL_MS : INTERVAL_MS);
      // A reload must find the draft at once, and not the link that it was made from.
      if (app.origin.value === "own" && draftOfAddress() !== app.draftId.value) {
        address.request(0);
        queueMicrotask(address.flush);
      }
    });
    app.beforeLeavingDraft.add(saving.flush);

    const listening = new AbortController();
    const { signal } = listening;
    const leave = () => {
      saving.flush();
      this.saver.handOver();
    };
    // A phone may unload a hidden tab without another word.
    document.addEventListener("visibilitychange", leave, { signal });
    addEventListener("pagehide", leave, { signal });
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
    this.#saving.flush();
    return this.saver.settled;
  }

  /** Goes on with a draft, if there is any of it, or shows why it cannot be opened. */
  resume(id: string, stored: Draft | undefined, view = NO_VIEW): boolean {
    const source = this.saver.unsavedText(id, stored) ?? stored?.text;
    if (source === undefined) return false;
    const read = attempt(() => new Reading(source));
    if (read.problem) {
      const damaged = phrase(text, (t) => t.damaged);
      this.app.notice.value = { message: joined(damaged, read.problem.cause), isError: true };
      return false;
    }
    this.app.resume(read.value, "own", view, id);
    if (stored) this.saver.resumeFrom(stored);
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
    const stored = linked && !ownId ? undefined : await this.#patiently(find());
    const id = ownId ?? stored?.entry.id;
    if (id && this.resume(id, stored, view)) linked?.free();
    else if (linked) app.resume(linked, "link", view);
    if (read?.problem) {
      const notTheLink = phrase(text, (t) => t.notTheLink);
      app.notice.value = { message: joined(read.problem.cause, notTheLink), isError: true };
    }
  }

  async #patiently<T>(reading: Promise<T>): Promise<T | undefined> {
    try {
      const tooLong = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS));
      return await Promise.race([reading, tooLong]);
    } catch {
      this.saver.isSaving.value = false;
      return undefined;
    }
  }
}

export const DraftsContext = createContext<Drafts | undefined>(undefined);

export function useDrafts(): Drafts {
  const drafts = useContext(DraftsContext);
  if (!drafts) throw new Error("No DraftsContext is above this component.");
  return drafts;
}
