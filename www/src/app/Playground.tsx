import { useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../ui/Button.tsx";
import type { IconName } from "../ui/Icon.tsx";
import { keepControlsSteady } from "../ui/steady.ts";
import { defineText, phrase, useText } from "../ui/text.ts";
import { AwaitedDialog, AwaitedMode } from "./Awaited.tsx";
import { type DialogName, useApp } from "./app.ts";
import type { ModeName } from "./draft.ts";
import { Header } from "./Header.tsx";
import { type Loader, useLoad } from "./loading.ts";
import { Summary } from "./Summary.tsx";
import { listenForShortcuts } from "./shortcuts.ts";

const text = defineText({
  en: {
    page: "Gridlatch: draw a grid puzzle and see it solved",
    modes: "What to do",
    draw: "Draw",
    steps: "Steps",
    compare: "Compare",
    ask: "Ask",
    play: "Play",
    check: "My code",
    spoils: "This is a challenge, and every other mode shows its answer.",
    reveal: "Show the answer",
  },
  ko: {
    page: "Gridlatch: 격자 문제를 그리면 바로 풀어 줍니다",
    modes: "모드",
    draw: "그리기",
    steps: "단계별",
    compare: "비교",
    ask: "물어보기",
    play: "직접 풀기",
    check: "내 코드",
    spoils: "도전 문제입니다. 다른 모드로 가면 정답이 보입니다.",
    reveal: "정답 보기",
  },
});

const MODE_ICONS: [ModeName, IconName][] = [
  ["draw", "brush"],
  ["steps", "steps"],
  ["compare", "compare"],
  ["ask", "ask"],
  ["play", "play"],
  ["check", "code"],
];

interface Props {
  modes: Partial<Record<ModeName, Loader>>;
  dialogs: Partial<Record<DialogName, Loader>>;
  /** The problems' tabs, for the header. */
  tabs: ComponentChildren;
  /** Whether the work is saved, for beside the title. */
  status: ComponentChildren;
}

export function Playground({ modes, dialogs, tabs, status }: Props) {
  const app = useApp();
  const t = useText(text);
  const { draft, mode, dialog, settings, session } = app;
  const modeLoad = useLoad(modes[mode.value]);
  const dialogLoad = useLoad(dialog.value && dialogs[dialog.value]);
  const Mode = modeLoad?.Component;

  useSignalEffect(() => {
    const title = session.facts.value.title || session.facts.value.name;
    document.title = title ? `${title} · Gridlatch` : text[settings.language.value].page;
  });
  // Apart from the title, as setting `lang` restyles the whole page even if it stays the same.
  useSignalEffect(() => {
    document.documentElement.lang = settings.language.value;
    document.documentElement.dataset.theme = settings.dark.value ? "dark" : "light";
  });
  useLayoutEffect(() => {
    const mounted = new AbortController();
    keepControlsSteady(mounted.signal);
    listenForShortcuts(app, mounted.signal);
    return () => mounted.abort();
  }, [app]);

  const choose = (name: ModeName) => {
    if (name === mode.value) return;
    const run = () => app.showMode(name);
    if (!draft.value.viewpoint.peek().isChallenge) return run();
    const actions = [{ label: phrase(text, (it) => it.reveal), run }];
    app.notice.value = { message: phrase(text, (it) => it.spoils), actions };
  };

  return (
    <div class="playground">
      <Header>{tabs}</Header>
      <main>
        <Summary status={status} />
        <nav class="modes" aria-label={t.modes}>
          {MODE_ICONS.map(([name, icon]) => (
            <Button
              key={name}
              icon={icon}
              quiet
              pressed={name === mode.value}
              onClick={() => choose(name)}
            >
              {t[name]}
            </Button>
          ))}
        </nav>
        {Mode ? (
          <Mode key={mode.value === "check" || mode.value === "draw" ? 0 : draft.value.key} />
        ) : (
          <AwaitedMode load={modeLoad} />
        )}
      </main>
      {dialogLoad &&
        (dialogLoad.Component ? <dialogLoad.Component /> : <AwaitedDialog load={dialogLoad} />)}
    </div>
  );
}
