import { defineText, useText } from "../../ui/text.ts";
import type { Player } from "./player.ts";

const text = defineText({
  en: { walksRing: "Show each step around the outside" },
  ko: { walksRing: "바깥을 도는 단계도 하나씩 보기" },
});

export function RingChoice({ player }: { player: Player }) {
  const t = useText(text);
  if (!player.runs.some((run) => run.facts.walksOutside)) return null;
  return (
    <label class="ring-choice muted">
      <input
        type="checkbox"
        checked={player.walksRing.value}
        onChange={({ currentTarget }) => {
          player.walksRing.value = currentTarget.checked;
        }}
      />
      {t.walksRing}
    </label>
  );
}
