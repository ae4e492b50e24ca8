const words = require("node:fs").readFileSync(0, "utf-8").split(/\s+/);
let at = 0;

// Collects until it picks up a key, and tells whether it did.
function search(grid, keys, found) {
  const [h, w] = [grid.length, grid[0].length];
  const seen = new Uint8Array(h * w);
  for (let start = 0; start < h * w; start++) {
    const [top, left] = [Math.floor(start / w), start % w];
    if (top > 0 && top < h - 1 && left > 0 && left < w - 1) continue;
    const queue = [];
    const offer = (r, c) => {
      const tile = grid[r]?.[c] ?? "*";
      if (tile === "*" || seen[r * w + c]) return;
      if (tile >= "A" && tile <= "Z" && !keys.has(tile.toLowerCase())) return;
      seen[r * w + c] = 1;
      queue.push([r, c]);
    };
    offer(top, left);
    for (const [r, c] of queue) {
      if (grid[r][c] === "$") found.push(r * w + c);
      if (grid[r][c] >= "a" && !keys.has(grid[r][c])) {
        keys.add(grid[r][c]);
        grid[r][c] = ".";
        return true;
      }
      offer(r, c - 1);
      offer(r, c + 1);
      offer(r - 1, c);
      offer(r + 1, c);
    }
  }
  return false;
}

for (let cases = Number(words[at++]); cases > 0; cases--) {
  const h = Number(words[at]);
  const grid = words.slice(at + 2, at + 2 + h).map((row) => [...row]);
  const keys = new Set(words[at + 2 + h]);
  at += h + 3;
  const found = [];
  while (search(grid, keys, found));
  console.log(new Set(found).size);
}
