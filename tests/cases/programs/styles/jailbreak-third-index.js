const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
let pos = 1;

for (let tc = 0; tc < +lines[0]; tc++) {
  const [n, m] = lines[pos++].split(" ").map((v) => +v + 2);
  const a = [".".repeat(m)];
  for (let i = 2; i < n; i++) a.push("." + lines[pos++] + ".");
  a.push(".".repeat(m));
  const src = [[0, 0]];
  for (let i = 0; i < n; i++) for (let j = 0; j < m; j++) if (a[i][j] === "$") src.push([i, j]);

  const d = [0, 1, 2].map(() => a.map(() => Array(m).fill(-1)));
  for (let k = 0; k < 3; k++) {
    const dq = [src[k]];
    d[k][src[k][0]][src[k][1]] = 0;
    while (dq.length) {
      const [i, j] = dq.shift();
      for (const [ni, nj] of [[i + 1, j], [i - 1, j], [i, j + 1], [i, j - 1]]) {
        if (ni < 0 || nj < 0 || ni >= n || nj >= m || a[ni][nj] === "*" || d[k][ni][nj] >= 0) continue;
        const door = a[ni][nj] === "#";
        d[k][ni][nj] = d[k][i][j] + (door ? 1 : 0);
        if (door) dq.push([ni, nj]);
        else dq.unshift([ni, nj]);
      }
    }
  }

  let best = n * m;
  for (let i = 0; i < n; i++) {
    for (let j = 0; j < m; j++) {
      if (d[0][i][j] < 0) continue;
      best = Math.min(best, d[0][i][j] + d[1][i][j] + d[2][i][j] - (a[i][j] === "#" ? 2 : 0));
    }
  }
  console.log(best);
}
