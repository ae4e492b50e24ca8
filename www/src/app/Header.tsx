import type { ComponentChildren } from "preact";
import { blankText } from "../engine/index.ts";
import { Button } from "../ui/Button.tsx";
import type { IconName } from "../ui/Icon.tsx";
import { defineText, useText } from "../ui/text.ts";
import { type DialogName, useApp } from "./app.ts";
import { KindPicker } from "./KindPicker.tsx";

const text = defineText({
  en: {
    blank: "New",
    examples: "Examples",
    drafts: "Drafts",
    share: "Share",
    toDark: "Dark theme",
    toLight: "Light theme",
  },
  ko: {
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
  const { kind } = app.session.facts.value;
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
      <KindPicker />
      <div class="header-actions">
        {action("plus", t.blank, () => app.open(blankText(kind), { kind, origin: "blank" }))}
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
      {children}
    </header>
  );
}
