import { batch } from "@preact/signals";
import { useRef } from "preact/hooks";
import { blankText, type Kind, tourText } from "../engine/index.ts";
import { Button } from "../ui/Button.tsx";
import { defineText, kindNames, useText } from "../ui/text.ts";
import { type App, useApp } from "./app.ts";

const text = defineText({
  en: {
    kind: "Kind of puzzle",
    converted: (to: string, from: string) =>
      `Converted to ${to}, with what that can hold. Choose ${from} again to get the original back.`,
  },
  ko: {
    kind: "문제 종류",
    converted: (to: string, from: string) =>
      `${to} 문제에 있는 요소만 남겨 바꿨습니다. ${from} 탭을 다시 누르면 원래대로 돌아갑니다.`,
  },
});

const KINDS: Kind[] = ["keys", "lights", "jailbreak", "mixed"];

/** An untouched example gives way to that kind's own. Anything else is converted. */
export function KindPicker() {
  const app = useApp();
  const t = useText(text);
  const names = useText(kindNames);
  const { session } = app;
  const shown = session.facts.value.kind;
  /** How many edits there had been after the last conversion. */
  const lastConversion = useRef<number>(null);

  const choose = (kind: Kind) => {
    const origin = app.origin.peek();
    if (kind === shown) return;
    if (origin === "example" || origin === "blank") {
      const source = origin === "blank" ? blankText(kind) : tourText(kind);
      app.open(source, { kind, origin, keepsMode: true });
      return;
    }
    batch(() => {
      // Looking through the kinds must not wear the drawing down, so each starts from the original.
      if (lastConversion.current === app.edits) app.change((editor) => editor.undo());
      lastConversion.current = convert(app, kind) ? app.edits : null;
    });
  };
  return (
    <fieldset class="segments kinds" aria-label={t.kind}>
      {KINDS.map((kind) => (
        <Button key={kind} pressed={kind === shown} onClick={() => choose(kind)}>
          {names[kind]}
        </Button>
      ))}
    </fieldset>
  );
}

/** Tells whether there was anything to convert. */
function convert(app: App, to: Kind): boolean {
  const from = app.session.facts.peek().kind;
  if (to === from) return false;
  const isWhole = to === "mixed" && from !== "jailbreak";
  if (!isWhole) app.forkDraft();
  if (!app.edit({ convert: to })) return false;
  const say = (language: "en" | "ko") =>
    text[language].converted(kindNames[language][to], kindNames[language][from]);
  if (!isWhole) app.notice.value = { message: { en: say("en"), ko: say("ko") } };
  return true;
}
