import type { ComponentChildren } from "preact";
import { blankText } from "../engine/index.ts";
import { Button } from "../ui/Button.tsx";
import type { IconName } from "../ui/Icon.tsx";
import { defineText, useText } from "../ui/text.ts";
import { type DialogName, useApp } from "./app.ts";

const text = defineText({
  en: {
    purpose: "Draw and debug BOJ 9328, 11967, 9376 and 1194.",
    help: "Help",
    blank: "New",
    examples: "Examples",
    drafts: "Drafts",
    share: "Share",
    toDark: "Dark theme",
    toLight: "Light theme",
  },
  ko: {
    purpose: "백준 9328, 11967, 9376, 1194번을 그려 보고 디버깅하세요.",
    help: "도움말",
    blank: "새 지도",
    examples: "예제",
    drafts: "보관함",
    share: "공유",
    toDark: "어두운 테마",
    toLight: "밝은 테마",
  },
});

export function Header({ children }: { children: ComponentChildren }) {
  const app = useApp();
  const t = useText(text);
  const { language, theme, dark } = app.settings;
  const kind = app.kind.value;
  const action = (icon: IconName, label: string, run: () => void, primary = false) => (
    <Button icon={icon} label={label} quiet={!primary} primary={primary} onClick={run}>
      <span class="wide-only">{label}</span>
    </Button>
  );
  const opens = (dialog: DialogName) => () => {
    app.dialog.value = dialog;
  };
  return (
    <header class="header">
      <h1>
        <img src="./icon.svg" alt="" width={26} height={26} />
        <span>Gridlatch</span>
      </h1>
      <p class="purpose muted">
        <span>{t.purpose}</span>
        <button type="button" onClick={opens("help")}>
          {t.help}
        </button>
      </p>
      {children}
      <div class="header-actions">
        {action("plus", t.blank, () => app.open(blankText(kind), { kind, origin: "fresh" }))}
        {action("examples", t.examples, opens("examples"))}
        {action("folder", t.drafts, opens("drafts"))}
        <Button
          quiet
          onClick={() => {
            language.value = language.value === "ko" ? "en" : "ko";
          }}
        >
          {language.value === "ko" ? <span lang="en">English</span> : <span lang="ko">한국어</span>}
        </Button>
        <Button
          icon={dark.value ? "sun" : "moon"}
          label={dark.value ? t.toLight : t.toDark}
          onClick={() => {
            theme.value = dark.value ? "light" : "dark";
          }}
        />
        {action("share", t.share, opens("share"), true)}
      </div>
    </header>
  );
}
