import { useApp } from "../../app/app.ts";
import { saveDraftFile } from "../../app/files.ts";
import { Button } from "../../ui/Button.tsx";
import { defineText, useText } from "../../ui/text.ts";
import { useDrafts } from "./drafts.ts";

const text = defineText({
  en: {
    warning: "Your work is not being saved: this browser's storage is blocked, full or damaged.",
    save: "Save a file",
  },
  ko: {
    warning:
      "자동 저장이 되지 않고 있습니다. 브라우저 저장소가 막혔거나, 가득 찼거나, 손상되었습니다.",
    save: "파일로 저장",
  },
});

export function SavingWarning() {
  const app = useApp();
  const t = useText(text);
  if (useDrafts().saver.isSaving.value) return null;
  return (
    <div class="callout row" role="status">
      <p>{t.warning}</p>
      <Button icon="save" onClick={() => saveDraftFile(app)}>
        {t.save}
      </Button>
    </div>
  );
}
