const [[N, M], ...list] = require("fs")
  .readFileSync("/dev/stdin")
  .toString()
  .trim()
  .split("\n")
  .map((line) => line.split(" ").map(Number));

const light = Array.from(Array(102), () => Array(102).fill(false));
const visited = Array.from(Array(102), () => Array(102).fill(false));
const switches = {};
for (const [x, y, a, b] of list) (switches[`${x} ${y}`] ??= []).push([a, b]);

const D = [[-1, 0], [1, 0], [0, -1], [0, 1]];
const q = [[1, 1]];
light[1][1] = visited[1][1] = true;
let ans = 1;
for (let i = 0; i < q.length; i++) {
  const [x, y] = q[i];
  for (const [a, b] of switches[`${x} ${y}`] ?? []) {
    if (light[a][b]) continue;
    light[a][b] = true;
    ans++;
    if (D.some(([dx, dy]) => visited[a + dx][b + dy])) {
      visited[a][b] = true;
      q.push([a, b]);
    }
  }
  for (const [dx, dy] of D) {
    const nx = x + dx, ny = y + dy;
    if (light[nx][ny] && !visited[nx][ny]) {
      visited[nx][ny] = true;
      q.push([nx, ny]);
    }
  }
}
console.log(ans);
