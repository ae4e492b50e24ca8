import type { Signal } from "@preact/signals";
import { Button } from "../../ui/Button.tsx";
import { Check } from "../../ui/Check.tsx";

interface SegmentsProps<T extends string> {
  label: string;
  among: T[];
  names: Record<T, string>;
  chosen: Signal<T>;
  /** What is pressed, where that need not be what was chosen. */
  shown?: T;
}

export function Segments<T extends string>(props: SegmentsProps<T>) {
  const { label, among, names, chosen, shown = chosen.value } = props;
  return (
    <fieldset class="segments" aria-label={label}>
      {among.map((choice) => (
        <Button
          key={choice}
          pressed={choice === shown}
          onClick={() => {
            chosen.value = choice;
          }}
        >
          {names[choice]}
        </Button>
      ))}
    </fieldset>
  );
}

export function Toggle({ label, of }: { label: string; of: Signal<boolean> }) {
  const set = (isOn: boolean) => {
    of.value = isOn;
  };
  return <Check label={label} isOn={of.value} set={set} />;
}
