const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
const lines = [];

function solution(H, W, map, have) {
  const check = map.map((row) => row.map(() => 0));
  const q = [];
  const locked = [];
  let head = 0;
  let answer = 0;
  const enter = (r, c) => {
    const cell = map[r][c];
    if (cell === "*" || check[r][c]) return;
    if (/[A-Z]/.test(cell) && !have.includes(cell.toLowerCase())) {
      locked.push([r, c]);
      return;
    }
    check[r][c] = 1;
    q.push([r, c]);
    if (cell === "$") answer++;
    if (/[a-z]/.test(cell) && !have.includes(cell)) {
      have.push(cell);
      for (const [dr, dc] of locked) if (map[dr][dc] === cell.toUpperCase()) enter(dr, dc);
    }
  };
  for (let i = 0; i < H; i++) {
    for (let j = 0; j < W; j++) {
      if (i === 0 || j === 0 || i === H - 1 || j === W - 1) enter(i, j);
    }
  }
  while (head < q.length) {
    const [r, c] = q[head++];
    for (const [nr, nc] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
      if (nr >= 0 && nr < H && nc >= 0 && nc < W) enter(nr, nc);
    }
  }
  return answer;
}

rl.on("line", (line) => lines.push(line.trim())).on("close", () => {
  const T = +lines.shift();
  for (let t = 0; t < T; t++) {
    const [H, W] = lines.shift().split(" ").map(Number);
    const map = lines.splice(0, H).map((row) => row.split(""));
    console.log(solution(H, W, map, lines.shift().split("")));
  }
  process.exit();
});
