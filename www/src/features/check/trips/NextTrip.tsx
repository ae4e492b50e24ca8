import { Button } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/text.ts";
import type { Checker } from "../checker.ts";
import { text } from "./text.ts";

/** What there is to do once a trip is over. */
export function NextTrip({ checker }: { checker: Checker }) {
  const t = useText(text);
  const { number, outcome } = checker.traveller.trips.value;
  if (!outcome && number === 1) return null;
  const hasFailed = typeof outcome === "object" && "failed" in outcome;
  const hasPassed = typeof outcome === "object" && "passed" in outcome;
  const next = hasFailed
    ? t.shrink
    : hasPassed
      ? t.tryMore
      : outcome === "noSmaller" && t.tryOthers;
  return (
    <div class="check-actions">
      {next && (
        <Button primary={hasFailed} onClick={() => checker.nextTrip()}>
          {next}
        </Button>
      )}
      <Button onClick={() => checker.startOver()}>{t.startOver}</Button>
    </div>
  );
}
