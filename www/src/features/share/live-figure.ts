import { PARTS, USUAL_PARTS } from "../../viewer/figure-options.ts";
import type { Choices } from "./choices.ts";
import { site } from "./site.ts";
import type { LiveFigure } from "./snippets.ts";

/** The live figure that has been chosen. It carries no option that it could not show. */
export function liveFigureOf(choices: Choices): LiveFigure {
  const { session, settings } = choices.app;
  const { title, size, held, switches } = session.facts.value;
  const [subject, look] = [choices.subject.value, choices.look.choices];
  const [isSteps, isComparison] = [subject === "steps", subject === "compare"];
  const isOn = {
    sentence: look.sentence.value || !(isSteps || isComparison),
    queue: isSteps && look.queue.value,
    keys: isSteps && look.keys.value && choices.timeline.value.hasKeys,
    code: isSteps && look.code.value,
    legend: look.figureLegend.value,
  };
  const parts = PARTS.filter((part) => isOn[part]);
  const range = (isSteps || isComparison) && choices.range.value;
  const options = {
    lang: settings.language.value,
    theme: look.figureTheme.value === "auto" ? undefined : look.figureTheme.value,
    parts: String(parts) === String(USUAL_PARTS) ? undefined : parts,
    ...(range && {
      from: range.from || undefined,
      to: range.to < choices.timeline.value.last ? range.to : undefined,
      loop: choices.loop.value,
      autoplay: choices.autoplay.value,
    }),
  };
  // A challenge has one once its answer is shown. A bare map is cut to fit, and does without.
  const hasPlayback = choices.algorithms.value.length > 0 && !choices.view.value.bare;
  return {
    site,
    code: choices.code.value,
    title,
    size,
    hasPlayback,
    isComparison,
    hasSlices: hasPlayback && !isComparison && choices.hasSlices.value,
    hasHint: held !== "" || (subject === "challenge" && switches > 0),
    options,
  };
}
