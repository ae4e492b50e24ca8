import { useText } from "../../../ui/text.ts";
import { text } from "./text.ts";
import type { Viewing } from "./viewing.ts";

/** The plain variables after the step, with those that it changed picked out. */
export function Variables({ viewing }: { viewing: Viewing }) {
  const t = useText(text);
  const variables = viewing.watch.variables(viewing.player.value.step.value);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls needs the focus
    <ul class="watch-variables" aria-label={t.variables} tabIndex={0}>
      {variables.map(({ name, value, isNew }) => (
        <li key={name} class={isNew ? "new" : undefined}>
          <span>{name}</span> = {value}
        </li>
      ))}
    </ul>
  );
}
