import type { AlgorithmEntry } from "#playback";
import { useSettings } from "../../ui/settings.ts";
import { useText } from "../../ui/text.ts";
import { text } from "./text.ts";

interface Props {
  label: string;
  algorithms: AlgorithmEntry[];
  /** By its code. */
  chosen: number | undefined;
  choose: (code: number) => void;
}

export function AlgorithmPicker({ label, algorithms, chosen, choose }: Props) {
  const t = useText(text);
  const language = useSettings().language.value;
  const isWrong = algorithms.some(({ code, wrong }) => code === chosen && wrong);
  const option = ({ code, title, wrong }: AlgorithmEntry) => (
    <option key={code} value={code}>
      {wrong ? `${t.wrong}: ${title[language]}` : title[language]}
    </option>
  );
  const group = (name: string, areWrong: boolean) => {
    const members = algorithms.filter(({ code, wrong }) => code && wrong === areWrong);
    return members.length > 0 && <optgroup label={name}>{members.map(option)}</optgroup>;
  };
  return (
    <select
      class={isWrong ? "algorithm-picker wrong" : "algorithm-picker"}
      aria-label={label}
      value={chosen}
      onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
    >
      {/* The user's own run has no code, and is not known to be either. */}
      {algorithms.filter(({ code }) => !code).map(option)}
      {group(t.right, false)}
      {group(t.mistakes, true)}
    </select>
  );
}
