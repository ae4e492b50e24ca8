import { batch, computed, type Signal, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import {
  attempt,
  type Edit,
  Editor,
  type Kind,
  type Objection,
  type Phrase,
  Reading,
  type ReadingReport,
} from "../engine/index.ts";
import { KIND_NAMES } from "../engine/tables.ts";
import type { Settings } from "../ui/settings.ts";
import { defineText, phrase } from "../ui/text.ts";
import { BoardState } from "../viewer/board-state.ts";
import { Session } from "../viewer/session.ts";
import type { CounterExample } from "./counter-example.ts";
import { Draft, type ModeName, type Origin, viewOf, viewpointOf } from "./draft.ts";
import type { OwnRun } from "./own-run.ts";
import { rememberedText } from "./preferences.ts";

const text = defineText({
  en: { convertTo: (kind: string) => `Convert to ${kind}`, mend: "Edit the text", undo: "Undo" },
  ko: { convertTo: (kind) => `${kind} 문제로 바꾸기`, mend: "텍스트 고치기", undo: "실행 취소" },
});

/** The label of a button that converts the draft to `kind`. */
export const convertLabel = (kind: Kind): Phrase => ({
  en: text.en.convertTo(KIND_NAMES.en[kind]),
  ko: text.ko.convertTo(KIND_NAMES.ko[kind]),
});

export type DialogName = "examples" | "drafts" | "share" | "help" | "shortcuts";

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
/** How many drafts stay open, each with its undo history. */
const MOST_RECENT = 6;

/** What the features of the playground share: the draft on show, and the ways to change it. */
export class App {
  readonly draft: Signal<Draft>;
  /** The user's other drafts that are still open, the one shown last first. */
  recent: Draft[] = [];
  /** Called just before another draft takes the place of the one on show. */
  readonly beforeLeavingDraft = new Set<() => void>();
  /** The editor of the draft on show. */
  readonly session: Session;
  /** The main map. Every mode shows its own picture on it, so the zoom carries over. */
  readonly board: BoardState;
  /** The game in Play, which lasts while other modes are on show. Play loads later, and owns it. */
  game: { free(): void } | undefined;
  readonly mode = computed(() => this.draft.value.viewpoint.value.mode);
  /** What a link to the case on show carries. */
  readonly view = computed(() => ({
    ...viewOf(this.draft.value.viewpoint.value),
    zeroBased: this.settings.voice.value.zeroBased,
  }));
  /** What My code found last. Share offers it while its input is on show. */
  readonly counterExample = signal<CounterExample>();
  /** The run that My code has recorded, while its map is on show. */
  readonly ownRun = signal<OwnRun>();
  /** Asks My code to run the program on the map on show. */
  readonly wantsToRun = signal(false);
  readonly isReadOnly = computed(() => this.draft.value.origin.value === "link");
  /** The problem of a draft that has been asked for, and is on its way from storage. */
  readonly awaitedKind = signal<Kind>();
  readonly kind = computed(() => this.awaitedKind.value ?? this.session.facts.value.kind);
  readonly dialog = signal<DialogName>();
  /** About the last thing done. The next edit clears it. */
  readonly notice = signal<Notice>();
  /** About something that stays wrong. It shows whenever there is no notice. */
  readonly warning = signal<Notice>();
  /** What the reader mended in the text last read, and what it remarked on. */
  readonly readerNotes = signal<Partial<ReadingReport>>();
  /** The last text that could not be read. It is kept until it is mended or discarded. */
  readonly unfinishedText = rememberedText("unfinishedText");
  /** Asks the judge text's field to take that text up. */
  readonly wantsToMend = signal(false);

  constructor(
    readonly settings: Settings,
    example: Reading,
  ) {
    this.session = new Session(example);
    this.draft = signal(new Draft(this.session.editor, "fresh"));
    this.board = new BoardState(this.session);
    settings.linkIsZeroBased.subscribe((isZeroBased) => this.draft.peek().look({ isZeroBased }));
  }

  /** Puts a draft on show. The one that it replaces stays as it is. */
  show(draft: Draft): void {
    for (const prepare of this.beforeLeavingDraft) prepare();
    const open = new Set([draft, this.draft.peek(), ...this.recent]);
    const isWorthKeeping = (it: Draft) =>
      it.origin.peek() === "own" && it.id.peek() !== draft.id.peek();
    this.recent = [...open].filter(isWorthKeeping).slice(0, MOST_RECENT);
    batch(() => {
      this.draft.value = draft;
      this.session.follow(draft.editor);
      this.settings.linkIsZeroBased.value = draft.viewpoint.peek().isZeroBased ?? false;
      this.awaitedKind.value = this.notice.value = this.readerNotes.value = undefined;
      this.#forgetPicks();
      this.board.move((board) => board.fit());
    });
    for (const it of open) if (it !== draft && !this.recent.includes(it)) it.editor.free();
  }

  /** Opens judge text, a link or a draft file as a new draft, or shows why not. */
  open(source: string, options: OpenOptions = {}): boolean {
    const read = attempt(() => new Reading(source, options.kind));
    if (read.objection) {
      this.#reportUnreadable(read.objection, source, options);
      return false;
    }
    const [report, view] = [read.value.report(), read.value.view()];
    const draft = new Draft(new Editor(read.value), options.origin ?? "own");
    if (options.origin === "link") draft.original = source;
    if (options.shown !== undefined) draft.editor.showCase(options.shown);
    if (options.title) draft.editor.setTitle(options.title);
    draft.look({ mode: options.keepsMode ? this.mode.peek() : "draw", ...viewpointOf(view) });
    batch(() => {
      this.show(draft);
      this.readerNotes.value = report;
    });
    return true;
  }

  /** Goes on in a new draft, which has as much of the one on show as `kind` can hold. */
  copyAs(kind: Kind): boolean {
    const copy = attempt(() => this.session.editor.copyAs(kind));
    if (copy.objection) {
      this.notice.value = { message: copy.objection.cause, isError: true };
      return false;
    }
    const draft = new Draft(copy.value, "own");
    const { original, viewpoint } = this.draft.peek();
    const { isBare, isZeroBased } = viewpoint.peek();
    draft.original = original;
    draft.look({ isBare, isZeroBased });
    this.show(draft);
    return true;
  }

  /** Changes the draft on show, or shows why not. Tells whether the change was taken. */
  change(run: (editor: Editor) => void, isMidStroke = false): boolean {
    if (this.isReadOnly.peek()) return false;
    const objection = this.#run(run, isMidStroke);
    const wider = isMidStroke ? undefined : objection?.wider;
    const actions = wider
      ? [{ label: convertLabel(wider), run: () => this.copyAs(wider) && this.change(run) }]
      : [];
    this.notice.value = objection && { message: objection.cause, isError: true, actions };
    return !objection;
  }

  /** Ends or cancels a stroke. The reason why a part of it was refused stays on show. */
  finishStroke(isKept: boolean): void {
    this.#run((editor) => (isKept ? editor.endStroke() : editor.cancelStroke()));
  }

  edit(edit: Edit): boolean {
    return this.change((editor) => editor.apply(edit));
  }

  /** Makes an edit that drops much of the drawing, and offers to undo it. */
  editDrastically(edit: Edit, message: Phrase): void {
    if (!this.edit(edit)) return;
    const run = () => this.change((editor) => editor.undo());
    this.notice.value = { message, actions: [{ label: phrase(text, (t) => t.undo), run }] };
  }

  showCase(index: number): void {
    this.#run((editor) => editor.showCase(index));
  }

  /** Steps and Compare go on from where they were left, unless an algorithm is named. */
  showMode(mode: ModeName, algorithm?: number): void {
    const draft = this.draft.peek();
    batch(() => {
      if (algorithm !== undefined) {
        draft.look(mode === "steps" ? { steps: { algorithm } } : { compare: { right: algorithm } });
      }
      draft.look(mode === "play" ? { mode } : { mode, isChallenge: false });
      this.#forgetPicks();
    });
  }

  #run(run: (editor: Editor) => void, isMidStroke = false): Objection | undefined {
    const draft = this.draft.peek();
    const [revision, version] = [draft.editor.revision(), draft.editor.version()];
    return batch(() => {
      const objection = this.session.change(run, isMidStroke);
      if (draft.editor.revision() !== revision) draft.forgetSteps();
      if (draft.editor.version() !== version) draft.origin.value = "own";
      return objection;
    });
  }

  #forgetPicks(): void {
    this.board.anchor.value = undefined;
    this.board.pointAt(undefined);
  }

  #reportUnreadable({ cause, candidates }: Objection, source: string, options: OpenOptions): void {
    const actions: Action[] = candidates.map((kind) => ({
      label: phrase(KIND_NAMES, (names) => names[kind]),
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
  }
}

export const AppContext = createContext<App | undefined>(undefined);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error("No AppContext is above this component.");
  return app;
}
