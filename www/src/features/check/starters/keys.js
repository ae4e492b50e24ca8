const text = require("fs").readFileSync(0, "utf8");
const words = text.trim().split(/\s+/);
const DR = [0, 1, 0, -1];
const DC = [1, 0, -1, 0];

for (let t = Number(words.shift()); t > 0; t--) {
  const [h, w] = words.splice(0, 2).map(Number);
  // A ring of floor around the building
  const edge = ".".repeat(w + 2);
  const rows = words.splice(0, h).map((s) => `.${s}.`);
  const grid = [edge, ...rows, edge];
  const keys = new Set(words.shift().toUpperCase());
  const visited = grid.map(() => Array(w + 2).fill(0));
  visited[0][0] = 1;
  const queue = [[0, 0]];
  let count = 0;
  while (queue.length > 0) {
    const [r, c] = queue.shift();
    const here = grid[r][c];
    if (here === "$") count++;
    if (here >= "a") keys.add(here.toUpperCase());
    for (let d = 0; d < 4; d++) {
      const [y, x] = [r + DR[d], c + DC[d]];
      const tile = grid[y]?.[x] ?? "*";
      if (tile === "*" || visited[y][x]) continue;
      visited[y][x] = 1;
      if (/[A-Z]/.test(tile) && !keys.has(tile)) continue;
      queue.push([y, x]);
    }
  }
  console.log(count);
}
