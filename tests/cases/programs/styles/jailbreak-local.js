const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");

function bfs(jail, sx, sy) {
  const visited = jail.map((row) => Array(row.length).fill(-1));
  visited[sx][sy] = 0;
  const deque = [[sx, sy]];
  while (deque.length) {
    const [x, y] = deque.shift();
    for (const [dx, dy] of [[-1, 0], [1, 0], [0, -1], [0, 1]]) {
      const nx = x + dx;
      const ny = y + dy;
      if (nx < 0 || ny < 0 || nx >= jail.length || ny >= jail[0].length) continue;
      if (jail[nx][ny] === "*" || visited[nx][ny] !== -1) continue;
      if (jail[nx][ny] === "#") {
        visited[nx][ny] = visited[x][y] + 1;
        deque.push([nx, ny]);
      } else {
        visited[nx][ny] = visited[x][y];
        deque.unshift([nx, ny]);
      }
    }
  }
  return visited;
}

const T = Number(input.shift());
for (let t = 0; t < T; t++) {
  const [h, w] = input.shift().split(" ").map(Number);
  const edge = ".".repeat(w + 2);
  const jail = [edge, ...input.splice(0, h).map((row) => `.${row.trim()}.`), edge];
  const people = [];
  jail.forEach((row, i) => [...row].forEach((ch, j) => ch === "$" && people.push([i, j])));
  const one = bfs(jail, ...people[0]);
  const two = bfs(jail, ...people[1]);
  const out = bfs(jail, 0, 0);
  let answer = Infinity;
  for (let i = 0; i < h + 2; i++) {
    for (let j = 0; j < w + 2; j++) {
      if (jail[i][j] === "*" || out[i][j] === -1) continue;
      let total = one[i][j] + two[i][j] + out[i][j];
      if (jail[i][j] === "#") total -= 2;
      answer = Math.min(answer, total);
    }
  }
  console.log(answer);
}
