const rows = require("fs").readFileSync(0).toString().trim().split(/\r?\n/).reverse();

for (let t = parseInt(rows.pop()); t > 0; t--) {
  const [h, w] = rows.pop().split(" ").map((v) => parseInt(v));
  const graph = [[...".".repeat(w + 2)]];
  for (let i = 0; i < h; i++) graph.push([...`.${rows.pop()}.`]);
  graph.push([...".".repeat(w + 2)]);
  const opened = new Set(rows.pop().toUpperCase());
  const later = new Map();
  let stolen = 0;
  const stack = [[0, 0]];
  while (stack.length) {
    const [i, j] = stack.pop();
    const now = graph[i]?.[j];
    if (!now || now === "*" || now === "#") continue;
    if (/[A-Z]/.test(now) && !opened.has(now)) {
      if (!later.has(now)) later.set(now, []);
      later.get(now).push([i, j]);
      continue;
    }
    graph[i][j] = "#"; // been here
    if (now === "$") stolen++;
    if (/[a-z]/.test(now)) {
      const door = now.toUpperCase();
      opened.add(door);
      stack.push(...(later.get(door) ?? []));
      later.delete(door);
    }
    stack.push([i - 1, j], [i + 1, j], [i, j - 1], [i, j + 1]);
  }
  console.log(stolen);
}
