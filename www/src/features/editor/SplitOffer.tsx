import { useComputed } from "@preact/signals";
import { useApp } from "../../app/app.ts";
import { Button } from "../../ui/Button.tsx";
import { defineText, useText } from "../../ui/text.ts";

const text = defineText({
  en: {
    about: "For part two of Advent of Code, wall off four areas with a walker in each.",
    split: "Split into four",
  },
  ko: {
    about: "Advent of Code 2부처럼 벽을 세워 네 구역에 한 명씩 둘 수 있습니다.",
    split: "넷으로 나누기",
  },
});

/** Offers to make four starts of one, where the map allows it. */
export function SplitOffer() {
  const app = useApp();
  const t = useText(text);
  const canSplit = useComputed(() => {
    app.session.commits.value;
    return app.session.editor.canSplit();
  });
  if (!canSplit.value) return null;
  const split = () => {
    if (app.isReadOnly.peek()) app.copyAs(app.kind.peek());
    app.edit({ case: "split" });
  };
  return (
    <div class="callout row split-offer">
      <p>{t.about}</p>
      <Button onClick={split}>{t.split}</Button>
    </div>
  );
}
