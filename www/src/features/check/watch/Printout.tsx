import { Button } from "../../../ui/Button.tsx";
import { Check } from "../../../ui/Check.tsx";
import { useSettings } from "../../../ui/settings.ts";
import { useText } from "../../../ui/text.ts";
import { Excerpt } from "../Excerpt.tsx";
import type { InPage } from "../runtimes/runtime.ts";
import { text } from "./text.ts";
import type { Outcome, Watcher } from "./watcher.ts";

interface Props {
  watcher: Watcher;
  outcome: Outcome;
  inPage: InPage | undefined;
}

/** All that a run printed: its answers beside the expected ones, and the rest apart from those. */
export function Printout({ watcher, outcome: { report }, inPage }: Props) {
  const t = useText(text);
  const { expected, answers, debug, errors } = report;
  return (
    <>
      {report.hasStarted && (
        <div class="watch-answers">
          <Excerpt
            label={t.expected}
            content={expected}
            mostRows={3}
            line={report.shown}
            tone="good"
          />
          <Excerpt
            label={t.printed}
            content={answers || t.nothing}
            mostRows={3}
            line={report.shown}
            tone={report.isRight === false ? "bad" : undefined}
          />
        </div>
      )}
      {debug && (
        <div class="watch-debug">
          <Excerpt label={t.debug} content={debug} mostRows={6} />
          <p class="muted">{t.debugHint}</p>
        </div>
      )}
      {errors && (
        <Excerpt
          label={t.errors}
          content={errors}
          mostRows={8}
          line={inPage?.errorLineToShow(errors)}
          tone="errors"
        />
      )}
      {watcher.changed.value !== "map" && <GridChoice watcher={watcher} />}
    </>
  );
}

function GridChoice({ watcher: { outcome, grid } }: { watcher: Watcher }) {
  const t = useText(text);
  const voice = useSettings().voice.value;
  const [count, shown] = [outcome.value?.grids.count() ?? 0, grid.value];
  if (count === 0) return null;
  const show = (index: number | undefined) => {
    grid.value = index;
  };
  return (
    <div class="watch-grids">
      <Check
        label={t.grids(count)}
        isOn={shown !== undefined}
        set={(isOn) => show(isOn ? outcome.value?.grids.foremost() : undefined)}
      />
      {shown !== undefined && count > 1 && (
        <>
          <Button
            icon="previous"
            label={t.previousGrid}
            disabled={shown === 0}
            onClick={() => show(shown - 1)}
          />
          <span aria-live="polite">{t.gridOf(shown + 1, count)}</span>
          <Button
            icon="next"
            label={t.nextGrid}
            disabled={shown === count - 1}
            onClick={() => show(shown + 1)}
          />
        </>
      )}
      {shown !== undefined && shown !== outcome.value?.finding?.grid && (
        <p class="muted">{outcome.value?.grids.comparison(shown, voice)}</p>
      )}
    </div>
  );
}
