const [first, ...rest] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const size = Number(first.split(" ")[0]);
const cells = Array.from({ length: size }, (_, r) =>
  Array.from({ length: size }, (_, c) => ({ r, c, lit: false, seen: false, switches: [] })),
);
rest.forEach((line) => {
  const [x, y, a, b] = line.split(" ").map(Number);
  cells[x - 1][y - 1].switches.push(cells[a - 1][b - 1]);
});

function neighbours({ r, c }) {
  return [cells[r - 1]?.[c], cells[r + 1]?.[c], cells[r][c - 1], cells[r][c + 1]].filter(Boolean);
}

const start = cells[0][0];
start.lit = true;
start.seen = true;
const pending = [start];
while (pending.length > 0) {
  const here = pending.shift();
  for (const target of here.switches) target.lit = true;
  for (const other of [...here.switches, ...neighbours(here)]) {
    if (other.lit && !other.seen && neighbours(other).some((room) => room.seen)) {
      other.seen = true;
      pending.push(other);
    }
  }
}
console.log(cells.flat().filter((room) => room.lit).length);
