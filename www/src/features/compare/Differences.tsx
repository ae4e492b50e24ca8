import { useSettings } from "../../ui/settings.ts";
import { useText } from "../../ui/text.ts";
import type { Run } from "../../viewer/playback/player.ts";
import { text } from "./text.ts";

const MOST_LISTED = 100;

/** The cells on which two compared runs end up differing, and what each made of them. */
export function Differences({ left, right }: { left: Run; right: Run }) {
  const t = useText(text);
  const voice = useSettings().voice.value;
  const ours = left.playback.fates(MOST_LISTED + 1, voice);
  const theirs = right.playback.fates(MOST_LISTED, voice);
  if (ours.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls needs the focus
    <section class="fates" aria-label={t.howTheyDiffer} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th>{t.cell}</th>
            {[left, right].map((run, side) => (
              <th key={side}>{run.facts.title[voice.language]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {theirs.map(({ at, fate }, index) => (
            <tr key={at}>
              <th scope="row">{at}</th>
              <td>{ours[index]?.fate}</td>
              <td>{fate}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {ours.length > MOST_LISTED && <p class="muted">{t.onlyFirst(MOST_LISTED)}</p>}
    </section>
  );
}
