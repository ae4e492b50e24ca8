import "./examples.css";
import { useState } from "preact/hooks";
import { useApp } from "../../app/app.ts";
import { KIND_NAMES, KINDS } from "../../engine/tables.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { useText } from "../../ui/text.ts";
import { Gallery } from "./Gallery.tsx";
import { Generator } from "./Generator.tsx";
import { text } from "./text.ts";

const SOURCES = ["gallery", "generator"] as const;

export function ExamplesDialog() {
  const app = useApp();
  const t = useText(text);
  const names = useText(KIND_NAMES);
  const [kind, setKind] = useState(app.session.facts.peek().kind);
  const [source, setSource] = useState<(typeof SOURCES)[number]>("gallery");
  const close = () => {
    app.dialog.value = undefined;
  };
  const Source = source === "gallery" ? Gallery : Generator;
  return (
    <Dialog title={t.title} onClose={close} wide>
      <div class="examples">
        <div class="examples-choices">
          <fieldset class="segments" aria-label={t.kind}>
            {KINDS.map((each) => (
              <Button key={each} pressed={each === kind} onClick={() => setKind(each)}>
                {names[each]}
              </Button>
            ))}
          </fieldset>
          <fieldset class="segments" aria-label={t.source}>
            {SOURCES.map((each) => (
              <Button key={each} pressed={each === source} onClick={() => setSource(each)}>
                {t[each]}
              </Button>
            ))}
          </fieldset>
        </div>
        <Source kind={kind} onOpened={close} />
      </div>
    </Dialog>
  );
}
