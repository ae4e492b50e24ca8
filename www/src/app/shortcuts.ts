import { isInDialog, isInField, latinKey } from "../ui/keys.ts";
import type { App } from "./app.ts";

/** Listens for the keys that work in every mode, and for those meant for the map. */
export function listenForShortcuts(app: App, signal: AbortSignal): void {
  /** The map, if the mouse has moved onto it since the focus last moved. */
  let pointedAt: Element | undefined;
  const point = ({ type, target, pointerType }: PointerEvent) => {
    const isOnMap = type === "pointermove" && target instanceof Element && target.id === "board";
    pointedAt = isOnMap && pointerType !== "touch" ? target : undefined;
  };
  const lookAway = () => {
    pointedAt = undefined;
  };
  const pressOnMap = (event: KeyboardEvent) => {
    const isTyping = isInField(event) && !(event.target instanceof HTMLSelectElement);
    if (pointedAt && !isTyping && !isInDialog(event)) passToMap(app, event, pointedAt);
  };
  const press = (event: KeyboardEvent) => {
    if (isInDialog(event)) return;
    if (runProgram(app, event) || (!isInField(event) && runShortcut(app, event)))
      event.preventDefault();
  };
  addEventListener("pointermove", point, { signal });
  addEventListener("pointerout", point, { signal });
  addEventListener("focusin", lookAway, { signal });
  addEventListener("keydown", pressOnMap, { signal, capture: true });
  addEventListener("keydown", press, { signal });
}

/** Pointing at the map is enough to use its keys, since a click to focus it would paint. */
function passToMap(app: App, event: KeyboardEvent, map: Element): void {
  const { target, key, code, shiftKey, ctrlKey, metaKey, altKey } = event;
  // In playback the arrows and the space bar are the player's.
  const isPlayers =
    (app.mode.peek() === "steps" || app.mode.peek() === "check") &&
    !/^[-+=0]$/.test(latinKey(event));
  if (target === map || isPlayers || !app.board.cursor.peek()) return;
  const keys = { key, code, shiftKey, ctrlKey, metaKey, altKey, cancelable: true };
  const isTaken = !map.dispatchEvent(new KeyboardEvent("keydown", keys));
  if (!isTaken) return;
  event.preventDefault();
  // Some browsers press a focused button as the space bar comes up, whatever became of its press.
  if (target instanceof HTMLElement) target.blur();
}

/** Ctrl+Enter works in a field too. A challenge is not left by it, since My code shows the answer. */
function runProgram(app: App, { key, ctrlKey, metaKey, repeat }: KeyboardEvent): boolean {
  const { isChallenge } = app.draft.peek().viewpoint.peek();
  if (key !== "Enter" || !(ctrlKey || metaKey) || repeat || isChallenge) return false;
  app.showMode("check");
  app.wantsToRun.value = true;
  return true;
}

/** Acts on a key that works in every mode, and tells whether it was one. */
export function runShortcut(app: App, event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.altKey) return false;
  const key = latinKey(event).toLowerCase();
  const isCommand = event.ctrlKey || event.metaKey;
  const { canUndo, canRedo } = app.session.facts.peek();
  if (key === "?" && !isCommand) {
    app.dialog.value = "shortcuts";
  } else if (key === "escape" && app.notice.peek()) {
    app.notice.value = undefined;
  } else if (!isCommand || app.mode.peek() === "play") {
    return false;
  } else if (key === "y" || (key === "z" && event.shiftKey)) {
    if (canRedo) app.change((editor) => editor.redo());
  } else if (key === "z") {
    if (canUndo) app.change((editor) => editor.undo());
  } else {
    return false;
  }
  return true;
}
