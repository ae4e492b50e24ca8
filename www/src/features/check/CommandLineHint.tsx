import { useText } from "../../ui/text.ts";
import type { Slot } from "./programs/slot.ts";
import { runtimeOf } from "./runtimes/index.ts";
import { text } from "./trips/text.ts";

export function CommandLineHint({ slot: { kind, language } }: { slot: Slot }) {
  const t = useText(text);
  const { run } = runtimeOf(language).toolchains[0].commands("unix", "");
  return (
    <p class="muted">
      {t.commandLine} <code>{`gridlatch check --kind ${kind} -- ${run}`}</code>
    </p>
  );
}
