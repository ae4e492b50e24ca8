/** From the cells that a drag passes to those that an arrow names. */

import type { Pos } from "../../../engine/index.ts";
import { isSameCell } from "../../../viewer/board-state.ts";

/** A drag that turns this often, and strays no more than a cell, was meant to be straight. */
const TURNS_OF_A_STAIRCASE = 3;

/** Going back over the last cell takes it off. */
export function extended(path: Pos[], next: Pos): Pos[] {
  if (isSameCell(path.at(-1), next)) return path;
  return isSameCell(path.at(-2), next) ? path.slice(0, -1) : [...path, next];
}

/** The ends of `path`, and the cells where it turns. */
export function cornersOf(path: Pos[]): Pos[] {
  const corners = path.filter((cell, index) => {
    const [before, after] = [path[index - 1], path[index + 1]];
    return !before || !after || !isOnTheWay(before, cell, after, 0);
  });
  const [first, last] = [path[0], path.at(-1)];
  if (!first || !last || corners.length - 2 < TURNS_OF_A_STAIRCASE) return corners;
  const isStraight = corners.every((cell) => isOnTheWay(first, cell, last, 1));
  return isStraight ? [first, last] : corners;
}

/** Whether `cell` lies between `from` and `to`, at most `slack` cells to a side. */
function isOnTheWay(from: Pos, cell: Pos, to: Pos, slack: number): boolean {
  const [down, right] = [to.row - from.row, to.col - from.col];
  const [row, col] = [cell.row - from.row, cell.col - from.col];
  const [along, aside] = [row * down + col * right, Math.abs(row * right - col * down)];
  const length = Math.hypot(down, right);
  return length > 0 && along >= 0 && along <= down ** 2 + right ** 2 && aside <= slack * length;
}
