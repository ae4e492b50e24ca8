/** From the cells that a drag passes to those that an arrow names. */

import type { Pos } from "../../../engine/index.ts";
import { isSameCell } from "../../../viewer/board-state.ts";

/** Going back over the last cell takes it off. */
export function extended(path: Pos[], next: Pos): Pos[] {
  if (isSameCell(path.at(-1), next)) return path;
  return isSameCell(path.at(-2), next) ? path.slice(0, -1) : [...path, next];
}

/** The ends of `path`, and the cells where it turns. */
export function cornersOf(path: Pos[]): Pos[] {
  return path.filter((cell, index) => {
    const [before, after] = [path[index - 1], path[index + 1]];
    return !before || !after || !goesStraightOn(before, cell, after);
  });
}

function goesStraightOn(before: Pos, cell: Pos, after: Pos): boolean {
  const [down, right] = [cell.row - before.row, cell.col - before.col];
  const [row, col] = [after.row - cell.row, after.col - cell.col];
  return down * col === right * row && down * row + right * col > 0;
}
