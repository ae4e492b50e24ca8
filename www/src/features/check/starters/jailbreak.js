const text = require("fs").readFileSync(0, "utf8");
const words = text.trim().split(/\s+/);
const DR = [0, 1, 0, -1];
const DC = [1, 0, -1, 0];

function bfs(grid, start) {
  const dist = grid.map((row) => [...row].fill(-1));
  dist[start[0]][start[1]] = 0;
  const queue = [start];
  while (queue.length > 0) {
    const [r, c] = queue.shift();
    for (let d = 0; d < 4; d++) {
      const [y, x] = [r + DR[d], c + DC[d]];
      const tile = grid[y]?.[x] ?? "*";
      if (tile === "*" || dist[y][x] >= 0) continue;
      dist[y][x] = dist[r][c] + (tile === "#" ? 1 : 0);
      queue.push([y, x]);
    }
  }
  return dist;
}

for (let t = Number(words.shift()); t > 0; t--) {
  const [h, w] = words.splice(0, 2).map(Number);
  const edge = ".".repeat(w + 2);
  const rows = words.splice(0, h).map((s) => `.${s}.`);
  const grid = [edge, ...rows, edge];
  const cells = grid.flatMap((row, r) =>
    [...row].map((_, c) => [r, c]),
  );
  const men = cells.filter(([r, c]) => grid[r][c] === "$");
  const out = bfs(grid, [0, 0]);
  const [a, b] = men.map((man) => bfs(grid, man));
  let best = Infinity;
  for (const [r, c] of cells) {
    let total = out[r][c] + a[r][c] + b[r][c];
    if (grid[r][c] === "#") total -= 2;
    if (out[r][c] >= 0) best = Math.min(best, total);
  }
  console.log(best);
}
