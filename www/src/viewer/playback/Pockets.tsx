import type { Workings } from "#playback";
import { HeldKeys, Letters } from "./Letters.tsx";

/** The keys in hand and the doors that wait, of a run that keeps them. */
export function Pockets({ workings: { keys, waiting } }: { workings: Workings }) {
  if (keys === undefined) return null;
  return (
    <div class="pockets">
      <HeldKeys keys={keys} />
      {waiting && <Letters of="waiting" letters={waiting} />}
    </div>
  );
}
