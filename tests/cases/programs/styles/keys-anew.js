const fs = require("fs");
const tokens = fs.readFileSync(0, "utf8").trim().split(/\s+/);
let idx = 0;
const next = () => tokens[idx++];
const dirs = [[-1, 0], [1, 0], [0, -1], [0, 1]];
const answers = [];

for (let t = Number(next()); t > 0; t--) {
  const n = Number(next()) + 2;
  const m = Number(next()) + 2;
  const arr = [Array(m).fill(".")];
  for (let i = 2; i < n; i++) arr.push([".", ...next(), "."]);
  arr.push(Array(m).fill("."));
  let keys = next();

  let result = 0;
  let visit = arr.map(() => new Array(m).fill(false));
  let queue = [{ y: 0, x: 0 }];
  visit[0][0] = true;
  while (queue.length > 0) {
    const { y, x } = queue.shift();
    const now = arr[y][x];
    if (now === "$") {
      result += 1;
      arr[y][x] = ".";
    } else if (/[a-z]/.test(now) && !keys.includes(now)) {
      keys += now;
      // a new key: start again from here
      visit = arr.map(() => new Array(m).fill(false));
      visit[y][x] = true;
      queue = [];
    }
    dirs.forEach(([a, b]) => {
      const [ny, nx] = [y + a, x + b];
      if (ny < 0 || nx < 0 || ny >= n || nx >= m || visit[ny][nx] || arr[ny][nx] === "*") return;
      if (/[A-Z]/.test(arr[ny][nx]) && !keys.includes(arr[ny][nx].toLowerCase())) return;
      visit[ny][nx] = true;
      queue.push({ y: ny, x: nx });
    });
  }
  answers.push(result);
}
console.log(answers.join("\n"));
