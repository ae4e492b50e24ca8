import { useApp } from "../../../app/app.ts";
import { Button } from "../../../ui/Button.tsx";
import { phrase, useText } from "../../../ui/text.ts";
import { text } from "./text.ts";

export function CaseControls() {
  const app = useApp();
  const t = useText(text);
  const { cases } = app.session.facts.value;
  const deleted = phrase(text, (it) => it.caseDeleted);
  return (
    <div class="row">
      <Button icon="plus" onClick={() => app.edit("addCase")}>
        {t.addCase}
      </Button>
      <Button icon="copy" onClick={() => app.edit("copyCase")}>
        {t.copyCase}
      </Button>
      <Button
        icon="trash"
        disabled={cases === 1}
        onClick={() => app.editDrastically("deleteCase", deleted)}
      >
        {t.deleteCase}
      </Button>
    </div>
  );
}
