import "./drafts.css";
import { useRef } from "preact/hooks";
import { useApp } from "../../app/app.ts";
import { openFile, saveDraftFile, saveJudgeText } from "../../app/files.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { defineText, useText } from "../../ui/text.ts";
import { DraftList } from "./DraftList.tsx";

const text = defineText({
  en: {
    title: "Drafts and files",
    open: "Open a file",
    saveText: "Save judge text",
    saveDraft: "Save draft file",
    files: "A draft file also keeps titles and notes. You can drop a file on the page, too.",
    saved: "Saved in this browser",
  },
  ko: {
    title: "보관함과 파일",
    open: "파일 열기",
    saveText: "입력 텍스트로 저장",
    saveDraft: "작업 파일로 저장",
    files: "작업 파일에는 제목과 메모도 함께 담깁니다. 파일을 화면에 끌어다 놓아도 열립니다.",
    saved: "이 브라우저에 저장된 퍼즐",
  },
});

export function DraftsDialog() {
  const app = useApp();
  const t = useText(text);
  const { name, kind } = app.session.facts.value;
  const picker = useRef<HTMLInputElement>(null);
  const close = () => {
    app.dialog.value = undefined;
  };
  return (
    <Dialog title={t.title} onClose={close}>
      <div class="stack">
        <div class="row">
          <Button icon="folder" onClick={() => picker.current?.click()}>
            {t.open}
          </Button>
          <Button icon="save" onClick={() => saveJudgeText(app)}>
            {t.saveText}
          </Button>
          <Button
            icon="save"
            onClick={() => saveDraftFile(app.session.editor.draft(), { title: name, kind })}
          >
            {t.saveDraft}
          </Button>
          <input
            ref={picker}
            type="file"
            hidden
            onChange={({ currentTarget }) => {
              const file = currentTarget.files?.[0];
              if (file) openFile(app, file).then(close);
            }}
          />
        </div>
        <p class="muted">{t.files}</p>
        <h3>{t.saved}</h3>
        <DraftList onOpened={close} />
      </div>
    </Dialog>
  );
}
