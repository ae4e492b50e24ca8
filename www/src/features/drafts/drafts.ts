import { batch } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { App } from "../../app/app.ts";
import { Draft, type Viewpoint, viewpointOf } from "../../app/draft.ts";
import { attempt, Editor, type Kind, type Phrase, Reading, tourText } from "../../engine/index.ts";
import { defineText, joined, phrase } from "../../ui/text.ts";
import { keepAddress, presentVisit } from "./address.ts";
import { Saver } from "./saver.ts";
import { Shelf } from "./shelf.ts";
import type { SavedDraft } from "./store.ts";

const text = defineText({
  en: {
    damaged: "A saved draft could not be opened, and is left as it is.",
    gone: "That draft has been deleted. Its address still holds this case.",
    notTheLink: "The map on show is not from this link.",
  },
  ko: {
    damaged: "저장된 퍼즐을 열지 못해 그대로 두었습니다.",
    gone: "삭제된 퍼즐입니다. 주소에 남아 있는 케이스를 보여 줍니다.",
    notTheLink: "지금 보이는 지도는 이 링크의 퍼즐이 아닙니다.",
  },
});

/** How long the first picture waits for storage that neither answers nor fails. */
const PATIENCE_MS = 4000;

/** Finds the draft that an address, a problem's tab or the list asks for. */
export class Drafts {
  readonly shelf = new Shelf();
  readonly saver: Saver;
  readonly #running = new AbortController();
  /** Counts the drafts asked for or shown, so that one which is slow to come can give way. */
  #turn = 0;
  /** Each problem's example, as it was last shown. */
  readonly #examples = new Map<Kind, Draft>();

  constructor(private readonly app: App) {
    this.saver = new Saver(app, this.shelf);
    app.beforeLeavingDraft.add(() => this.#turn++);
    this.#examples.set(app.kind.peek(), app.draft.peek());
  }

  /** Settles once the page has something to open with. */
  async start(): Promise<void> {
    const { signal } = this.#running;
    this.saver.start(signal);
    const patience = new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS));
    const listing = Promise.race([this.shelf.refresh(), patience]);
    await keepAddress(this.app, () => this.#restore(listing), signal);
  }

  /** After a crash, nothing more may be read from the wasm, let alone saved. */
  stop(): void {
    this.#running.abort();
  }

  /** Goes to the latest draft of a problem, or else to its example, and stays in the mode. */
  async showLatest(kind: Kind): Promise<void> {
    const { app } = this;
    this.saver.flush();
    const entries = this.shelf.entries.peek().filter((entry) => entry.kind === kind);
    const ids = [app.draft.peek(), ...app.recent].map((draft) => draft.id.peek());
    const id = ids.find((it) => entries.some((entry) => entry.id === it)) ?? entries[0]?.id;
    if (id && (await this.show(id, { mode: app.mode.peek() }))) return;
    const damage = id ? app.notice.peek() : undefined;
    const example = new Draft(new Editor(new Reading(tourText(kind), kind)), "fresh");
    const earlier = this.#examples.get(kind);
    const viewpoint = earlier?.origin.peek() === "fresh" ? earlier.viewpoint.peek() : {};
    this.#examples.set(kind, example);
    this.#present(example, { ...viewpoint, mode: app.mode.peek() });
    app.notice.value = damage;
  }

  /** Goes on with a draft. Gives false if it is gone, or damaged, which a notice then says. */
  async show(id: string, viewpoint: Partial<Viewpoint>, shown?: number): Promise<boolean> {
    const { app, shelf, saver } = this;
    const turn = ++this.#turn;
    saver.flush();
    app.notice.value = undefined;
    const entry = shelf.entries.peek().find((it) => it.id === id);
    if (!entry) return false;
    const isOpen = (it: Draft) => it.id.peek() === id && saver.isUpToDate(it, entry);
    let draft = [app.draft.peek(), ...app.recent].find(isOpen);
    if (!draft) {
      app.awaitedKind.value = entry.kind;
      const saved = await shelf.get(id);
      if (turn !== this.#turn) return true;
      draft = saved && this.#reopen(saved);
    }
    if (draft) this.#present(draft, viewpoint, shown);
    app.awaitedKind.value = undefined;
    return draft !== undefined;
  }

  /** The draft that this entry of the history showed; else its link; else the newest draft. */
  async #restore(listing: Promise<unknown>): Promise<void> {
    const { app } = this;
    const { draft: id, origin, viewpoint, shown } = presentVisit();
    const link = location.hash.length > 1 ? location.hash : undefined;
    if (id || !link) await listing;
    if (id && (await this.show(id, viewpoint ?? { mode: "draw" }, shown))) return;

    const read = link === undefined ? undefined : attempt(() => new Reading(link));
    if (read && !read.objection) {
      const asked = viewpoint ?? viewpointOf(read.value.view());
      const draft = new Draft(new Editor(read.value), origin === "fresh" ? origin : "link");
      if (origin !== "fresh") draft.original = link;
      const loss = app.notice.peek() ?? { message: phrase(text, (t) => t.gone) };
      this.#present(draft, asked);
      if (id) app.notice.value = loss;
      return;
    }
    await listing;
    const [newest] = this.shelf.entries.peek();
    if (newest && newest.id !== id) await this.show(newest.id, { mode: "draw" });
    if (read?.objection)
      this.#complain(
        read.objection.cause,
        phrase(text, (t) => t.notTheLink),
      );
  }

  #reopen({ entry, text: source }: SavedDraft): Draft | undefined {
    const read = attempt(() => new Reading(source));
    if (read.objection) {
      this.#complain(
        phrase(text, (t) => t.damaged),
        read.objection.cause,
      );
      return undefined;
    }
    const draft = new Draft(new Editor(read.value), "own");
    draft.id.value = entry.id;
    draft.original = entry.original;
    this.saver.resume(draft, entry);
    return draft;
  }

  #present(draft: Draft, viewpoint: Partial<Viewpoint>, shown?: number): void {
    batch(() => {
      if (shown !== undefined) draft.editor.showCase(shown);
      draft.look(viewpoint);
      this.app.show(draft);
    });
  }

  #complain(first: Phrase, second: Phrase): void {
    this.app.notice.value = { message: joined(first, second), isError: true };
  }
}

export const DraftsContext = createContext<Drafts | undefined>(undefined);

export function useDrafts(): Drafts {
  const drafts = useContext(DraftsContext);
  if (!drafts) throw new Error("No DraftsContext is above this component.");
  return drafts;
}
