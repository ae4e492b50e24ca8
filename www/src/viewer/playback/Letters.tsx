import { useText } from "../../ui/text.ts";
import { Swatch } from "../Swatch.tsx";
import { text } from "./text.ts";

interface Props {
  of: "keys" | "waiting";
  letters: { letter: string; count?: number }[];
  label?: string;
}

/** The keys held or the doors that wait, as the map draws them. */
export function Letters({ of, letters, label }: Props) {
  const t = useText(text);
  return (
    <div class={`letters ${of}`}>
      <span class="muted">{label ?? t[of]}</span>
      <ul aria-label={label ?? t[of]}>
        {letters.length === 0 && <li class="muted">{t.none}</li>}
        {letters.map(({ letter, count = 1 }) => (
          <li key={letter}>
            <Swatch sign={of === "keys" ? "keyFound" : "door"} letter={letter} side={26} />
            <span class="visually-hidden">{of === "keys" ? letter : letter.toUpperCase()}</span>
            {count > 1 && `×${count}`}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function HeldKeys({ keys, label }: { keys: string; label?: string }) {
  return <Letters of="keys" label={label} letters={[...keys].map((letter) => ({ letter }))} />;
}
