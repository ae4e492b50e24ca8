import { effect } from "@preact/signals";
import type { App } from "../../app/app.ts";
import type { Origin, Viewpoint } from "../../app/draft.ts";
import { throttled } from "../../ui/throttle.ts";

/** Safari throws after 100 changes of the history in 30 seconds. */
const INTERVAL_MS = 500;
/** Cells and switches past which a link is too long to be of use, and slow to make. */
const LARGEST_LINKED_SIZE = 40_000;
const LAST_VISIT = "gridlatch.visit";

/** What an entry of the tab's history keeps beside its address. A link just opened has none of it. */
export interface Visit {
  /** The id of the draft, if it is the user's own. */
  draft?: string;
  origin?: Origin;
  viewpoint?: Viewpoint;
  shown?: number;
}

export function presentVisit(): Visit {
  return history.state ?? {};
}

/**
 * Gives each draft shown an entry in the tab's history, whose address is a link to the case on
 * show. `restore` shows what an entry stands for: the first, and any that Back or Forward lead to.
 */
export function keepAddress(
  app: App,
  restore: () => Promise<void>,
  stop: AbortSignal,
): Promise<void> {
  /** While a restore is under way, the entry is not that of the draft on show. */
  let restores = 0;
  let followed = app.draft.peek();
  const update = throttled(() => write(app, "replaceState"));
  const enter = async () => {
    update.cancel();
    restores++;
    await restore();
    restores--;
  };
  recoverVisit();
  const entering = enter();

  const stopWatching = effect(() => {
    const draft = app.draft.value;
    const isElsewhere = draft !== followed;
    const isUrgent = gistOf(visitOf(app)) !== gistOf(presentVisit());
    followed = draft;
    if (isElsewhere) write(app, restores > 0 ? "replaceState" : "pushState");
    else if (restores > 0) return;
    else if (isUrgent) write(app, "replaceState");
    else update.request(INTERVAL_MS);
  });
  app.beforeLeavingDraft.add(() => {
    update.cancel();
    if (restores === 0) write(app, "replaceState");
  });
  addEventListener("beforeunload", update.cancel, { signal: stop });
  addEventListener("popstate", enter, { signal: stop });
  stop.addEventListener("abort", () => {
    stopWatching();
    update.cancel();
  });
  return entering;
}

function visitOf({ draft, session }: App): Visit {
  const { id, origin, viewpoint } = draft.value;
  session.commits.value;
  return {
    draft: origin.value === "own" ? id.value : undefined,
    origin: origin.value,
    viewpoint: viewpoint.value,
    shown: session.facts.peek().shown,
  };
}

/** What a reload must find at once. Steps and strokes come too fast for that, and can wait. */
function gistOf(visit: Visit): string {
  return JSON.stringify(visit, (name, value) => (name === "step" ? undefined : value));
}

function write(app: App, how: "pushState" | "replaceState"): void {
  const address = location.pathname + location.search + fragmentOf(app);
  try {
    history[how](visitOf(app), "", address);
    sessionStorage.setItem(LAST_VISIT, JSON.stringify(history.state));
  } catch {
    // A sandbox or a rate limit refused. The address is only a convenience.
  }
}

/** A reload loses the entry's state if the address changes just as it sets out, so the tab has a copy. */
function recoverVisit(): void {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (history.state || arrival?.type !== "reload") return;
  try {
    history.replaceState(JSON.parse(sessionStorage.getItem(LAST_VISIT) ?? "null"), "");
  } catch {
    // Without storage the address opens as a link, and the draft is in the list.
  }
}

function fragmentOf({ draft, session, view, isReadOnly }: App): string {
  // Somebody's link stays as it was sent, however large it is.
  if (isReadOnly.peek()) return draft.peek().original ?? "";
  const { size, switches } = session.facts.peek();
  const isLinkable = size.height * size.width + switches <= LARGEST_LINKED_SIZE;
  return isLinkable ? `#${session.editor.link(view.peek())}` : "";
}
