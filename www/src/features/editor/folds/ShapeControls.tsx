import { useApp } from "../../../app/app.ts";
import type { CaseEdit } from "../../../engine/index.ts";
import { LIMITS, PROBLEMS } from "../../../engine/tables.ts";
import { Button } from "../../../ui/Button.tsx";
import { phrase, useText } from "../../../ui/text.ts";
import { text } from "./text.ts";

const SIDES = ["top", "bottom", "left", "right"] as const;
const TURNS = ["rotate", "flipLeftRight", "flipTopBottom"] as const;

type Growth = Partial<Record<(typeof SIDES)[number], number>>;

export function ShapeControls() {
  const app = useApp();
  const t = useText(text);
  const { kind, size } = app.session.facts.value;
  const edit = (change: CaseEdit) => app.edit({ case: change });
  const resize = ({ top = 0, right = 0, bottom = 0, left = 0 }: Growth) =>
    edit({ resize: [top, right, bottom, left] });
  return (
    <>
      <div class="size-grid">
        {!PROBLEMS[kind].isDrawn ? (
          <Length
            label={t.side}
            value={size.height}
            grow={(by) => resize({ bottom: by, right: by })}
          />
        ) : (
          <>
            <Length label={t.rows} value={size.height} grow={(by) => resize({ bottom: by })} />
            <Length label={t.columns} value={size.width} grow={(by) => resize({ right: by })} />
          </>
        )}
      </div>
      <div class="size-grid">
        {SIDES.map((side) => (
          <div key={side}>
            <span>{t.sides[side]}</span>
            <Button
              icon="minus"
              label={t.shrink(t.sides[side])}
              onClick={() => resize({ [side]: -1 })}
            />
            <Button
              icon="plus"
              label={t.grow(t.sides[side])}
              onClick={() => resize({ [side]: 1 })}
            />
          </div>
        ))}
      </div>
      <div class="row">
        {TURNS.map((turn) => (
          <Button key={turn} icon={turn} label={t[turn]} onClick={() => edit(turn)} />
        ))}
        <Button
          icon="trash"
          onClick={() =>
            app.editDrastically(
              { case: "clear" },
              phrase(text, (it) => it.cleared),
            )
          }
        >
          {t.clear}
        </Button>
      </div>
    </>
  );
}

interface LengthProps {
  label: string;
  value: number;
  /** Tells whether the map did grow. */
  grow: (by: number) => boolean;
}

/** It acts once the number is whole: on the way from 12 to 15, a 1 would cut the map. */
function Length({ label, value, grow }: LengthProps) {
  const most = LIMITS.side;
  return (
    <label>
      <span>{label}</span>
      <input
        type="number"
        min={1}
        max={most}
        defaultValue={value}
        ref={(field) => {
          if (field && field.dataset.shown !== String(value)) {
            field.value = field.dataset.shown = String(value);
          }
        }}
        onChange={({ currentTarget: field }) => {
          // Just past the limit is enough for the engine to name it.
          const wanted = Math.max(0, Math.min(most + 1, Math.round(field.valueAsNumber)));
          field.value = String(Number.isNaN(wanted) || !grow(wanted - value) ? value : wanted);
        }}
      />
    </label>
  );
}
