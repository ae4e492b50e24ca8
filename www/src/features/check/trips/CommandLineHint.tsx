import { INSTALL, NEEDS_COPY } from "../../../app/installing.ts";
import { useText } from "../../../ui/text.ts";
import type { Checker } from "../checker.ts";
import { CommandBlock } from "./CommandBlock.tsx";
import { text } from "./text.ts";

/** How to get `gridlatch check`, and how to run it on the program in the box. */
export function CommandLineHint({ checker: { box, launch } }: { checker: Checker }) {
  const t = useText(text);
  const { source, build, run } = launch.commands.value;
  const check = `gridlatch check --kind ${box.slot.value.kind}`;
  const takesSource = source && launch.toolchain.value.isKnownToCheck;
  return (
    <section class="stack command-line">
      <h3>{t.betterWay}</h3>
      <p class="muted">{t.commandLine}</p>
      <CommandBlock label={t.installCommand} lines={[INSTALL]}>
        <p>{NEEDS_COPY ? t.installFromCopy : t.install}</p>
      </CommandBlock>
      <CommandBlock
        label={t.checkCommand}
        lines={takesSource ? [`${check} ${source}`] : [build, `${check} -- ${run}`]}
      >
        <p>{t.thenCheck}</p>
      </CommandBlock>
    </section>
  );
}
