var data = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);
var n = data[0];
var m = data[1];
var on = [], vis = [], adj = [];
for (var i = 0; i <= n + 1; i++) {
  on.push(new Array(n + 2).fill(0));
  vis.push(new Array(n + 2).fill(false));
  adj.push(Array.from({ length: n + 2 }, () => []));
}
for (var k = 2; k < 2 + 4 * m; k += 4) adj[data[k]][data[k + 1]].push([data[k + 2], data[k + 3]]);

var count = 1;
function dfs(r, c) {
  if (!on[r][c] || vis[r][c]) return;
  vis[r][c] = true;
  for (var [a, b] of adj[r][c]) {
    if (!on[a][b]) count++;
    on[a][b] = 1;
    if (vis[a - 1][b] || vis[a + 1][b] || vis[a][b - 1] || vis[a][b + 1]) dfs(a, b);
  }
  dfs(r - 1, c);
  dfs(r + 1, c);
  dfs(r, c - 1);
  dfs(r, c + 1);
}

on[1][1] = 1;
dfs(1, 1);
console.log(count);
