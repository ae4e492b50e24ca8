import { Button } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/text.ts";
import type { Checker } from "../checker.ts";
import { text as checkText } from "../text.ts";
import { text } from "./text.ts";

/** One button, so that the keyboard's focus stays on it from start to stop. */
export function RunButton({ checker }: { checker: Checker }) {
  const t = useText(text);
  const { stop } = useText(checkText);
  const { box, watcher } = checker;
  const doing = watcher.doing.value;
  const isRunning = doing !== undefined;
  return (
    <Button
      primary={!isRunning}
      shortcut="Ctrl+Enter"
      disabled={!isRunning && (box.isEmpty.value || checker.isSearching.value)}
      onClick={() => (isRunning ? watcher.stop() : checker.runOnMap())}
    >
      {isRunning ? `${t[doing]} · ${stop}` : t.run}
    </Button>
  );
}
