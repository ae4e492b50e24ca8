import { batch, computed, type Signal, signal } from "@preact/signals";
import {
  attempt,
  type Board,
  Editor,
  type Facts,
  type Objection,
  type Reading,
  type Voice,
} from "../engine/index.ts";
import { inTurns } from "./jobs.ts";

/** A solve that takes longer than this would cost a stroke its frame. */
const QUICK_SOLVE_MS = 10;
/** Cells and switches past which a map is not even tried at once. */
const QUICK_SOLVE_SIZE = 100_000;
/** How long the hand must rest before a slow map is solved in mid-stroke. */
const REST_MS = 200;
/** How long the solution before an edit stays on show while the next is being worked out. */
const STALE_MS = 250;

/** An editor, with signals that tell when it has changed. Make every change through `change`. */
export class Session {
  #editor: Editor;
  #solveMs = 0;
  #solveTimer: ReturnType<typeof setTimeout> | undefined;
  /** The solve that was begun last. */
  #solving: { editor: Editor; revision: number; cancel: () => void } | undefined;

  readonly facts: Signal<Facts>;
  /** Counts every change, the moves within a stroke too. */
  readonly changes = signal(0);
  /** Counts finished changes. What is slow or stored follows this. */
  readonly commits = signal(0);
  /** Counts solves. */
  readonly solves = signal(0);
  /** Changes with the case on show, but not with its title. A tape or a game lasts that long. */
  readonly revision = computed(() => {
    this.commits.value;
    return this.#editor.revision();
  });
  /** False while a slow map waits to be solved, or is being. */
  readonly isSolved = computed(() => {
    this.#track();
    return this.#editor.isSolved();
  });
  /** As `gridlatch solve` prints it; undefined until it is solved, or if that was given up. */
  readonly answer = computed(() => {
    this.#track();
    return this.#editor.isSolved() ? this.#editor.answer() : undefined;
  });

  constructor(reading: Reading) {
    this.#editor = new Editor(reading);
    this.facts = signal(this.#editor.facts());
    this.#solveSoon(false);
  }

  /** For reading only. */
  get editor(): Editor {
    return this.#editor;
  }

  /** Runs a change, and returns why it was refused if it was. */
  change(run: (editor: Editor) => void, isMidStroke = false): Objection | undefined {
    const { objection } = attempt(() => run(this.#editor));
    if (objection) return objection;
    batch(() => {
      const facts = this.#editor.facts();
      if (JSON.stringify(facts) !== JSON.stringify(this.facts.peek())) this.facts.value = facts;
      this.#solveSoon(isMidStroke);
      this.changes.value = this.changes.peek() + 1;
      if (!isMidStroke) this.commits.value = this.commits.peek() + 1;
    });
    return undefined;
  }

  /** Goes on with another editor. The caller frees the one before. */
  follow(editor: Editor): void {
    this.#editor = editor;
    this.change(() => {});
  }

  /** Starts over with another document and an empty history. */
  restart(reading: Reading): void {
    this.#editor.free();
    this.follow(new Editor(reading));
  }

  /** Hundreds of them are too slow to list again for every move of a stroke. */
  describeNotes(voice: Voice): string[] {
    this.commits.value;
    return this.#editor.describeNotes(voice);
  }

  /** For `BoardView`: the case on show, under its solution. */
  readonly showSolved = (board: Board): void => {
    this.#track();
    this.#editor.showOn(board, true);
  };

  /** Likewise, with nothing on it. */
  readonly showBare = (board: Board): void => {
    this.changes.value;
    this.#editor.showOn(board, false);
  };

  free(): void {
    this.#stopSolving();
    this.#editor.free();
  }

  #track(): void {
    this.changes.value;
    this.solves.value;
  }

  #solveSoon(isMidStroke: boolean): void {
    const { editor } = this;
    const revision = editor.revision();
    // A new title or note leaves the work under way as good as it was.
    if (this.#solving?.editor === editor && this.#solving.revision === revision) return;
    this.#stopSolving();
    if (editor.isSolved()) return;
    const { size, switches } = this.facts.peek();
    const isSmall = size.height * size.width + switches < QUICK_SOLVE_SIZE;
    if (isSmall && this.#solveMs < QUICK_SOLVE_MS) this.#solve();
    else this.#solveTimer = setTimeout(() => this.#solve(), isMidStroke ? REST_MS : 0);
  }

  #solve(): void {
    const [editor, start] = [this.#editor, performance.now()];
    const solver = editor.solver();
    const show = () => {
      clearTimeout(this.#solveTimer);
      editor.adopt(solver);
      this.#solveMs = performance.now() - start;
      this.solves.value = this.solves.peek() + 1;
    };
    // It counts as slow until it has proved quick.
    this.#solveMs = Infinity;
    this.#solveTimer = setTimeout(show, STALE_MS);
    this.#solving = { editor, revision: editor.revision(), cancel: inTurns(solver, show) };
  }

  #stopSolving(): void {
    clearTimeout(this.#solveTimer);
    this.#solving?.cancel();
    this.#solving = undefined;
  }
}
