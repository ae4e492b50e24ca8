import { LIMITS } from "../../engine/tables.ts";
import { Fold } from "../../ui/Fold.tsx";
import { useText } from "../../ui/text.ts";
import type { Choices } from "./choices.ts";
import { Segments, Toggle } from "./controls.tsx";
import { text } from "./text.ts";

/** How a picture looks. What few need is folded away. */
export function StyleFields({ choices }: { choices: Choices }) {
  const t = useText(text);
  const { switches, notes } = choices.app.session.facts.value;
  const [look, subject] = [choices.look.choices, choices.subject.value];
  const hasSentence = subject !== "ask" && !choices.view.value.bare;
  const sentence =
    subject === "challenge"
      ? t.question
      : subject === "solution" || subject === "found"
        ? t.answer
        : t.narration;
  const { form } = choices.still.value;
  const hasParts = subject === "steps" || (subject === "panels" && form !== "chapters");
  return (
    <>
      <label class="share-field">
        <span class="muted">{t.caption}</span>
        <input
          maxLength={LIMITS.title}
          value={look.caption.value}
          onInput={({ currentTarget }) => {
            look.caption.value = currentTarget.value;
          }}
        />
      </label>
      <div class="row">
        {hasSentence && <Toggle label={sentence} of={look.sentence} />}
        <Toggle label={t.legend} of={look.legend} />
        <Toggle label={t.coordinates} of={look.coordinates} />
        {switches > 0 && switches <= LIMITS.mostWires && <Toggle label={t.wires} of={look.wires} />}
      </div>
      <Segments
        label={t.theme}
        among={["light", "dark"]}
        names={t.themes}
        chosen={look.pictureTheme}
      />
      <Fold
        title={t.more}
        detail={subject === "steps" ? t.moreParts : hasParts ? t.moreForStrips : t.column}
      >
        {(hasParts || notes > 0) && (
          <div class="row">
            {hasParts && <PartFields choices={choices} />}
            {notes > 0 && <Toggle label={t.notes} of={look.notes} />}
          </div>
        )}
        <Segments
          label={t.column}
          among={["wide", "narrow"]}
          names={t.columns}
          chosen={look.column}
        />
      </Fold>
    </>
  );
}

/** What can stand beside the map of a step. */
export function PartFields({ choices }: { choices: Choices }) {
  const t = useText(text);
  const look = choices.look.choices;
  return (
    <>
      <Toggle label={t.queue} of={look.queue} />
      {choices.timeline.value.hasKeys && <Toggle label={t.keys} of={look.keys} />}
      {choices.subject.value === "steps" && !choices.isOwnRun.value && (
        <Toggle label={t.code} of={look.code} />
      )}
    </>
  );
}
