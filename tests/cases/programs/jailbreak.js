const fs = require("fs");
const path = process.platform === "linux" ? "/dev/stdin" : 0;
const words = fs.readFileSync(path, "utf8").split(/\s+/);

function doorsFrom(start, grid, w) {
  const doors = new Int32Array(grid.length).fill(-1);
  const deque = new Int32Array(grid.length * 2);
  let [front, back] = [grid.length, grid.length];
  doors[start] = 0;
  deque[back++] = start;
  while (front < back) {
    const here = deque[front++];
    for (const cell of [here + w, here - 1, here - w, here + 1]) {
      if (doors[cell] >= 0 || grid[cell] === "*") continue;
      doors[cell] = doors[here] + (grid[cell] === "#" ? 1 : 0);
      if (grid[cell] === "#") deque[back++] = cell;
      else deque[--front] = cell;
    }
  }
  return doors;
}

for (let cases = Number(words[0]), at = 1; cases > 0; cases--) {
  const [h, w] = [Number(words[at]), Number(words[at + 1]) + 4];
  const edge = ".".repeat(w - 4);
  const rows = [edge, ...words.slice(at + 2, at + 2 + h), edge];
  at += h + 2;
  const grid = "*".repeat(w) + rows.map((row) => `*.${row}.*`).join("") + "*".repeat(w);
  const corner = w + 1;
  const starts = [corner, grid.indexOf("$"), grid.lastIndexOf("$")];
  const [out, one, two] = starts.map((start) => doorsFrom(start, grid, w));
  let least = Infinity;
  for (let i = 0; i < grid.length; i++) {
    if (grid[i] === "*" || out[i] < 0) continue;
    least = Math.min(least, out[i] + one[i] + two[i] - (grid[i] === "#" ? 2 : 0));
  }
  process.stdout.write(`${least}\n`);
}
