import { signal } from "@preact/signals";
import { releasedPrograms } from "./released.ts";
import type { Slot } from "./slot.ts";

export interface Version {
  /** Its key in storage. None for what version 0.1 stored. */
  key?: string;
  code: string;
  savedAt: number;
  hasRun: boolean;
}

export const MOST_VERSIONS = 30;
/** Past this many characters in a slot, only its last few versions stay. */
const MOST_CHARACTERS = 200_000;
const FEWEST_VERSIONS = 3;

const prefixOf = ({ kind, language }: Slot) => `gridlatch.program.${kind}.${language}.`;

/**
 * The versions of each program, in localStorage, whose writes end before the tab can close.
 *
 * Each version has a key of its own, written only by the tab that made it, so tabs need no lock.
 */
export class ProgramStore {
  readonly isSaved = signal(true);
  /** Versions that storage refused. They are kept in memory, and tried again at each change. */
  #refused = new Map<string, { slot: Slot; version: Version }>();

  /** Newest first, and each text once. The first is the program. */
  versions(slot: Slot): Version[] {
    const released = releasedPrograms(slot).map((code) => ({ code, savedAt: 0, hasRun: true }));
    const all = [...this.#own(slot), ...released];
    return all.filter(({ code }, index) => all.findIndex((it) => it.code === code) === index);
  }

  /** Makes `code` the slot's program: as a new version, or in place of one that this tab added. */
  save(slot: Slot, code: string, { hasRun = false, over = undefined as Version | undefined } = {}) {
    // Listed before writing, so that two tabs saving at once cannot remove each other's version.
    const earlier = this.#own(slot).filter(({ key }) => key !== over?.key);
    const key = over?.key ?? prefixOf(slot) + crypto.getRandomValues(new Uint32Array(2)).join("-");
    const version: Version = {
      key,
      code,
      savedAt: Math.max(Date.now(), (earlier[0]?.savedAt ?? 0) + 1),
      hasRun: hasRun || this.versions(slot).some((it) => it.hasRun && it.code === code),
    };
    this.#refused.set(key, { slot, version });
    this.#flush();
    if (!this.#refused.has(key)) for (const it of surplus(earlier)) this.remove(it);
    return version;
  }

  remove({ key }: Version): void {
    if (!key) return;
    this.#refused.delete(key);
    attempt(() => localStorage.removeItem(key));
    this.#flush();
  }

  #flush(): void {
    for (const [key, { version }] of this.#refused) {
      const { code, savedAt, hasRun } = version;
      attempt(() => {
        localStorage.setItem(key, JSON.stringify({ savedAt, hasRun, code }));
        this.#refused.delete(key);
      });
    }
    this.isSaved.value = [...this.#refused.values()].every(({ slot, version: { code } }) =>
      [...stored(slot).map((it) => it.code), ...releasedPrograms(slot)].includes(code),
    );
  }

  #own(slot: Slot): Version[] {
    const refused = [...this.#refused].filter(([key]) => key.startsWith(prefixOf(slot)));
    const rest = stored(slot).filter(({ key = "" }) => !this.#refused.has(key));
    return [...refused.map(([, it]) => it.version), ...rest].sort((a, b) => b.savedAt - a.savedAt);
  }
}

/** Of the versions before the newest, those that repeat a later one or are too old to keep. */
function surplus(earlier: Version[]): Version[] {
  const kept = new Set<string>();
  let characters = 0;
  return earlier.filter(({ code }) => {
    if (kept.has(code)) return true;
    kept.add(code);
    characters += code.length;
    return kept.size >= (characters > MOST_CHARACTERS ? FEWEST_VERSIONS : MOST_VERSIONS);
  });
}

function stored(slot: Slot): Version[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys.flatMap((key) => {
    if (!key.startsWith(prefixOf(slot))) return [];
    const { code, savedAt, hasRun } =
      attempt(() => JSON.parse(localStorage.getItem(key) ?? "")) ?? {};
    const isSound = typeof code === "string" && Number.isFinite(savedAt);
    return isSound ? [{ key, code, savedAt, hasRun: hasRun === true }] : [];
  });
}

/** Storage may be blocked, full or damaged. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
