const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);

function doorsFrom(start, plan) {
  const opened = { [start]: 0 };
  const line = [start];
  while (line.length) {
    const here = line.shift();
    const [r, c] = here.split(",").map(Number);
    for (const there of [`${r - 1},${c}`, `${r + 1},${c}`, `${r},${c - 1}`, `${r},${c + 1}`]) {
      if (there in opened || !plan[there] || plan[there] === "*") continue;
      if (plan[there] === "#") {
        opened[there] = opened[here] + 1;
        line.push(there);
      } else {
        opened[there] = opened[here];
        line.unshift(there);
      }
    }
  }
  return opened;
}

for (let t = Number(words.shift()); t > 0; t--) {
  const [h, w] = words.splice(0, 2).map(Number);
  const rows = words.splice(0, h);
  const plan = {};
  for (let r = -1; r <= h; r++) for (let c = -1; c <= w; c++) plan[`${r},${c}`] = rows[r]?.[c] ?? ".";
  const [a, b] = Object.keys(plan).filter((p) => plan[p] === "$").map((p) => doorsFrom(p, plan));
  const outside = doorsFrom("-1,-1", plan);
  const totals = Object.keys(outside).map((p) => a[p] + b[p] + outside[p] - (plan[p] === "#" ? 2 : 0));
  console.log(Math.min(...totals));
}
