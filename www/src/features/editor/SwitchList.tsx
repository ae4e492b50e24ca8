import { useApp } from "../../app/app.ts";
import type { Pos } from "../../engine/index.ts";
import { Button } from "../../ui/Button.tsx";
import { Fold } from "../../ui/Fold.tsx";
import { useText } from "../../ui/text.ts";
import { text } from "./text.ts";
import type { Toolbox } from "./toolbox.ts";

const MOST_LISTED = 100;

/** The switches of the room last picked. */
export function SwitchList({ toolbox }: { toolbox: Toolbox }) {
  const app = useApp();
  const { session, board, settings } = app;
  const t = useText(text);
  const { switches, size } = session.facts.value;
  session.commits.value;
  const picked = (board.isKeyboardDriven.value && board.cursor.value) || toolbox.room.value;
  const room = picked && picked.row < size.height && picked.col < size.width ? picked : undefined;
  const wires = room ? session.editor.switchesAt(room, MOST_LISTED + 1) : [];
  const first = settings.voice.value.zeroBased ? 0 : 1;
  const name = ({ row, col }: Pos) => `(${row + first},${col + first})`;
  const isWaiting = toolbox.isWiring && board.anchor.value !== undefined;
  const heading = wires.length > 0 ? t.switchesIn : t.noSwitches;
  return (
    <Fold title={t.switches} detail={switches.toLocaleString("en")} open>
      <div class="picked-room">
        <p class="muted">{isWaiting ? t.pickTarget : room ? heading(name(room)) : t.pickRoom}</p>
        <Button
          icon="plus"
          pressed={isWaiting}
          disabled={!room}
          onClick={() =>
            room && !isWaiting ? toolbox.startSwitch(room) : toolbox.chooseInk("switch")
          }
        >
          {t.addSwitch}
        </Button>
      </div>
      {wires.length > 0 && (
        <ul class="row wires">
          {wires.slice(0, MOST_LISTED).map(({ index, to }) => (
            // Renewed by each deletion, so that a double click does not delete the next one too.
            <li key={`${index} of ${switches}`}>
              {t.lights(name(to))}
              <Button
                icon="trash"
                label={t.removeSwitch(name(to))}
                onClick={() => app.edit({ case: { removeSwitch: index } })}
              />
            </li>
          ))}
        </ul>
      )}
      {wires.length > MOST_LISTED && <p class="muted">{t.firstOnly(MOST_LISTED)}</p>}
    </Fold>
  );
}
