import { effect } from "@preact/signals";
import type { App } from "../../app/app.ts";
import { type Throttled, throttled } from "../../ui/throttle.ts";

/** Safari throws after 100 changes of the history in 30 seconds. */
const INTERVAL_MS = 500;
/** Cells and switches past which a link is too long to be of use, and slow to make. */
const LARGEST_LINKED_SIZE = 40_000;

/** The draft that this entry of the tab's history showed. A link that was just opened has none. */
export function draftOfAddress(): string | undefined {
  const id: unknown = history.state?.draft;
  return typeof id === "string" ? id : undefined;
}

/** Keeps the address a link to the case on show, without adding to the history. */
export function followWithAddress(app: App): Throttled & { stop(): void } {
  const { session } = app;
  const update = throttled(() => {
    const { size, switches } = session.facts.peek();
    const isLinkable = size.height * size.width + switches <= LARGEST_LINKED_SIZE;
    const fragment = isLinkable ? `#${session.editor.link(app.view.peek())}` : "";
    const draft = app.origin.peek() === "own" ? app.draftId.peek() : undefined;
    try {
      history.replaceState({ draft }, "", location.pathname + location.search + fragment);
    } catch {
      // A sandbox or a rate limit refused. The address is only a convenience.
    }
  });
  let isFirst = true;
  const stop = effect(() => {
    session.commits.value;
    app.view.value;
    app.draftId.value;
    if (!isFirst) update.request(INTERVAL_MS);
    isFirst = false;
  });
  return { ...update, stop };
}
