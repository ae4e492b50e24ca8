const [h, w, ...rows] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const height = Number(h);
const width = Number(w);
const steps = []; // steps[x][y][keys]
const todo = [];
for (let x = 0; x < width; x++) {
  steps[x] = [];
  for (let y = 0; y < height; y++) {
    steps[x][y] = new Array(64).fill(-1);
    if (rows[y][x] === "0") {
      steps[x][y][0] = 0;
      todo.push({ x, y, keys: 0 });
    }
  }
}

while (todo.length) {
  const cur = todo.shift();
  for (const [dx, dy] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
    const x = cur.x + dx;
    const y = cur.y + dy;
    if (x < 0 || x >= width || y < 0 || y >= height || rows[y][x] === "#") continue;
    const door = "ABCDEF".indexOf(rows[y][x]);
    const key = "abcdef".indexOf(rows[y][x]);
    if (door >= 0 && !((cur.keys >> door) & 1)) continue;
    const keys = key >= 0 ? cur.keys | (1 << key) : cur.keys;
    if (steps[x][y][keys] !== -1) continue;
    steps[x][y][keys] = steps[cur.x][cur.y][cur.keys] + 1;
    if (rows[y][x] === "1") {
      console.log(steps[x][y][keys]);
      process.exit(0);
    }
    todo.push({ x, y, keys });
  }
}
console.log(-1);
