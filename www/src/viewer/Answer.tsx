import { useSettings } from "../ui/settings.ts";
import { defineText, useText } from "../ui/text.ts";
import type { Session } from "./session.ts";

const text = defineText({
  en: {
    impossible: "impossible",
    hidden: "The answer is hidden while you play.",
    working: "Working out the answer…",
  },
  ko: {
    impossible: "불가능",
    hidden: "직접 푸는 동안에는 정답을 가립니다.",
    working: "답을 구하는 중입니다…",
  },
});

interface Props {
  session: Session;
  isHidden?: boolean;
  /** Said in place of a hidden answer, where the puzzle cannot be played. */
  question?: string;
}

/** The answer of the case on show, as a number and in a sentence. */
export function Answer({ session, isHidden, question }: Props) {
  const t = useText(text);
  const { voice } = useSettings();
  const value = session.answer.value;
  session.solves.value;
  session.commits.value;
  if (isHidden) {
    return (
      <output id="answer" class="answer">
        <strong>?</strong> <span>{question ?? t.hidden}</span>
      </output>
    );
  }
  const [answer, summary] = [session.editor.answer(), session.editor.summary(voice.value)];
  return (
    <output id="answer" class="answer" data-value={value} aria-busy={!session.isSolved.value}>
      {session.editor.isImpossible() ? (
        <strong class="impossible">{answer === "impossible" ? t.impossible : answer}</strong>
      ) : (
        <strong>{answer ?? (summary ? "?" : "…")}</strong>
      )}{" "}
      <span>{summary ?? t.working}</span>
    </output>
  );
}
