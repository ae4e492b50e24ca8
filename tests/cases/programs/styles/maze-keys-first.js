const rl = require("readline").createInterface({ input: process.stdin });
const input = [];
rl.on("line", (line) => input.push(line));
rl.on("close", () => console.log(solve()));

function solve() {
  const [n, m] = input[0].split(" ").map(Number);
  const board = input.slice(1, n + 1);
  const dist = Array.from({ length: 1 << 6 }, () => board.map(() => new Array(m).fill(-1)));
  const queue = [];
  board.forEach((row, y) => {
    const x = row.indexOf("0");
    if (x < 0) return;
    dist[0][y][x] = 0;
    queue.push([0, y, x]);
  });

  let front = 0;
  while (front < queue.length) {
    const [bit, y, x] = queue[front++];
    if (board[y][x] === "1") return dist[bit][y][x];
    for (const [ny, nx] of [[y - 1, x], [y + 1, x], [y, x - 1], [y, x + 1]]) {
      if (ny < 0 || ny >= n || nx < 0 || nx >= m) continue;
      if (board[ny][nx] === "#") continue;
      const code = board[ny].charCodeAt(nx);
      if (code >= 65 && code <= 70 && (bit & (1 << (code - 65))) === 0) continue;
      const nbit = code >= 97 ? bit | (1 << (code - 97)) : bit;
      if (dist[nbit][ny][nx] === -1) {
        dist[nbit][ny][nx] = dist[bit][y][x] + 1;
        queue.push([nbit, ny, nx]);
      }
    }
  }
  return -1;
}
