import { useMemo } from "preact/hooks";
import { Batch } from "../../engine/tools.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { useHandle } from "../../ui/hooks.ts";
import { useText } from "../../ui/text.ts";
import type { Checker } from "./checker.ts";
import { text as checkText } from "./text.ts";
import { text } from "./trips/text.ts";

/** For the languages that a browser cannot run: the user runs the inputs herself. */
export function BatchForm({ checker }: { checker: Checker }) {
  const t = useText(text);
  const { copyInput } = useText(checkText);
  const [kind, seed] = [checker.box.slot.value.kind, checker.seed.value];
  const batch = useHandle(() => new Batch(kind, seed), [kind, seed]);
  const inputs = useMemo(() => batch.inputs(), [batch]);
  const isSingle = inputs.length === 1;
  const output = checker.batchOutput;
  return (
    <>
      <p class="muted">{t.cannotRun}</p>
      <ol class="batch-steps stack">
        <li class="stack">
          <p>{isSingle ? t.copyStep(batch.cases()) : t.copyEachStep(inputs.length)}</p>
          <div class={isSingle ? "batch-inputs" : "batch-inputs many"}>
            {inputs.map((input, index) => (
              <div key={input} class="batch-input">
                <textarea readOnly rows={3} aria-label={t.inputNumber(index + 1)} value={input} />
                <CopyButton
                  content={input}
                  label={isSingle ? copyInput : t.inputNumber(index + 1)}
                />
              </div>
            ))}
          </div>
        </li>
        <li class="stack">
          <label for="batch-output">{isSingle ? t.pasteStep : t.pasteEachStep}</label>
          <textarea
            id="batch-output"
            rows={3}
            spellcheck={false}
            value={output.value}
            onInput={({ currentTarget }) => {
              output.value = currentTarget.value;
            }}
          />
        </li>
      </ol>
      <Button
        primary
        disabled={output.value.trim() === ""}
        onClick={() => {
          checker.box.takeForRun();
          checker.present(batch.mark(output.value));
        }}
      >
        {t.mark}
      </Button>
    </>
  );
}
