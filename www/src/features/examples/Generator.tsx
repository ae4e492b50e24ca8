import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { useApp } from "../../app/app.ts";
import { LIMITS, PROBLEMS } from "../../engine/tables.ts";
import { generate, type Kind, type Style } from "../../engine/tools.ts";
import { Button } from "../../ui/Button.tsx";
import { NumberField } from "../../ui/NumberField.tsx";
import { useText } from "../../ui/text.ts";
import { Thumbnail } from "./Thumbnail.tsx";
import { text } from "./text.ts";

const STYLES: Style[] = ["rooms", "maze", "chain", "caves", "noise"];
const MOST_PREVIEWED_CELLS = 10_000;
const LARGEST_SEED = 999_999_999;

/** The form is as it was left when the dialog opens again. */
const form = {
  style: signal<Style>("rooms"),
  height: signal(11),
  width: signal(15),
  density: signal(50),
  seed: signal(1),
};

export function Generator({ kind, onOpened }: { kind: Kind; onOpened: () => void }) {
  const app = useApp();
  const t = useText(text);
  // A map that is not drawn is a square of rooms, over which light spreads.
  const { isDrawn } = PROBLEMS[kind];
  const [style, density, seed] = [form.style.value, form.density.value, form.seed.value];
  const height = form.height.value;
  const width = isDrawn ? form.width.value : height;
  const make = useMemo(
    () => () => generate({ problem: kind, size: { height, width }, style, density, seed }),
    [kind, height, width, style, density, seed],
  );
  const isPreviewed = height * width <= MOST_PREVIEWED_CELLS;
  const preview = useMemo(() => isPreviewed && make(), [isPreviewed, make]);
  const nameOf = (it: Style) => (!isDrawn && it === "caves" ? t.spreading : t.styles[it]);
  const side = { least: 2, most: LIMITS.side };

  const open = () => {
    app.open(make(), { kind, title: t.named(nameOf(style), seed) });
    onOpened();
  };
  const reseed = () => {
    form.seed.value = Math.floor(Math.random() * 100_000);
  };
  return (
    <div class="generator">
      {preview ? (
        <Thumbnail text={preview} kind={kind} width={600} height={440} alt={t.preview} />
      ) : (
        <p class="thumbnail muted">{t.tooLarge}</p>
      )}
      <div class="stack">
        <fieldset class="row" aria-label={t.style}>
          {STYLES.map((each) => (
            <Button
              key={each}
              pressed={each === style}
              onClick={() => {
                form.style.value = each;
              }}
            >
              {nameOf(each)}
            </Button>
          ))}
        </fieldset>
        <div class="generator-numbers">
          <NumberField label={isDrawn ? t.rows : t.side} value={form.height} {...side} />
          {isDrawn && <NumberField label={t.columns} value={form.width} {...side} />}
          <NumberField label={t.seed} value={form.seed} least={0} most={LARGEST_SEED} />
        </div>
        <label class="labelled">
          {t.density}
          <input
            type="range"
            min={0}
            max={100}
            step={5}
            value={density}
            onInput={({ currentTarget }) => {
              form.density.value = currentTarget.valueAsNumber;
            }}
          />
        </label>
        <div class="generator-actions">
          <Button icon="rotate" onClick={reseed}>
            {t.another}
          </Button>
          <Button primary onClick={open}>
            {t.open}
          </Button>
        </div>
        <p class="muted">
          {t.command}
          <code>
            {[
              "gridlatch generate",
              `--kind ${kind}`,
              `--size ${height}x${width}`,
              `--style ${style}`,
              `--density ${density}`,
              `--seed ${seed}`,
            ].map((part) => (
              <>
                <span>{part}</span>{" "}
              </>
            ))}
          </code>
        </p>
      </div>
    </div>
  );
}
