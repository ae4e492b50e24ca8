import { useEffect, useState } from "preact/hooks";
import { useApp } from "../../app/app.ts";
import { saveDraftFile } from "../../app/files.ts";
import { KIND_NAMES } from "../../engine/tables.ts";
import { Button } from "../../ui/Button.tsx";
import { defineText, useText } from "../../ui/text.ts";
import { DraftPreview } from "./DraftPreview.tsx";
import { useDrafts } from "./drafts.ts";
import type { DraftEntry, SavedDraft } from "./store.ts";

const text = defineText({
  en: {
    none: "Nothing yet. What you draw or paste is saved here by itself.",
    unavailable: "The drafts could not be reached in this browser's storage.",
    full: "A draft marked “Not saved” may be lost when this tab closes. Save it as a file, or delete others to make room.",
    retry: "Try again",
    refused: "Not saved",
    untitled: "Untitled",
    onShow: "on show",
    cases: (count: number) => `${count} cases`,
    save: (title: string) => `Save ${title} as a file`,
    remove: (title: string) => `Delete ${title}`,
    removed: "Deleted.",
    restore: "Restore",
  },
  ko: {
    none: "아직 없습니다. 그리거나 붙여 넣은 퍼즐은 여기에 자동으로 저장됩니다.",
    unavailable: "브라우저 저장소의 보관함을 열지 못했습니다.",
    full: "‘저장 안 됨’으로 표시된 퍼즐은 탭을 닫으면 사라질 수 있습니다. 파일로 저장하거나, 다른 퍼즐을 지워 공간을 비워 주세요.",
    retry: "다시 시도",
    refused: "저장 안 됨",
    untitled: "제목 없음",
    onShow: "보는 중",
    cases: (count: number) => `케이스 ${count}개`,
    save: (title: string) => `${title} 파일로 저장`,
    remove: (title: string) => `${title} 삭제`,
    removed: "삭제했습니다.",
    restore: "되살리기",
  },
});

export function DraftList({ onOpened }: { onOpened: () => void }) {
  const { shelf, saver } = useDrafts();
  const t = useText(text);
  const [isListed, setIsListed] = useState(false);
  /** Kept for as long as the dialog is open, so that a slip can be taken back. */
  const [removed, setRemoved] = useState<SavedDraft[]>([]);
  useEffect(() => {
    saver.flush();
    shelf.refresh().then(() => setIsListed(true));
  }, [shelf, saver]);

  const remove = async ({ id }: DraftEntry) => {
    const draft = await shelf.get(id);
    if (!draft) return;
    setRemoved((others) => [...others.filter(({ entry }) => entry.id !== id), draft]);
    await shelf.delete(id);
  };
  const entries = shelf.entries.value;
  const gone = removed.filter(({ entry }) => !entries.some(({ id }) => id === entry.id));
  const rows = [...entries.map((entry) => ({ entry, text: undefined })), ...gone];
  rows.sort((a, b) => b.entry.savedAt - a.entry.savedAt);
  return (
    <>
      {!shelf.isReachable.value && <p class="callout bad">{t.unavailable}</p>}
      {isListed && shelf.isReachable.value && rows.length === 0 && <p class="callout">{t.none}</p>}
      <ul class="draft-list">
        {rows.map(({ entry, text }) => (
          <li key={entry.id}>
            {text === undefined ? (
              <Row entry={entry} onOpened={onOpened} onRemove={() => remove(entry)} />
            ) : (
              // Restore is not where Delete was, or a double click would press both.
              <p class="removed muted">
                {t.removed}
                <Button icon="undo" onClick={() => shelf.put({ entry, text })}>
                  {t.restore}
                </Button>
              </p>
            )}
          </li>
        ))}
      </ul>
      {shelf.refused.value.length > 0 && (
        <div class="callout row">
          <p>{t.full}</p>
          <Button onClick={() => shelf.retry()}>{t.retry}</Button>
        </div>
      )}
    </>
  );
}

interface RowProps {
  entry: DraftEntry;
  onOpened: () => void;
  onRemove: () => void;
}

function Row({ entry, onOpened, onRemove }: RowProps) {
  const app = useApp();
  const drafts = useDrafts();
  const t = useText(text);
  const names = useText(KIND_NAMES);
  const { id, kind, size, cases, savedAt } = entry;
  const title = entry.title || t.untitled;
  const isOnShow = id === app.draft.value.id.value;
  const refused = drafts.shelf.refused.value.find((draft) => draft.entry.id === id);
  const when = new Date(savedAt).toLocaleString(app.settings.language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const details = [names[kind], `${size.height}×${size.width}`, cases > 1 && t.cases(cases), when];
  const open = () => drafts.show(id, isOnShow ? {} : { mode: "draw" }).then(onOpened);
  return (
    <>
      <button type="button" class="draft" onClick={open}>
        <DraftPreview entry={entry} />
        <span>
          <b>{title}</b>
          <span class="muted">{details.filter(Boolean).join(" · ")}</span>
          {refused && <span class="refused">{t.refused}</span>}
        </span>
      </button>
      {refused && (
        <Button
          icon="save"
          label={t.save(title)}
          onClick={() => saveDraftFile(refused.text, entry)}
        />
      )}
      {isOnShow ? (
        <span class="muted">{t.onShow}</span>
      ) : (
        <Button icon="trash" label={t.remove(title)} onClick={onRemove} />
      )}
    </>
  );
}
