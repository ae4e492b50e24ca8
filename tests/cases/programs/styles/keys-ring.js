const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const dx = [-1, 1, 0, 0];
const dy = [0, 0, -1, 1];
let line = 0;

function bfs(board, h, w, keys) {
  const visited = Array.from({ length: h + 2 }, () => Array(w + 2).fill(false));
  const doors = {};
  const queue = [[0, 0]];
  visited[0][0] = true;
  let count = 0;
  while (queue.length) {
    const [x, y] = queue.shift();
    for (let i = 0; i < 4; i++) {
      const nx = x + dx[i];
      const ny = y + dy[i];
      if (nx < 0 || ny < 0 || nx >= h + 2 || ny >= w + 2) continue;
      if (visited[nx][ny] || board[nx][ny] === "*") continue;
      visited[nx][ny] = true;
      const ch = board[nx][ny];
      if (ch >= "A" && ch <= "Z" && !keys.has(ch.toLowerCase())) {
        (doors[ch] ||= []).push([nx, ny]);
        continue;
      }
      if (ch >= "a" && ch <= "z" && !keys.has(ch)) {
        keys.add(ch);
        queue.push(...(doors[ch.toUpperCase()] || []));
      }
      if (ch === "$") count++;
      queue.push([nx, ny]);
    }
  }
  return count;
}

let T = Number(input[line++]);
while (T--) {
  const [h, w] = input[line++].split(" ").map(Number);
  const board = [".".repeat(w + 2)];
  for (let i = 0; i < h; i++) board.push("." + input[line++].trim() + ".");
  board.push(".".repeat(w + 2));
  console.log(bfs(board, h, w, new Set(input[line++].trim())));
}
