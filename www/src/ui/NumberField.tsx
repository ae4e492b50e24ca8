import { type Signal, useSignal } from "@preact/signals";

interface Props {
  label: string;
  value: Signal<number>;
  least: number;
  most: number;
}

/** A whole number. It follows the typing while that is in range, and is put in range on leaving. */
export function NumberField({ label, value, least, most }: Props) {
  const typed = useSignal<string>();
  const take = (text: string, isFinal: boolean) => {
    const number = text === "" ? Number.NaN : Math.round(Number(text));
    const inRange = Math.min(most, Math.max(least, number));
    if (inRange === number || (isFinal && !Number.isNaN(number))) value.value = inRange;
    typed.value = isFinal ? undefined : text;
  };
  return (
    <label class="labelled">
      {label}
      <input
        type="number"
        inputMode="numeric"
        min={least}
        max={most}
        value={typed.value ?? value.value}
        onInput={({ currentTarget }) => take(currentTarget.value, false)}
        onBlur={({ currentTarget }) => take(currentTarget.value, true)}
      />
    </label>
  );
}
