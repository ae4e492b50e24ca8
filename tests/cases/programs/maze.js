const [size, ...grid] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [h, w] = size.split(" ").map(Number);

function solve() {
  const start = grid.join("").indexOf("0");
  const visited = grid.map((row) => [...row].map(() => Array(64).fill(false)));
  const queue = [[Math.floor(start / w), start % w, 0, 0]];
  visited[queue[0][0]][queue[0][1]][0] = true;
  for (const [r, c, held, moves] of queue) {
    if (grid[r][c] === "1") return moves;
    for (const [y, x] of [[r - 1, c], [r, c - 1], [r + 1, c], [r, c + 1]]) {
      if (y < 0 || y >= h || x < 0 || x >= w || grid[y][x] === "#") continue;
      const code = grid[y].charCodeAt(x);
      if (code >= 65 && code <= 70 && !((held >> (code - 65)) & 1)) continue;
      const keys = code >= 97 ? held | (1 << (code - 97)) : held;
      if (visited[y][x][keys]) continue;
      visited[y][x][keys] = true;
      queue.push([y, x, keys, moves + 1]);
    }
  }
  return -1;
}

console.log(solve());
