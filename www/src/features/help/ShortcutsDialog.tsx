import "./help.css";
import { Fragment } from "preact";
import { useApp } from "../../app/app.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { defineText, useText } from "../../ui/text.ts";

const text = defineText({
  en: {
    title: "Shortcuts",
    intro:
      "Tab to the map, or point at it while no text box has the focus. The keys work with the Korean input method on.",
    cursor: "Move the cursor",
    far: "Move it far",
    use: "Use the tool. A line, a rectangle, a move and a switch take two presses",
    drag: "Paint while moving",
    type: "Paint that tile and go to the next cell. A digit does so only where it is a tile",
    letters: "Paint a key or a door",
    erase: "Erase",
    tools: "Brush, line, rectangle, fill, eraser, move, pan, notes",
    noteSort: "With Notes: select, arrow, label or box",
    noteMove: "Move the selected note",
    noteText: "Type in the selected note",
    palette: "Previous or next in the palette",
    zoom: "Zoom in, zoom out, fit",
    step: "In playback, a step back or forward. So do ← and →, unless the map has the focus",
    event: "In playback, the previous or next event",
    playback: "Play back or pause",
    undo: "Undo",
    redo: "Redo",
    paste: "Open a judge input or a link",
    run: "Run my code on this map",
    cancel: "Cancel",
    help: "This list",
    pointer:
      "The right button erases, the wheel zooms and the middle button pans. Two fingers pan and zoom.",
  },
  ko: {
    title: "단축키",
    intro:
      "Tab으로 지도를 선택하거나, 입력 칸에서 나온 뒤 지도 위에 마우스를 올리세요. 한글 입력 상태에서도 됩니다.",
    cursor: "커서 이동",
    far: "멀리 이동",
    use: "도구 사용. 직선, 사각형, 옮기기, 스위치는 두 번 누릅니다",
    drag: "움직이면서 칠하기",
    type: "그 칸을 칠하고 다음 칸으로. 숫자는 그 문제의 지도에 쓰이는 경우에만 해당합니다",
    letters: "열쇠나 문 놓기",
    erase: "지우기",
    tools: "붓, 직선, 사각형, 채우기, 지우개, 옮기기, 화면 이동, 메모",
    noteSort: "메모 도구에서 선택, 화살표, 라벨, 상자",
    noteMove: "선택한 메모 옮기기",
    noteText: "선택한 메모에 글 쓰기",
    palette: "팔레트의 이전, 다음 항목",
    zoom: "확대, 축소, 화면에 맞추기",
    step: "재생 화면에서 한 단계 뒤로, 앞으로. 지도를 선택하지 않았을 때는 ←, →도 됩니다",
    event: "재생 화면에서 이전, 다음 주요 단계",
    playback: "재생, 일시 정지",
    undo: "실행 취소",
    redo: "다시 실행",
    paste: "예제 입력이나 링크 열기",
    run: "내 코드를 이 지도에서 실행",
    cancel: "취소",
    help: "이 목록",
    pointer:
      "오른쪽 버튼은 지우기, 휠은 확대와 축소, 가운데 버튼은 화면 이동입니다. 두 손가락으로도 옮기고 확대할 수 있습니다.",
  },
});

const SHORTCUTS: [keyof typeof text.en, string[]][] = [
  ["cursor", ["←", "↑", "↓", "→"]],
  ["far", ["Home", "End", "PgUp", "PgDn"]],
  ["use", ["Enter", "Space"]],
  ["drag", ["Shift + →"]],
  ["type", ["*", ".", "$", "#", "@", "0", "1"]],
  ["letters", ["a–z", "A–Z"]],
  ["erase", ["Delete", "Backspace"]],
  ["tools", ["1–8"]],
  ["palette", ["[", "]"]],
  ["noteSort", ["[", "]"]],
  ["noteMove", ["Shift + →"]],
  ["noteText", ["F2", "a–z"]],
  ["zoom", ["+", "-", "0"]],
  ["step", ["[", "]"]],
  ["event", ["{", "}"]],
  ["playback", ["P"]],
  ["undo", ["Ctrl/⌘ + Z"]],
  ["redo", ["Ctrl/⌘ + Shift + Z"]],
  ["paste", ["Ctrl/⌘ + V"]],
  ["run", ["Ctrl/⌘ + Enter"]],
  ["cancel", ["Esc"]],
  ["help", ["?"]],
];

export function ShortcutsDialog() {
  const { dialog } = useApp();
  const t = useText(text);
  return (
    <Dialog
      title={t.title}
      onClose={() => {
        dialog.value = undefined;
      }}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="stack" tabIndex={0}>
        <p class="muted">{t.intro}</p>
        <dl class="shortcuts">
          {SHORTCUTS.map(([name, keys]) => (
            <Fragment key={name}>
              <dt class="row">
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dt>
              <dd>{t[name]}</dd>
            </Fragment>
          ))}
        </dl>
        <p class="muted">{t.pointer}</p>
      </div>
    </Dialog>
  );
}
