import "./help.css";
import { Fragment } from "preact";
import { useApp } from "../../app/app.ts";
import { INSTALL, NEEDS_COPY } from "../../app/installing.ts";
import { KIND_NAMES, KINDS, PROBLEMS, RULES } from "../../engine/tables.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Fold } from "../../ui/Fold.tsx";
import { defineText, useText } from "../../ui/text.ts";

const text = defineText({
  en: {
    title: "Help",
    intro:
      "Gridlatch solves six grid problems as you draw them, and shows why the answer is what it is. It all runs in your browser: nothing that you draw or paste is sent anywhere.",
    uses: [
      ["Draw", "Paint a map, or paste a problem's sample input. Notes add arrows and labels."],
      ["Steps", "Play back an algorithm, or a usual mistake."],
      ["Compare", "Put two of them side by side."],
      ["Ask", "Pick a cell to learn why it is reached, or is not."],
      ["Play", "Solve the map yourself."],
      [
        "My code",
        "Paste your solution, get a small map on which it is wrong, and watch it run there.",
      ],
      ["Share", "Make a link, a picture, a GIF or a live figure for a post."],
      ["Drafts", "Your maps are saved in this browser by themselves."],
    ],
    shortcuts: "Shortcuts",
    rules: "The rules",
    commandLine: "The command line",
    purpose: "It solves files, and checks a program in any language.",
    install: "With Rust installed, run:",
    installFromCopy: "With Rust installed, run these in a copy of Gridlatch's source:",
    licences: "Licences",
    own: "Gridlatch (MIT)",
    bundled: "The libraries that it is built with",
    python: "Pyodide and Python",
    cpp: "The C++ compiler",
  },
  ko: {
    title: "도움말",
    intro:
      "Gridlatch는 격자 문제 여섯 가지를 그리는 즉시 풀고, 왜 그 답이 나오는지 보여 줍니다. 모두 브라우저 안에서 실행되며, 그리거나 붙여 넣은 내용은 어디로도 전송되지 않습니다.",
    uses: [
      [
        "그리기",
        "지도를 그리거나 문제의 예제 입력을 붙여 넣습니다. 메모로 화살표와 라벨을 답니다.",
      ],
      ["단계별", "알고리즘이나 자주 하는 실수를 한 단계씩 재생합니다."],
      ["비교", "두 풀이를 나란히 놓고 봅니다."],
      ["물어보기", "칸을 고르면 갈 수 있는 이유나 갈 수 없는 이유를 알려 줍니다."],
      ["직접 풀기", "지도를 직접 풀어 봅니다."],
      ["내 코드", "코드를 붙여 넣으면 틀리는 작은 입력을 찾고, 그 위에서 도는 모습을 보여 줍니다."],
      ["공유", "글에 넣을 링크, 이미지, GIF, 직접 조작할 수 있는 그림을 만듭니다."],
      ["보관함", "그린 지도는 이 브라우저에 자동으로 저장됩니다."],
    ],
    shortcuts: "단축키",
    rules: "규칙",
    commandLine: "명령줄 도구",
    purpose: "입력 파일을 풀고, 어떤 언어로 짠 프로그램이든 검사합니다.",
    install: "Rust를 설치한 뒤 실행하세요.",
    installFromCopy: "Rust를 설치한 뒤 Gridlatch 소스 폴더에서 실행하세요.",
    licences: "라이선스",
    own: "Gridlatch (MIT)",
    bundled: "사용한 라이브러리",
    python: "Pyodide와 Python",
    cpp: "C++ 컴파일러",
  },
});

const COMMANDS = `${INSTALL}
gridlatch solve input.txt
gridlatch check solution.cpp`;

const LICENCES = [
  ["own", "./LICENSE.txt"],
  ["bundled", "./THIRD-PARTY.txt"],
  ["python", "./pyodide/NOTICE.txt"],
  ["cpp", "./cpp/NOTICE.txt"],
] as const;

export function HelpDialog() {
  const { dialog } = useApp();
  const t = useText(text);
  const names = useText(KIND_NAMES);
  const rulesOf = useText(RULES);
  const goTo = (next?: "shortcuts") => () => {
    dialog.value = next;
  };
  return (
    <Dialog title={t.title} onClose={goTo()}>
      <div class="stack help">
        <p>{t.intro}</p>
        <dl class="uses">
          {t.uses.map(([name, use]) => (
            <Fragment key={name}>
              <dt>{name}</dt>
              <dd>{use}</dd>
            </Fragment>
          ))}
        </dl>
        <div class="row">
          <Button icon="keyboard" onClick={goTo("shortcuts")}>
            {t.shortcuts}
          </Button>
        </div>
        <div>
          <Fold title={t.rules}>
            {KINDS.map((kind) => (
              <section key={kind}>
                <h3>
                  {names[kind]}{" "}
                  {PROBLEMS[kind].judge && <span class="muted">BOJ {PROBLEMS[kind].judge}</span>}
                </h3>
                <p>{rulesOf[kind]}</p>
              </section>
            ))}
          </Fold>
          <Fold title={t.commandLine}>
            <p>
              {t.purpose} {NEEDS_COPY ? t.installFromCopy : t.install}
            </p>
            <pre>{COMMANDS}</pre>
          </Fold>
          <Fold title={t.licences}>
            {LICENCES.map(([name, address]) => (
              <a key={name} href={address} target="_blank" rel="noopener">
                {t[name]}
              </a>
            ))}
          </Fold>
        </div>
      </div>
    </Dialog>
  );
}
