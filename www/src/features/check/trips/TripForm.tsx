import "./trips.css";
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../../ui/Button.tsx";
import { CopyButton } from "../../../ui/CopyButton.tsx";
import { download } from "../../../ui/download.ts";
import { Fold } from "../../../ui/Fold.tsx";
import { phrase, useText } from "../../../ui/text.ts";
import type { Checker } from "../checker.ts";
import { text as checkText } from "../text.ts";
import { CommandBlock } from "./CommandBlock.tsx";
import { OWN_SYSTEM } from "./launch.ts";
import { openOutputFile, takePastedOutput, useBroughtOutput } from "./output-files.ts";
import { text } from "./text.ts";

const SYSTEMS = [OWN_SYSTEM, OWN_SYSTEM === "unix" ? "windows" : "unix"] as const;

/** A file such as `input.txt` or `lightson.in`, in quotes. */
const NAMED_FILE = /["'`](?:[\w./]*\/)?([\w-]+\.(?:in|out|txt))["'`]/;
const LINE_COMMENT = /(?:\/\/|#).*/g;

interface Props {
  checker: Checker;
}

/** For a program that the page cannot run: download, run, and bring the output back. */
export function TripForm({ checker }: Props) {
  const t = useText(text);
  const { number, start, outcome } = checker.traveller.trips.value;
  const form = useRef<HTMLElement>(null);
  const shownNumber = useRef(number);
  useBroughtOutput(checker);
  useEffect(() => {
    // The button that began this trip is gone, and on a phone the form is far above it.
    if (number > shownNumber.current && !outcome) form.current?.querySelector("button")?.focus();
    shownNumber.current = number;
  }, [number]);
  const steps = (
    <ol class="trip-steps stack">
      <DownloadStep checker={checker} />
      <RunStep checker={checker} />
      <OutputStep checker={checker} />
    </ol>
  );
  const laterIntro = start ? t.shrinking(number) : t.surveying(number);
  return (
    <section ref={form} class="stack trip" aria-label={t.form}>
      {outcome ? (
        <Fold title={t.again}>{steps}</Fold>
      ) : (
        <>
          <p class="muted">{number === 1 ? t.intro : laterIntro}</p>
          {steps}
        </>
      )}
    </section>
  );
}

function factsOf({ traveller, launch }: Checker) {
  return traveller.handle.value.facts(launch.commands.value.run);
}

function DownloadStep({ checker }: Props) {
  const t = useText(text);
  const { copyInput } = useText(checkText);
  const { app, traveller, launch } = checker;
  const { isArchive, inputs, cases, download: name } = factsOf(checker);
  const save = async () => {
    const handle = traveller.handle.peek();
    const [stem = "", ending = ""] = name.split(".");
    traveller.setOut();
    if (!isArchive) return download(handle.input(), stem, ending);
    const { files } = handle.archive();
    try {
      download((await import("./zip.ts")).zip(files), stem, ending);
    } catch {
      app.notice.value = { message: phrase(text, (it) => it.noArchive), isError: true };
    }
  };
  const { source } = launch.commands.value;
  return (
    <li class="stack">
      <p>{isArchive ? t.downloadMany(inputs, source) : t.downloadOne(cases, source)}</p>
      <div class="check-actions">
        <Button primary icon="save" onClick={save}>
          {t.download}
        </Button>
        {!isArchive && (
          <CopyButton
            content={() => traveller.handle.peek().input()}
            version={name}
            label={copyInput}
          />
        )}
      </div>
    </li>
  );
}

function RunStep({ checker }: Props) {
  const t = useText(text);
  const { box, traveller, launch } = checker;
  const [system, { build, run }] = [launch.system.value, launch.commands.value];
  const lines = traveller.handle.value.commands(system, run);
  const [unpacking, running] = [lines.slice(0, -1), lines.at(-1)];
  // After a failed build an older program would run. Windows PowerShell has no `&&` to prevent it.
  const building = build && system === "unix" ? `${build} &&` : build;
  const namedFile = NAMED_FILE.exec(box.code.value.replace(LINE_COMMENT, ""))?.[1];
  return (
    <li class="stack">
      <p>{t.run}</p>
      <ToolchainChoice checker={checker} />
      <CommandBlock label={t.commands} lines={[...unpacking, building, running]}>
        <fieldset class="segments" aria-label={t.system}>
          {SYSTEMS.map((it) => (
            <Button key={it} pressed={it === system} onClick={() => launch.chooseSystem(it)}>
              {t.systems[it]}
            </Button>
          ))}
        </fieldset>
      </CommandBlock>
      {system === "windows" && <p class="muted">{t.onWindows}</p>}
      {namedFile && <p class="callout">{t.namedFile(namedFile)}</p>}
      <Fold title={t.ownCommand} detail={launch.ownCommand.value.trim() && t.inUse}>
        <label class="labelled">
          {t.ownCommandLabel}
          <input
            type="text"
            autocapitalize="off"
            autocomplete="off"
            spellcheck={false}
            placeholder={launch.usual.value.run}
            value={launch.ownCommand.value}
            onInput={({ currentTarget }) => launch.typeCommand(currentTarget.value)}
          />
        </label>
      </Fold>
    </li>
  );
}

/** Asked only where there are several, and the code does not tell. */
function ToolchainChoice({ checker: { launch } }: Props) {
  const t = useText(text);
  const toolchains = launch.toolchains.value;
  if (toolchains.length === 1 || launch.detected.value) return null;
  return (
    <select
      aria-label={t.toolchain}
      value={launch.toolchain.value.name}
      onChange={({ currentTarget }) => {
        launch.chosenToolchain.value = currentTarget.value;
      }}
    >
      {toolchains.map(({ name }) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}

function OutputStep({ checker }: Props) {
  const t = useText(text);
  const picker = useRef<HTMLInputElement>(null);
  /** Some keyboards type what they paste, so the field has a button too. */
  const typed = useSignal("");
  const take = (output: string) => {
    typed.value = "";
    takePastedOutput(checker, output);
  };
  const paste = (event: ClipboardEvent) => {
    const [file, pasted] = [
      event.clipboardData?.files[0],
      event.clipboardData?.getData("text/plain"),
    ];
    event.preventDefault();
    if (file) openOutputFile(checker, file);
    else take(pasted ?? "");
  };
  const open = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) openOutputFile(checker, file);
    // Or choosing the same file again, after another run, would be no change.
    input.value = "";
  };
  return (
    <li class="stack">
      <p>{t.bringBack(factsOf(checker).output)}</p>
      <div class="trip-output">
        <textarea
          rows={2}
          aria-label={t.output}
          placeholder={t.dropHere}
          spellcheck={false}
          value={typed.value}
          onPaste={paste}
          onInput={({ currentTarget }) => {
            typed.value = currentTarget.value;
          }}
        />
        {typed.value ? (
          <Button primary onClick={() => take(typed.value)}>
            {t.mark}
          </Button>
        ) : (
          <Button icon="folder" onClick={() => picker.current?.click()}>
            {t.choose}
          </Button>
        )}
        <input ref={picker} type="file" hidden onChange={(event) => open(event.currentTarget)} />
      </div>
    </li>
  );
}
