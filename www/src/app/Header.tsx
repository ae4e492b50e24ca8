import type { ComponentChildren } from "preact";
import { blankText, type Kind, tourText } from "../engine/index.ts";
import { Button } from "../ui/Button.tsx";
import type { IconName } from "../ui/Icon.tsx";
import { defineText, kindNames, useText } from "../ui/text.ts";
import { type App, type DialogName, useApp } from "./app.ts";

const text = defineText({
  en: {
    kind: "Kind of puzzle",
    blank: "New",
    examples: "Examples",
    drafts: "Drafts",
    share: "Share",
    toDark: "Dark theme",
    toLight: "Light theme",
    converted: (kind: string) => `Converted to ${kind}. What it cannot hold was left out.`,
  },
  ko: {
    kind: "문제 종류",
    blank: "새 지도",
    examples: "예제",
    drafts: "보관함",
    share: "공유",
    toDark: "어두운 테마",
    toLight: "밝은 테마",
    converted: (kind: string) => `${kind} 문제로 바꿨습니다. 이 문제에 없는 요소는 빠졌습니다.`,
  },
});

const KINDS: Kind[] = ["keys", "lights", "jailbreak", "mixed"];

export function Header({ children }: { children: ComponentChildren }) {
  const app = useApp();
  const t = useText(text);
  const names = useText(kindNames);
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
      <fieldset class="segments kinds" aria-label={t.kind}>
        {KINDS.map((each) => (
          <Button key={each} pressed={each === kind} onClick={() => chooseKind(app, each)}>
            {names[each]}
          </Button>
        ))}
      </fieldset>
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

/** An untouched example gives way to that kind's own. Anything else is converted. */
function chooseKind(app: App, kind: Kind): void {
  const before = app.session.facts.peek().kind;
  const origin = app.origin.peek();
  if (kind === before) return;
  if (origin === "example" || origin === "blank") {
    const source = origin === "blank" ? blankText(kind) : tourText(kind);
    app.open(source, { kind, origin, keepsMode: true });
  } else if (kind === "mixed" && before !== "jailbreak") {
    app.edit({ convert: kind });
  } else {
    const [en, ko] = [text.en.converted(kindNames.en[kind]), text.ko.converted(kindNames.ko[kind])];
    app.editDrastically({ convert: kind }, { en, ko });
  }
}
