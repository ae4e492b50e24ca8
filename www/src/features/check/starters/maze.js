const text = require("fs").readFileSync(0, "utf8");
const words = text.trim().split(/\s+/);
const DR = [0, 1, 0, -1];
const DC = [1, 0, -1, 0];

const [h, w] = words.splice(0, 2).map(Number);
const grid = words.splice(0, h);
const startRow = grid.findIndex((s) => s.includes("0"));
const startCol = grid[startRow].indexOf("0");

const dist = grid.map(() => Array(w).fill(-1));
dist[startRow][startCol] = 0;
const queue = [[startRow, startCol, ""]];
let answer = -1;
while (queue.length > 0) {
  let [r, c, keys] = queue.shift();
  const here = grid[r][c];
  if (here === "1") {
    answer = dist[r][c];
    break;
  }
  if (here >= "a") keys += here.toUpperCase();
  for (let d = 0; d < 4; d++) {
    const [y, x] = [r + DR[d], c + DC[d]];
    const t = grid[y]?.[x] ?? "#";
    if (t === "#" || dist[y][x] >= 0) continue;
    if (/[A-F]/.test(t) && !keys.includes(t)) continue;
    dist[y][x] = dist[r][c] + 1;
    queue.push([y, x, keys]);
  }
}
console.log(answer);
