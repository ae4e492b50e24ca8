import "./drafts.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { newDraftId, useApp } from "../../app/app.ts";
import { openFile, saveDraftFile, saveJudgeText } from "../../app/files.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { defineText, kindNames, useText } from "../../ui/text.ts";
import { DraftPreview } from "./DraftPreview.tsx";
import { useDrafts } from "./drafts.ts";
import type { Draft, DraftEntry } from "./store.ts";

const text = defineText({
  en: {
    title: "Drafts and files",
    open: "Open a file",
    saveText: "Save judge text",
    saveDraft: "Save draft file",
    files: "A draft file also keeps titles and every case. You can drop a file on the page, too.",
    saved: "Saved in this browser",
    none: "Nothing yet. What you draw or paste is saved here by itself.",
    unavailable: "The drafts could not be reached in this browser's storage.",
    untitled: "Untitled",
    onShow: "on show",
    cases: (count: number) => `${count} cases`,
    remove: (title: string) => `Delete ${title}`,
    removed: "Deleted.",
    restore: "Restore",
  },
  ko: {
    title: "보관함과 파일",
    open: "파일 열기",
    saveText: "입력 텍스트로 저장",
    saveDraft: "작업 파일로 저장",
    files:
      "작업 파일에는 제목과 모든 케이스가 함께 담깁니다. 파일을 화면에 끌어다 놓아도 열립니다.",
    saved: "이 브라우저에 저장된 퍼즐",
    none: "아직 없습니다. 그리거나 붙여 넣은 퍼즐은 여기에 자동으로 저장됩니다.",
    unavailable: "브라우저 저장소의 보관함에 접근하지 못했습니다.",
    untitled: "제목 없음",
    onShow: "지금 보는 퍼즐",
    cases: (count: number) => `케이스 ${count}개`,
    remove: (title: string) => `${title} 삭제`,
    removed: "삭제했습니다.",
    restore: "되살리기",
  },
});

export function DraftsDialog() {
  const app = useApp();
  const t = useText(text);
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
          <Button icon="save" onClick={() => saveDraftFile(app)}>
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

function DraftList({ onOpened }: { onOpened: () => void }) {
  const app = useApp();
  const drafts = useDrafts();
  const { store } = drafts;
  const t = useText(text);
  const names = useText(kindNames);
  const [entries, setEntries] = useState<DraftEntry[] | "unavailable">();
  /** Kept for as long as the dialog is open, so that a slip can be taken back. */
  const [removed, setRemoved] = useState<Record<string, Draft | undefined>>({});
  useEffect(() => {
    const listing = drafts.settled().then(() => drafts.store.list());
    listing.then(setEntries, () => setEntries("unavailable"));
  }, [drafts]);
  if (!entries) return null;
  if (entries === "unavailable") return <p class="callout bad">{t.unavailable}</p>;
  if (entries.length === 0) return <p class="callout">{t.none}</p>;

  const withDraft = (id: string, act: (draft: Draft) => unknown) => async () => {
    try {
      const draft = removed[id] ?? (await store.get(id));
      if (draft) await act(draft);
      else setEntries(await store.list());
    } catch {
      setEntries("unavailable");
    }
  };
  const open = (draft: Draft) => {
    if (draft.entry.id !== app.draftId.peek()) drafts.resume(draft.entry.id, draft);
    onOpened();
  };
  const toggleRemoved = async (draft: Draft) => {
    const { id } = draft.entry;
    await (removed[id] ? store.put(draft, undefined, newDraftId()) : store.delete(id));
    setRemoved((before) => ({ ...before, [id]: removed[id] ? undefined : draft }));
  };
  const when = new Intl.DateTimeFormat(app.settings.language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <ul class="draft-list">
      {entries.map((entry) => {
        const { id, title, kind, size, cases, savedAt } = entry;
        const isOnShow = id === app.draftId.value;
        const details = [names[kind], `${size.height}×${size.width}`, cases > 1 && t.cases(cases)];
        return (
          <li key={id}>
            {removed[id] ? (
              <p class="draft muted">{t.removed}</p>
            ) : (
              <button type="button" class="draft" onClick={withDraft(id, open)}>
                <DraftPreview entry={entry} />
                <span>
                  <b>{title || t.untitled}</b>
                  <span class="muted">
                    {[...details, when.format(savedAt)].filter(Boolean).join(" · ")}
                  </span>
                </span>
              </button>
            )}
            {isOnShow ? (
              <span class="muted">{t.onShow}</span>
            ) : (
              <Button
                icon={removed[id] ? "undo" : "trash"}
                label={removed[id] ? t.restore : t.remove(title || t.untitled)}
                onClick={withDraft(id, toggleRemoved)}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}
