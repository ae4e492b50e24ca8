const input = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [n, m] = input[0].split(" ").map(Number);
const buttons = [...Array(n)].map(() => [...Array(n)].map(() => []));
for (let i = 1; i <= m; i++) {
  const [x, y, a, b] = input[i].split(" ").map((v) => v - 1);
  buttons[x][y].push([a, b]);
}

const near = (r, c) =>
  [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]].filter(([i, j]) => i >= 0 && j >= 0 && i < n && j < n);

const room = [...Array(n)].map(() => Array(n).fill(0)); // 0 dark, 1 lit, 2 visited
room[0][0] = 2;
const que = [[0, 0]];
while (que.length) {
  const [r, c] = que.shift();
  for (const [a, b] of buttons[r][c]) {
    if (room[a][b] !== 0) continue;
    room[a][b] = 1;
    if (near(a, b).some(([i, j]) => room[i][j] === 2)) {
      room[a][b] = 2;
      que.push([a, b]);
    }
  }
  for (const [nr, nc] of near(r, c)) {
    if (room[nr][nc] === 1) {
      room[nr][nc] = 2;
      que.push([nr, nc]);
    }
  }
}
console.log(room.flat().filter((v) => v > 0).length);
