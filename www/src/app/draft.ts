import { type Signal, signal } from "@preact/signals";
import type { Editor, LinkView, Pos } from "../engine/index.ts";

export type ModeName = "draw" | "steps" | "compare" | "ask" | "play" | "check";

/**
 * - `own`: the user's work, which is saved.
 * - `fresh`: an example or a blank map. Its first edit makes it `own`.
 * - `link`: somebody's link. It is for looking, and only a copy of it can be edited.
 */
export type Origin = "own" | "fresh" | "link";

/** How a draft is being looked at. It is no part of the draft, and is never saved with it. */
export interface Viewpoint {
  mode: ModeName;
  /** Algorithms go by their codes. */
  steps?: { algorithm?: number; step?: number };
  compare?: { left?: number; right?: number; step?: number };
  /** The cell that Ask explains. */
  asked?: Pos;
  /** Draw shows only the map and its notes. */
  isBare?: boolean;
  /** It came as a link that numbers from 0, and the numbering has not been switched since. */
  isZeroBased?: boolean;
  /** It came as a challenge, and its answer has not been seen yet. */
  isChallenge?: boolean;
}

/** Cases of one problem with one identity and one history, open in this tab. */
export class Draft {
  /** Names this opening of the draft. */
  readonly key = newId();
  /** Names it in storage. It changes only when another tab has saved other edits under it. */
  readonly id = signal(this.key);
  readonly origin: Signal<Origin>;
  readonly viewpoint = signal<Viewpoint>({ mode: "draw" });
  /** The link that this came from, itself or as a copy. */
  original: string | undefined;

  constructor(
    readonly editor: Editor,
    origin: Origin,
  ) {
    this.origin = signal(origin);
  }

  look(change: Partial<Viewpoint>): void {
    this.viewpoint.value = { ...this.viewpoint.peek(), ...change };
  }

  /** Step 40 on one map means nothing on another. The algorithms still do. */
  forgetSteps(): void {
    const { steps, compare } = this.viewpoint.peek();
    if (steps?.step === undefined && compare?.step === undefined) return;
    this.look({ steps: { ...steps, step: undefined }, compare: { ...compare, step: undefined } });
  }
}

/** How a link asks to be looked at. It has a mode only if the link asks for one. */
export function viewpointOf(view: LinkView): Partial<Viewpoint> {
  const { algorithm, compared, step, asked } = view;
  const numbering = { isZeroBased: view.zeroBased };
  if (view.challenge) return { ...numbering, mode: "play", isChallenge: true };
  if (view.bare) return { ...numbering, mode: "draw", isBare: true };
  if (asked) return { ...numbering, mode: "ask", asked };
  if (algorithm === undefined) return numbering;
  if (compared === undefined) return { ...numbering, mode: "steps", steps: { algorithm, step } };
  return { ...numbering, mode: "compare", compare: { left: compared, right: algorithm, step } };
}

/** As much of a viewpoint as a link can carry. */
export function viewOf({ mode, steps, compare, asked, isBare }: Viewpoint): LinkView {
  switch (mode) {
    case "steps":
      return { algorithm: steps?.algorithm, step: steps?.step || undefined };
    case "compare":
      return { algorithm: compare?.right, compared: compare?.left, step: compare?.step };
    case "ask":
      return { asked };
    default:
      return { challenge: mode === "play", bare: mode === "draw" && isBare };
  }
}

export function newId(): string {
  // `crypto.randomUUID` is missing on plain http.
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}
