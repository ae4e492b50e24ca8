import type { AlgorithmEntry } from "#playback";
import { useSettings } from "../../ui/settings.ts";
import { useText } from "../../ui/text.ts";
import { text } from "./text.ts";

interface Props {
  label: string;
  algorithms: AlgorithmEntry[];
  /** By its code. */
  chosen: number;
  choose: (code: number) => void;
}

export function AlgorithmPicker({ label, algorithms, chosen, choose }: Props) {
  const t = useText(text);
  const language = useSettings().language.value;
  const isWrong = algorithms.some(({ code, wrong }) => code === chosen && wrong);
  const group = (name: string, areWrong: boolean) => {
    const members = algorithms.filter(({ wrong }) => wrong === areWrong);
    return (
      members.length > 0 && (
        <optgroup label={name}>
          {members.map(({ code, title }) => (
            <option key={code} value={code}>
              {areWrong ? `${t.wrong}: ${title[language]}` : title[language]}
            </option>
          ))}
        </optgroup>
      )
    );
  };
  return (
    <select
      class={isWrong ? "algorithm-picker wrong" : "algorithm-picker"}
      aria-label={label}
      value={chosen}
      onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
    >
      {group(t.right, false)}
      {group(t.mistakes, true)}
    </select>
  );
}
