import { useEffect, useRef } from "preact/hooks";
import { attempt, Board, Editor, Reading } from "../../engine/index.ts";
import { useSettings } from "../../ui/settings.ts";
import { useDrafts } from "./drafts.ts";
import type { DraftEntry } from "./store.ts";

const SIZE = { width: 76, height: 56 };
/** Drawn this much larger and shrunk, so that the margins and the items keep their proportions. */
const ENLARGEMENT = 3;
/** Cells past which a draft is too slow to read just for a look. */
const MOST_CELLS = 250_000;

/** A small picture of a draft, made once it scrolls into view. */
export function DraftPreview({ entry }: { entry: DraftEntry }) {
  const { shelf } = useDrafts();
  const dark = useSettings().dark.value;
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const target = canvas.current;
    if (!target || entry.size.height * entry.size.width * entry.cases > MOST_CELLS) return;
    const sightings = new IntersectionObserver(async (seen) => {
      if (!seen.some((it) => it.isIntersecting)) return;
      sightings.disconnect();
      const draft = await shelf.get(entry.id);
      if (draft) paint(target, draft.text, dark);
    });
    sightings.observe(target);
    return () => sightings.disconnect();
  }, [entry.stamp, shelf, dark]);
  return (
    <span class="swatch" aria-hidden="true">
      <canvas ref={canvas} style={{ width: `${SIZE.width}px`, height: `${SIZE.height}px` }} />
    </span>
  );
}

function paint(canvas: HTMLCanvasElement, text: string, dark: boolean): void {
  const read = attempt(() => new Reading(text));
  if (read.objection) return;
  const [editor, board] = [new Editor(read.value), new Board()];
  editor.showOn(board, true);
  const [width, height] = [SIZE.width * ENLARGEMENT, SIZE.height * ENLARGEMENT];
  board.paint(canvas, { width, height, density: 1, dark });
  editor.free();
  board.free();
}
