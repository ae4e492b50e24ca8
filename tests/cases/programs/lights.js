const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
const rows = [];
rl.on("line", (line) => rows.push(line.split(" ").map(Number))).on("close", () => {
  const width = rows[0][0] + 2;
  const switches = Array.from({ length: width * width }, () => []);
  for (const [x, y, a, b] of rows.slice(1)) switches[x * width + y].push(a * width + b);
  const around = (room) => [room - 1, room + 1, room - width, room + width];
  const lit = new Set([width + 1]);
  const visited = new Set(lit);
  const done = new Set();
  for (const room of visited) {
    done.add(room);
    for (const target of switches[room]) {
      if (lit.has(target)) continue;
      lit.add(target);
      if (around(target).some((beside) => done.has(beside))) visited.add(target);
    }
    for (const beside of around(room)) if (lit.has(beside)) visited.add(beside);
  }
  console.log(lit.size);
  process.exit();
});
