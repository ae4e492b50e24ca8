import { useEffect, useRef } from "preact/hooks";
import { Button } from "../ui/Button.tsx";
import { defineText, useText } from "../ui/text.ts";
import { useApp } from "./app.ts";

const text = defineText({ en: { dismiss: "Dismiss" }, ko: { dismiss: "알림 닫기" } });

/** The latest error or message, over the map so that nothing moves under the pointer. */
export function NoticeBar() {
  const app = useApp();
  const t = useText(text);
  const bar = useRef<HTMLDivElement>(null);
  const notice = app.notice.value;
  useEffect(() => {
    if (notice) bar.current?.scrollIntoView({ block: "nearest" });
  }, [notice]);
  if (!notice) return null;

  const language = app.settings.language.value;
  const dismiss = () => {
    app.notice.value = undefined;
  };
  return (
    <div ref={bar} class="notice" role={notice.isError ? "alert" : "status"}>
      <div class="row">
        <p>{notice.message[language]}</p>
        {notice.actions?.map(({ label, run }) => (
          <Button
            key={label.en}
            onClick={() => {
              dismiss();
              run();
            }}
          >
            {label[language]}
          </Button>
        ))}
      </div>
      <Button icon="close" label={t.dismiss} onClick={dismiss} />
    </div>
  );
}
