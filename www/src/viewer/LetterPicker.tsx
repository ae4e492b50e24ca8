import { defineText, useText } from "../ui/text.ts";
import { type Ink, LETTERS } from "./inks.ts";

const text = defineText({ en: "Letter of keys and doors", ko: "열쇠와 문의 알파벳" });

interface Props {
  of: { letter: { value: string }; ink: { value: string | undefined }; chooseInk(ink: Ink): void };
}

/** Choosing a letter also takes up the key, unless the door is in hand. */
export function LetterPicker({ of: tools }: Props) {
  const label = useText(text);
  return (
    <select
      aria-label={label}
      title={label}
      value={tools.letter.value}
      onChange={({ currentTarget }) => {
        tools.letter.value = currentTarget.value;
        tools.chooseInk(tools.ink.value === "door" ? "door" : "key");
      }}
    >
      {LETTERS.map((letter) => (
        <option key={letter} value={letter}>
          {`${letter} ${letter.toUpperCase()}`}
        </option>
      ))}
    </select>
  );
}
