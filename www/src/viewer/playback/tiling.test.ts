import { expect, test } from "vitest";
import { tile } from "./tiling.ts";

const BESIDE = { width: 374, height: 510 };
const STRIP = { width: 340, height: 104 };
const MAPS = [
  { height: 1, width: 5 },
  { height: 5, width: 7 },
  { height: 50, width: 50 },
  { height: 50, width: 2 },
];

test("beside the map no row overflows, and a few small maps need no scrolling", () => {
  for (const map of MAPS) {
    for (const count of [1, 4, 64, 128]) {
      const { width, height, columns } = tile(count, map, BESIDE);
      expect(columns * (width + 4) - 4).toBeLessThanOrEqual(BESIDE.width);
      const rows = count <= 4 ? Math.ceil(count / columns) : 1;
      expect(rows * (height + 4) - 4).toBeLessThanOrEqual(BESIDE.height);
    }
  }
});

test("a strip is one row, with more than two in view", () => {
  for (const map of MAPS) {
    const { width, height, columns } = tile(64, map, STRIP);
    expect(columns).toBe(64);
    expect(height).toBeLessThanOrEqual(STRIP.height);
    expect(2 * width).toBeLessThan(STRIP.width);
  }
});
