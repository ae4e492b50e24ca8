import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Kind, Size } from "../../engine/index.ts";
import { isKind } from "../../engine/tables.ts";
import { contains, type Lineage } from "./lineage.ts";

/** What the list of drafts shows. It is stored apart from the text, which may be megabytes. */
export interface DraftEntry {
  id: string;
  /** Different for every save. */
  stamp: string;
  /** Missing from what the first release saved. Read it with `lineageOf`. */
  lineage?: Lineage;
  savedAt: number;
  title: string;
  kind: Kind;
  size: Size;
  cases: number;
  /** The link that this is an edited copy of. */
  original?: string;
}

export interface SavedDraft {
  entry: DraftEntry;
  /** In the draft format, which carries its own version. */
  text: string;
}

interface Schema extends DBSchema {
  entries: { key: string; value: DraftEntry };
  texts: { key: string; value: string };
}

export function lineageOf({ lineage, stamp }: DraftEntry): Lineage {
  return lineage ?? { [stamp]: 0 };
}

/** Whether saving `later` in the place of `earlier` loses nothing. */
export function supersedes(later: DraftEntry, earlier: DraftEntry): boolean {
  return contains(lineageOf(later), lineageOf(earlier));
}

/** The drafts in IndexedDB. Any method may reject. */
export class DraftStore {
  #opening: Promise<IDBPDatabase<Schema>> | undefined;

  /** Less any entry that is damaged. */
  async list(): Promise<DraftEntry[]> {
    return (await (await this.#open()).getAll("entries")).filter(isSound);
  }

  async get(id: string): Promise<SavedDraft | undefined> {
    const transaction = (await this.#open()).transaction(["entries", "texts"]);
    const [entry, text] = await Promise.all([
      transaction.objectStore("entries").get(id),
      transaction.objectStore("texts").get(id),
    ]);
    return entry && { entry, text: typeof text === "string" ? text : "" };
  }

  /**
   * Saves a draft, and returns the entry that now holds its edits. If another tab has saved other
   * edits under its id, that entry is a copy.
   *
   * A draft that `isNew` needs no look at what is there. Its write is thus handed to the browser
   * whole and at once, and is finished even if the page is closed.
   */
  async put({ entry, text }: SavedDraft, isNew: boolean): Promise<DraftEntry> {
    const transaction = (await this.#open()).transaction(["entries", "texts"], "readwrite");
    const [entries, texts] = [transaction.objectStore("entries"), transaction.objectStore("texts")];
    const write = async (id: string): Promise<DraftEntry> => {
      const stored = isNew ? undefined : await entries.get(id);
      if (stored && supersedes(stored, entry)) return stored;
      // The copy's id is the same for every save since the draft was opened, whoever writes it.
      const opening = Object.keys(lineageOf(entry)).at(-1);
      if (stored && !supersedes(entry, stored)) return write(`${id}+${opening}`);
      const writes = Promise.all([texts.put(text, id), entries.put({ ...entry, id })]);
      transaction.commit();
      await writes;
      return { ...entry, id };
    };
    const [saved] = await Promise.all([write(entry.id), transaction.done]);
    return saved;
  }

  async delete(id: string): Promise<void> {
    const transaction = (await this.#open()).transaction(["entries", "texts"], "readwrite");
    await Promise.all([
      transaction.objectStore("entries").delete(id),
      transaction.objectStore("texts").delete(id),
      transaction.done,
    ]);
  }

  async #open(): Promise<IDBPDatabase<Schema>> {
    const forget = () => {
      this.#opening = undefined;
    };
    this.#opening ??= openDB<Schema>("gridlatch", 1, {
      upgrade(database) {
        database.createObjectStore("entries", { keyPath: "id" });
        database.createObjectStore("texts");
      },
      // Another tab wants to upgrade or delete the database, and waits for this one to let go.
      blocking: (_current, _wanted, event) => {
        (event.target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    });
    this.#opening.catch(forget);
    return this.#opening;
  }
}

export function isSound(entry: Partial<DraftEntry>): boolean {
  const numbers = [entry.savedAt, entry.cases, entry.size?.height, entry.size?.width];
  return typeof entry.title === "string" && isKind(entry.kind) && numbers.every(Number.isFinite);
}
