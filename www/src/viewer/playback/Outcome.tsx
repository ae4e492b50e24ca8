import { useMemo } from "preact/hooks";
import { useSettings } from "../../ui/settings.ts";
import { defineText, useText } from "../../ui/text.ts";
import { WrongLabel } from "./Narration.tsx";
import type { Run } from "./player.ts";
import { grouped } from "./text.ts";

const text = defineText({
  en: {
    prints: (answer: string, visits: string, areStates: boolean) =>
      `It prints ${answer}. ${areStates ? "States" : "Cells"} visited: ${visits}.`,
    lucky: "That happens to be right on this map.",
    right: (answer: string) => `The right answer is ${answer}.`,
  },
  ko: {
    prints: (answer, visits, areStates) =>
      `출력은 ${answer}, 방문한 ${areStates ? "상태는" : "칸은"} ${visits}개입니다.`,
    lucky: "이 지도에서는 우연히 답이 맞습니다.",
    right: (answer: string) => `정답은 ${answer}입니다.`,
  },
});

interface Props {
  run: Run;
  /** The solver's, once it is known. */
  rightAnswer: string | undefined;
}

/** How an algorithm works or why it is wrong, and how its whole run ends. */
export function Outcome({ run, rightAnswer }: Props) {
  const { wrong, answer, visited, visitsStates, cut } = run.facts;
  const about = useMemo(() => run.playback.about(), [run]);
  const t = useText(text);
  const language = useSettings().language.value;
  const isJudged = wrong && rightAnswer !== undefined;
  return (
    <div class={wrong ? "callout bad outcome" : "callout outcome"}>
      <p>
        {wrong && <WrongLabel />} {about?.[language]}
      </p>
      <p>
        <b>
          {answer !== undefined && t.prints(answer, grouped(visited), visitsStates)}{" "}
          {answer !== undefined &&
            isJudged &&
            (answer === rightAnswer ? t.lucky : t.right(rightAnswer))}{" "}
          {cut?.[language]}
        </b>
      </p>
    </div>
  );
}
