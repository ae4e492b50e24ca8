const [first, ...graph] = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [n, m] = first.split(" ").map(Number);
const visited = Array.from({ length: n }, () => Array(m).fill(false));
const q = [];
for (let i = 0; i < n; i++) {
  for (let j = 0; j < m; j++) {
    if (graph[i][j] === "0") {
      q.push([i, j, "", 0]);
      visited[i][j] = true;
    }
  }
}

let answer = -1;
while (q.length) {
  let [x, y, keys, cnt] = q.shift();
  if (graph[x][y] === "1") {
    answer = cnt;
    break;
  }
  if (/[a-f]/.test(graph[x][y])) keys += graph[x][y];
  for (const [nx, ny] of [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]) {
    if (nx < 0 || ny < 0 || nx >= n || ny >= m || visited[nx][ny] || graph[nx][ny] === "#") continue;
    if (/[A-F]/.test(graph[nx][ny]) && !keys.includes(graph[nx][ny].toLowerCase())) continue;
    visited[nx][ny] = true;
    q.push([nx, ny, keys, cnt + 1]);
  }
}
console.log(answer);
