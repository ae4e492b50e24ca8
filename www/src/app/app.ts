import { batch, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import {
  attempt,
  type Edit,
  type Editor,
  type Kind,
  type Phrase,
  type Problem,
  Reading,
  type View,
} from "../engine/index.ts";
import type { Settings } from "../ui/settings.ts";
import { defineText, kindNames, phrase } from "../ui/text.ts";
import { BoardState } from "../viewer/board-state.ts";
import { Session } from "../viewer/session.ts";
import { rememberedText } from "./preferences.ts";

const text = defineText({
  en: { toMixed: "Convert to Mixed", mend: "Edit the text", undo: "Undo" },
  ko: { toMixed: "혼합으로 바꾸기", mend: "텍스트 고치기", undo: "실행 취소" },
});

export type ModeName = "draw" | "steps" | "compare" | "ask" | "play" | "check";
export type DialogName = "examples" | "drafts" | "share" | "shortcuts";

/** Only what is one's own is saved as a draft. The rest becomes so when it is edited. */
export type Origin = "example" | "blank" | "link" | "own";

export interface Notice {
  message: Phrase;
  isError?: boolean;
  actions?: Action[];
}

interface Action {
  label: Phrase;
  run: () => void;
}

export interface OpenOptions {
  kind?: Kind;
  origin?: Origin;
  /** The index of the case to show, which gets the title. */
  shown?: number;
  title?: string;
  /** Stay in the mode on show, unless the text is a link that names another. */
  keepsMode?: boolean;
}

/** Past this many characters a textarea is slow, and the page shows an excerpt. */
export const LONGEST_EDITABLE_TEXT = 20_000;

export const NO_VIEW: View = { algorithm: undefined, step: undefined, challenge: false };

/** What the features of the playground share. */
export class App {
  readonly session: Session;
  /** The main map. Every mode shows its own picture on it, so the zoom carries over. */
  readonly board = new BoardState();
  readonly mode = signal<ModeName>("draw");
  readonly dialog = signal<DialogName>();
  /** The view that links carry. A mode starts from it, and keeps it up to date. */
  readonly view = signal(NO_VIEW);
  readonly notice = signal<Notice>();
  /** What the reader mended in the text last read, and what it remarked on. */
  readonly readerNotes = signal<{ repairs: Phrase[]; remarks: Phrase[] }>();
  /** The last text that could not be read. It is kept until it is mended or discarded. */
  readonly unfinishedText = rememberedText("unfinishedText");
  /** Asks the judge text's field to take that text up. */
  readonly wantsToMend = signal(false);
  readonly origin = signal<Origin>("example");
  /** Counts the documents opened. A mode is mounted afresh for each. */
  readonly openings = signal(0);
  /** Counts the edits made and the documents opened. Showing another case is neither. */
  edits = 0;
  /** The draft that changes are saved to. */
  readonly draftId = signal(newDraftId());
  /** Called while the document is still the old draft's, just before it becomes another's. */
  readonly beforeLeavingDraft = new Set<() => void>();

  constructor(
    readonly settings: Settings,
    first: Reading,
  ) {
    this.session = new Session(first);
  }

  /** Makes a change as the user's own, or shows why not. Tells whether it was made. */
  change(run: (editor: Editor) => void, isMidStroke = false): boolean {
    return !this.#change(run, isMidStroke);
  }

  edit(edit: Edit): boolean {
    const problem = this.#change((editor) => editor.apply(edit), false);
    if (problem?.needsMixed && typeof edit === "object" && "case" in edit) {
      const run = () => this.change((editor) => editor.applyAsMixed(edit.case));
      const actions = [{ label: phrase(text, (t) => t.toMixed), run }];
      this.notice.value = { message: problem.cause, isError: true, actions };
    }
    return !problem;
  }

  /** Makes an edit that drops much of the drawing. The old one stays in the list of drafts. */
  editDrastically(edit: Edit, message: Phrase): void {
    this.forkDraft();
    if (!this.edit(edit)) return;
    const run = () => this.change((editor) => editor.undo());
    this.notice.value = { message, actions: [{ label: phrase(text, (t) => t.undo), run }] };
  }

  /** Opens judge text, a link or a draft file as a new draft, or shows why not. It can be undone. */
  open(source: string, options: OpenOptions = {}): boolean {
    const read = attempt(() => new Reading(source, options.kind));
    if (read.problem) {
      this.#reportUnreadable(read.problem, source, options);
      return false;
    }
    const { repairs, remarks, view } = read.value.notes();
    if (options.shown !== undefined) read.value.setShown(options.shown);
    if (options.title) read.value.setTitle(options.title);
    this.forkDraft();
    batch(() => {
      this.session.change((editor) => editor.replace(read.value));
      this.#opened(options.origin ?? "own", view, options.keepsMode);
      this.readerNotes.value = { repairs, remarks };
    });
    return true;
  }

  /** Goes on with a stored draft, or starts from `reading`. Nothing before it can be undone. */
  resume(reading: Reading, origin: Origin, view: View, draftId = newDraftId()): void {
    this.forkDraft(draftId);
    batch(() => {
      this.session.restart(reading);
      this.#opened(origin, view);
    });
  }

  /** Leaves the present draft as it is, and saves further changes to another. */
  forkDraft(draftId = newDraftId()): void {
    for (const save of this.beforeLeavingDraft) save();
    this.draftId.value = draftId;
  }

  showMode(mode: ModeName, view = NO_VIEW): void {
    batch(() => {
      this.mode.value = mode;
      this.view.value = view;
      this.board.anchor.value = undefined;
      this.board.pointAt(undefined);
    });
  }

  #opened(origin: Origin, view: View, keepsMode = false): void {
    const viewsMode = view.challenge ? "play" : view.algorithm === undefined ? undefined : "steps";
    this.showMode(viewsMode ?? (keepsMode ? this.mode.peek() : "draw"), view);
    this.origin.value = origin;
    this.openings.value++;
    this.edits++;
    this.board.move((board) => board.fit());
    this.notice.value = undefined;
    this.readerNotes.value = undefined;
  }

  #change(run: (editor: Editor) => void, isMidStroke: boolean): Problem | undefined {
    return batch(() => {
      const problem = this.session.change(run, isMidStroke);
      if (problem) {
        this.notice.value = { message: problem.cause, isError: true };
      } else {
        this.origin.value = "own";
        this.edits++;
        this.notice.value = undefined;
        // On a phone the list stands above the map, which must not move under a finger.
        if (!isMidStroke) this.readerNotes.value = undefined;
      }
      return problem;
    });
  }

  #reportUnreadable({ cause, candidates }: Problem, source: string, options: OpenOptions): void {
    const actions: Action[] = candidates.map((kind) => ({
      label: phrase(kindNames, (names) => names[kind]),
      run: () => this.open(source, { ...options, kind }),
    }));
    const isMendable = source.length <= LONGEST_EDITABLE_TEXT && source.trim().includes("\n");
    if (actions.length === 0 && isMendable) {
      const run = () => {
        this.showMode("draw");
        this.unfinishedText.value = source;
        this.wantsToMend.value = true;
      };
      actions.push({ label: phrase(text, (t) => t.mend), run });
    }
    this.notice.value = { message: cause, isError: true, actions };
    this.readerNotes.value = undefined;
  }
}

export function newDraftId(): string {
  // `crypto.randomUUID` is missing on plain http.
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

export const AppContext = createContext<App | undefined>(undefined);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error("No AppContext is above this component.");
  return app;
}
