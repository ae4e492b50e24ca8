import type { Language } from "../engine/index.ts";
import { Button } from "../ui/Button.tsx";
import { defineText } from "../ui/text.ts";

const text = defineText({
  en: {
    load: "The solver (WebAssembly) could not be loaded. Check the connection and reload.",
    crash: "The solver stopped on an internal error. Reload to go on.",
    drafts: "Your saved drafts are safe.",
    reload: "Reload",
  },
  ko: {
    load: "풀이 엔진(WebAssembly)을 불러오지 못했습니다. 연결을 확인하고 새로 고침해 주세요.",
    crash: "풀이 엔진이 내부 오류로 멈췄습니다. 새로 고침하면 이어서 할 수 있습니다.",
    drafts: "보관함에 저장된 퍼즐은 그대로 있습니다.",
    reload: "새로 고침",
  },
});

/** Takes the page's place when the wasm is missing or broken. It calls nothing in it. */
export function Fatal({ cause, language }: { cause: "load" | "crash"; language: Language }) {
  const t = text[language];
  return (
    <main class="fatal stack">
      <h1>Gridlatch</h1>
      <p role="alert">
        {t[cause]} {t.drafts}
      </p>
      <Button primary onClick={() => location.reload()}>
        {t.reload}
      </Button>
    </main>
  );
}
