class MinHeap {
  constructor() {
    this.items = [];
  }
  push(item) {
    const a = this.items;
    let i = a.push(item) - 1;
    while (i > 0 && a[(i - 1) >> 1][0] > a[i][0]) {
      const parent = (i - 1) >> 1;
      [a[parent], a[i]] = [a[i], a[parent]];
      i = parent;
    }
  }
  pop() {
    const a = this.items;
    if (a.length === 1) return a.pop();
    const top = a[0];
    a[0] = a.pop();
    for (let i = 0, child = 1; child < a.length; i = child, child = 2 * i + 1) {
      if (child + 1 < a.length && a[child + 1][0] < a[child][0]) child++;
      if (a[i][0] <= a[child][0]) break;
      [a[i], a[child]] = [a[child], a[i]];
    }
    return top;
  }
}

function dijkstra(field, [sr, sc]) {
  const cost = field.map((row) => new Array(row.length).fill(Infinity));
  const pq = new MinHeap();
  cost[sr][sc] = 0;
  pq.push([0, sr, sc]);
  while (pq.items.length) {
    const [d, r, c] = pq.pop();
    if (d > cost[r][c]) continue;
    for (const [nr, nc] of [[r, c + 1], [r + 1, c], [r, c - 1], [r - 1, c]]) {
      if (!field[nr] || !field[nr][nc] || field[nr][nc] === "*") continue;
      const nd = d + (field[nr][nc] === "#" ? 1 : 0);
      if (nd < cost[nr][nc]) {
        cost[nr][nc] = nd;
        pq.push([nd, nr, nc]);
      }
    }
  }
  return cost;
}

const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
for (let t = +words.shift(); t > 0; t--) {
  const [R, C] = words.splice(0, 2).map(Number);
  const field = [".".repeat(C), ...words.splice(0, R), ".".repeat(C)].map((row) => [...`.${row}.`]);
  const places = field.flatMap((row, r) => row.map((_, c) => [r, c]));
  const starts = [[0, 0], ...places.filter(([r, c]) => field[r][c] === "$")];
  const [A, B, D] = starts.map((start) => dijkstra(field, start));
  console.log(Math.min(...places.map(([r, c]) => A[r][c] + B[r][c] + D[r][c] - (field[r][c] === "#" ? 2 : 0))));
}
