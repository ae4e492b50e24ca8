const lines = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");

class Solver {
  constructor(rows, keys) {
    const edge = ".".repeat(rows[0].length + 2);
    this.plan = [edge, ...rows.map((row) => `.${row}.`), edge];
    this.keys = new Set(keys);
    this.visited = this.plan.map((row) => Array(row.length).fill(false));
    this.queue = [[0, 0]];
    this.blocked = [];
    this.documents = 0;
  }

  step(row, col) {
    const tile = this.plan[row]?.[col];
    if (tile === undefined || tile === "*" || this.visited[row][col]) return;
    if (tile !== tile.toLowerCase() && !this.keys.has(tile.toLowerCase())) {
      this.blocked.push([row, col]);
      return;
    }
    this.visited[row][col] = true;
    if (tile === "$") this.documents++;
    if (tile !== tile.toUpperCase()) {
      this.keys.add(tile);
      this.queue.push(...this.blocked.splice(0));
    }
    this.queue.push([row, col + 1], [row + 1, col], [row, col - 1], [row - 1, col]);
  }

  run() {
    while (this.queue.length > 0) this.step(...this.queue.shift());
    return this.documents;
  }
}

let cursor = 1;
for (let t = 0; t < Number(lines[0]); t++) {
  const height = Number(lines[cursor].split(" ")[0]);
  const rows = lines.slice(cursor + 1, cursor + 1 + height);
  console.log(new Solver(rows, lines[cursor + 1 + height]).run());
  cursor += height + 2;
}
