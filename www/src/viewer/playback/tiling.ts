import type { Size } from "../../engine/index.ts";

/** In pixels: between tiles, above a map for its title, and around a map. */
const [GAP, TITLE, MARGIN] = [4, 18, 16];
/** The longer side of a small map is within these, unless its box is smaller. */
const [SMALLEST_SIDE, LARGEST_CELL] = [50, 40];
/** Six letters fit in a title of this width. */
const NARROWEST = 68;
/** A box that is lower than this scrolls sideways. */
const STRIP_HEIGHT = 160;
/** It shows at least this many at once. The part of one tells that there are more. */
const ABREAST = 2.4;

export interface Tiling {
  /** Of each tile. */
  width: number;
  height: number;
  columns: number;
}

/** The largest tiles of which `count` fit a box. If those would be too small, it has to scroll. */
export function tile(count: number, map: Size, box: Size): Tiling {
  const share = (length: number, parts: number) => (length + GAP) / parts - GAP;
  const cellIn = (columns: number, rows: number) =>
    Math.min(
      (share(box.width, columns) - MARGIN) / map.width,
      (share(box.height, rows) - MARGIN - TITLE) / map.height,
      LARGEST_CELL,
    );
  const tiling = (cell: number, columns: number) => ({
    width: Math.max(NARROWEST, Math.floor(cell * map.width + MARGIN)),
    height: Math.floor(cell * map.height + MARGIN + TITLE),
    columns,
  });
  if (box.height < STRIP_HEIGHT) return tiling(cellIn(Math.min(count, ABREAST), 1), count);

  const smallest = SMALLEST_SIDE / Math.max(map.width, map.height);
  const most = Math.max(1, Math.floor((box.width + GAP) / (tiling(smallest, 1).width + GAP)));
  const fitting = (columns: number) => cellIn(columns, Math.ceil(count / columns));
  let best = 1;
  for (let columns = 2; columns <= Math.min(count, most); columns++) {
    if (fitting(columns) > fitting(best)) best = columns;
  }
  return fitting(best) >= smallest ? tiling(fitting(best), best) : tiling(cellIn(most, 1), most);
}
