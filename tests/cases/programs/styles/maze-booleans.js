class Queue {
  constructor() {
    this.head = null;
    this.tail = null;
    this.size = 0;
  }
  enqueue(value) {
    const node = { value, next: null };
    if (this.size++ === 0) this.head = node;
    else this.tail.next = node;
    this.tail = node;
  }
  dequeue() {
    const { value, next } = this.head;
    this.head = next;
    this.size--;
    return value;
  }
}

const [size, ...maze] = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [N, M] = size.split(" ").map(Number);
const dr = [-1, 1, 0, 0];
const dc = [0, 0, -1, 1];

function bfs(sr, sc) {
  const visited = Array.from({ length: N }, () => Array.from({ length: M }, () => Array(64).fill(false)));
  const queue = new Queue();
  visited[sr][sc][0] = true;
  queue.enqueue([sr, sc, 0, 0]);
  while (queue.size > 0) {
    const [r, c, key, cnt] = queue.dequeue();
    if (maze[r][c] === "1") return cnt;
    for (let i = 0; i < 4; i++) {
      const nr = r + dr[i];
      const nc = c + dc[i];
      if (nr < 0 || nc < 0 || nr >= N || nc >= M || maze[nr][nc] === "#") continue;
      const ch = maze[nr][nc];
      let nkey = key;
      if ("abcdef".includes(ch)) nkey |= 1 << "abcdef".indexOf(ch);
      if ("ABCDEF".includes(ch) && !(key & (1 << "ABCDEF".indexOf(ch)))) continue;
      if (visited[nr][nc][nkey]) continue;
      visited[nr][nc][nkey] = true;
      queue.enqueue([nr, nc, nkey, cnt + 1]);
    }
  }
  return -1;
}

const sr = maze.findIndex((row) => row.includes("0"));
console.log(bfs(sr, maze[sr].indexOf("0")));
