const lines = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
let line = 1;
for (let t = 0; t < Number(lines[0]); t++) {
  const [h, w] = lines[line++].split(" ").map(Number);
  const edge = ".".repeat(w + 2);
  const grid = [edge, ...lines.slice(line, line + h).map((row) => `.${row}.`), edge];
  line += h;
  const keys = new Set(lines[line++]);
  const seen = grid.map((row) => Array(row.length).fill(false));
  const waiting = {};
  const queue = [[0, 0]];
  for (const [r, c] of queue) seen[r][c] = true;
  let documents = 0;
  for (const [r, c] of queue) {
    const tile = grid[r][c];
    if (tile === "$") documents++;
    if (tile >= "a") {
      keys.add(tile);
      queue.push(...(waiting[tile] ?? []).splice(0));
    }
    for (const [y, x] of [[r - 1, c], [r, c - 1], [r + 1, c], [r, c + 1]]) {
      const next = grid[y]?.[x];
      if (next === undefined || next === "*" || seen[y][x]) continue;
      seen[y][x] = true;
      const key = next.toLowerCase();
      if (key !== next && !keys.has(key)) (waiting[key] ??= []).push([y, x]);
      else queue.push([y, x]);
    }
  }
  console.log(documents);
}
