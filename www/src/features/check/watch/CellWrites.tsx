import { useEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../../../ui/Button.tsx";
import { useSettings } from "../../../ui/settings.ts";
import { useText } from "../../../ui/text.ts";
import { grouped } from "../../../viewer/playback/text.ts";
import { text } from "./text.ts";
import type { Viewing } from "./viewing.ts";

const MOST_LISTED = 200;

/** Who wrote to the cell that was clicked, and when. Each write leads to its step. */
export function CellWrites({ viewing }: { viewing: Viewing }) {
  const t = useText(text);
  const voice = useSettings().voice.value;
  const [cell, { table }] = [viewing.cell.value, viewing.facts.value];
  const writes = useMemo(
    () => cell && viewing.watch.writes(cell, MOST_LISTED, voice),
    [viewing, cell, table, voice],
  );
  const section = useRef<HTMLElement>(null);
  useEffect(() => section.current?.scrollIntoView({ block: "nearest" }), [cell]);
  if (!writes || !table) return null;
  const [title, now] = [t.writesTo(table.name, writes.at), viewing.player.value.step.value];
  return (
    <section ref={section} class="watch-writes" aria-label={title}>
      <h3 aria-live="polite">{title}</h3>
      {writes.listed.length === 0 && <p class="muted">{t.noWrites}</p>}
      <ol>
        {writes.listed.map(({ step, line, value, slice }, index) => (
          <li key={index}>
            <Button quiet pressed={step === now} onClick={() => viewing.goTo(step)}>
              {t.write(grouped(step), line)}
              <code>
                {slice && `[${slice}] `}
                {value === undefined ? t.wiped : value || t.marked}
              </code>
            </Button>
          </li>
        ))}
        {writes.more > 0 && <li class="muted">{t.more(grouped(writes.more))}</li>}
      </ol>
    </section>
  );
}
