const rows = require("fs").readFileSync(0, "utf8").trim().split("\n").slice(1);

function shortest() {
  const top = rows.findIndex((row) => row.includes("0"));
  const start = [top, rows[top].indexOf("0"), 0];
  const moves = new Map([[start.join(), 0]]);
  const states = [start];
  for (const [r, c, keys] of states) {
    const soFar = moves.get(`${r},${c},${keys}`);
    if (rows[r][c] === "1") return soFar;
    for (const [nr, nc] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
      const ch = rows[nr]?.[nc] ?? "#";
      if (ch === "#") continue;
      const bit = 1 << (ch.toLowerCase().charCodeAt(0) - 97);
      if (/[A-F]/.test(ch) && !(keys & bit)) continue;
      const after = [nr, nc, /[a-f]/.test(ch) ? keys | bit : keys];
      if (moves.has(after.join())) continue;
      moves.set(after.join(), soFar + 1);
      states.push(after);
    }
  }
  return -1;
}

console.log(shortest());
