import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Kind, Size } from "../../engine/index.ts";

/** What the list of drafts shows. It is stored apart from the text, which may be megabytes. */
export interface DraftEntry {
  id: string;
  /** Changes with every save, so a tab can tell that another has saved over what it opened. */
  stamp: string;
  savedAt: number;
  title: string;
  kind: Kind;
  size: Size;
  cases: number;
}

export interface Draft {
  entry: DraftEntry;
  /** In the draft format, which carries its own version. */
  text: string;
}

interface Schema extends DBSchema {
  entries: { key: string; value: DraftEntry };
  texts: { key: string; value: string };
}

const KINDS: unknown[] = ["keys", "lights", "jailbreak", "mixed"] satisfies Kind[];

/** The drafts in IndexedDB. Any method may reject. */
export class DraftStore {
  #opening: Promise<IDBPDatabase<Schema>> | undefined;

  /** Newest first, less any entry that is damaged. */
  async list(): Promise<DraftEntry[]> {
    const entries = await (await this.#open()).getAll("entries");
    return entries.filter(isSound).sort((a, b) => b.savedAt - a.savedAt);
  }

  async get(id: string): Promise<Draft | undefined> {
    const transaction = (await this.#open()).transaction(["entries", "texts"]);
    const [entry, text] = await Promise.all([
      transaction.objectStore("entries").get(id),
      transaction.objectStore("texts").get(id),
    ]);
    return entry && { entry, text: typeof text === "string" ? text : "" };
  }

  /**
   * Saves `draft` if what is stored under its id still has `expectedStamp`, and otherwise under
   * `spareId`, so that neither of two tabs loses its work. Returns the id used.
   */
  async put(draft: Draft, expectedStamp: string | undefined, spareId: string): Promise<string> {
    const transaction = (await this.#open()).transaction(["entries", "texts"], "readwrite");
    const [entries, texts] = [transaction.objectStore("entries"), transaction.objectStore("texts")];
    const write = async () => {
      const stored = await entries.get(draft.entry.id);
      const id = stored && stored.stamp !== expectedStamp ? spareId : draft.entry.id;
      await Promise.all([texts.put(draft.text, id), entries.put({ ...draft.entry, id })]);
      return id;
    };
    const [id] = await Promise.all([write(), transaction.done]);
    return id;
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

function isSound(entry: Partial<DraftEntry>): boolean {
  const numbers = [entry.savedAt, entry.cases, entry.size?.height, entry.size?.width];
  return (
    typeof entry.title === "string" && KINDS.includes(entry.kind) && numbers.every(Number.isFinite)
  );
}
