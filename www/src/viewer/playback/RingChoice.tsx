import { Check } from "../../ui/Check.tsx";
import { defineText, useText } from "../../ui/text.ts";
import type { Player } from "./player.ts";

const text = defineText({
  en: { walksRing: "Show each step around the outside" },
  ko: { walksRing: "바깥을 도는 단계도 하나씩 보기" },
});

export function RingChoice({ player }: { player: Player }) {
  const t = useText(text);
  if (!player.runs.some((run) => run.facts.walksOutside)) return null;
  const set = (isOn: boolean) => {
    player.walksRing.value = isOn;
  };
  return (
    <div class="muted">
      <Check label={t.walksRing} isOn={player.walksRing.value} set={set} />
    </div>
  );
}
