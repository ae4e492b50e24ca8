import type { TableChoice } from "../../../engine/watch.ts";
import { Check } from "../../../ui/Check.tsx";
import { Fold } from "../../../ui/Fold.tsx";
import { useText } from "../../../ui/text.ts";
import { text } from "./text.ts";
import type { Viewing } from "./viewing.ts";

/** No ring, a ring or counting from 1, and a second ring. */
const ORIGINS = [0, 1, 2];
const UNCHOSEN: TableChoice = { name: "", row: 0, col: 0, isTransposed: false };

/** The choice of another variable to draw, or of another way to lay it on the map. */
export function TableFields({ viewing }: { viewing: Viewing }) {
  const t = useText(text);
  const { table, choices } = viewing.facts.value;
  if (choices.length === 0) return null;
  const change = (part: Partial<TableChoice>) =>
    viewing.choose({ ...(table ?? UNCHOSEN), ...part });
  const origin = (axis: "row" | "col", label: string) => (
    <label class="labelled">
      {label}
      <select
        value={table?.[axis]}
        onChange={({ currentTarget }) => change({ [axis]: Number(currentTarget.value) })}
      >
        {ORIGINS.map((index) => (
          <option key={index} value={index}>
            {index}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <Fold title={t.lineUp}>
      <div class="check-options">
        <label class="labelled">
          {t.variable}
          <select
            value={table?.name ?? ""}
            onChange={({ currentTarget }) => change({ name: currentTarget.value })}
          >
            <option value="">{t.noTable}</option>
            {choices.map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        </label>
        {table && origin("row", t.originRow)}
        {table && origin("col", t.originCol)}
      </div>
      {table && (
        <Check
          label={t.transposed}
          isOn={table.isTransposed}
          set={(isTransposed) => change({ isTransposed })}
        />
      )}
      <p class="muted">{t.lineUpHint}</p>
    </Fold>
  );
}
