const input = require("fs").readFileSync(0, "utf8").trim().split("\n");

for (let t = Number(input.shift()); t > 0; t--) {
  const [h, w] = input.shift().split(" ").map(Number);
  const board = input.splice(0, h);
  const keys = new Set(input.shift());
  const visited = board.map(() => Array(w).fill(false));
  const q = [];
  for (let i = 0; i < h; i++) {
    for (let j = 0; j < w; j++) {
      if ((i === 0 || j === 0 || i === h - 1 || j === w - 1) && board[i][j] === ".") {
        q.push([i, j]);
        visited[i][j] = true;
      }
    }
  }

  const doors = [];
  let count = 0;
  while (q.length) {
    const [x, y] = q.shift();
    const ch = board[x][y];
    if (/[A-Z]/.test(ch) && !keys.has(ch.toLowerCase())) {
      doors.push([x, y]);
      continue;
    }
    if (ch === "$") count++;
    if (/[a-z]/.test(ch)) {
      keys.add(ch);
      q.push(...doors.splice(0));
    }
    for (const [nx, ny] of [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]) {
      if (nx < 0 || ny < 0 || nx >= h || ny >= w || board[nx][ny] === "*" || visited[nx][ny]) continue;
      visited[nx][ny] = true;
      q.push([nx, ny]);
    }
  }
  console.log(count);
}
