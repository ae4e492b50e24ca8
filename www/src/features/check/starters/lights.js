const text = require("fs").readFileSync(0, "utf8");
const [n, m, ...rest] = text.split(/\s+/).map(Number);
const DR = [1, 0, -1, 0];
const DC = [0, 1, 0, -1];

// Rooms count from 1
const row = (make) => Array.from(Array(n + 2), make);
const switches = row(() => row(() => []));
for (let i = 0; i < m; i++) {
  const [r, c, y, x] = rest.slice(4 * i, 4 * i + 4);
  switches[r][c].push([y, x]);
}

const lit = row(() => row(() => false));
const visited = row(() => row(() => false));
lit[1][1] = true;
visited[1][1] = true;
const stack = [[1, 1]];
let count = 1;
while (stack.length > 0) {
  const [r, c] = stack.pop();
  for (const [y, x] of switches[r][c]) {
    if (!lit[y][x]) count++;
    lit[y][x] = true;
  }
  for (let d = 0; d < 4; d++) {
    const [y, x] = [r + DR[d], c + DC[d]];
    if (!lit[y][x] || visited[y][x]) continue;
    visited[y][x] = true;
    stack.push([y, x]);
  }
}
console.log(count);
