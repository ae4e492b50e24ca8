import { useMemo } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { useSettings } from "../../ui/settings.ts";
import { useText } from "../../ui/text.ts";
import type { Run } from "./player.ts";
import { text } from "./text.ts";

/** A button for each map that a run makes, which goes to where it is complete. */
export function Chapters({ run, current }: { run: Run; current: number | undefined }) {
  const t = useText(text);
  const language = useSettings().language.value;
  const { chapters } = useMemo(() => run.playback.script(), [run]);
  if (chapters.length === 0) return null;
  return (
    <fieldset class="segments chapters" aria-label={t.maps}>
      {chapters.map(({ title, step }, index) => (
        <Button key={title.en} pressed={index === current} onClick={() => run.player.seek(step)}>
          {title[language]}
        </Button>
      ))}
    </fieldset>
  );
}
