const stdin = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const input = (() => {
  let line = 0;
  return () => stdin[line++].trim();
})();

const search = (prison, H, W, start) => {
  const dist = Array.from({ length: H }, () => Array(W).fill(0));
  const visited = Array.from({ length: H }, () => Array(W).fill(false));
  const queue = [start];
  visited[start[1]][start[0]] = true;
  while (queue.length) {
    const [x, y] = queue.shift();
    for (const [nx, ny] of [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]]) {
      if (nx < 0 || nx >= W || ny < 0 || ny >= H || visited[ny][nx] || prison[ny][nx] === "*") continue;
      visited[ny][nx] = true;
      if (prison[ny][nx] === "#") {
        dist[ny][nx] = dist[y][x] + 1;
        queue.push([nx, ny]);
      } else {
        dist[ny][nx] = dist[y][x];
        queue.unshift([nx, ny]);
      }
    }
  }
  return { dist, visited };
};

for (let cases = Number(input()); cases > 0; cases--) {
  const [H, W] = input().split(" ").map((v) => Number(v) + 2);
  const prison = Array.from({ length: H }, (_, y) => (y === 0 || y === H - 1 ? ".".repeat(W) : `.${input()}.`));
  const starts = [[0, 0]];
  for (let y = 0; y < H; y++) for (let x = 0; x < W; x++) if (prison[y][x] === "$") starts.push([x, y]);
  const results = starts.map((start) => search(prison, H, W, start));
  let min = Number.MAX_SAFE_INTEGER;
  for (let y = 0; y < H; y++) {
    for (let x = 0; x < W; x++) {
      if (!results[0].visited[y][x]) continue;
      const sum = results.reduce((acc, result) => acc + result.dist[y][x], 0);
      min = Math.min(min, prison[y][x] === "#" ? sum - 2 : sum);
    }
  }
  console.log(min);
}
