const text = require("fs").readFileSync(0, "utf8").trim().split("\n");

function steal(tiles, width, height, bag) {
  const been = Array.from({ length: width }, () => Array(height).fill(false)); // been[x][y]
  const todo = [{ x: 0, y: 0 }];
  let shut = [];
  let loot = 0;
  been[0][0] = true;
  while (todo.length) {
    const { x, y } = todo.shift();
    const tile = tiles[y][x];
    if (tile.match(/[A-Z]/) && !bag.includes(tile.toLowerCase())) {
      shut.push({ x, y });
      continue;
    }
    if (tile.match(/[a-z]/)) {
      bag += tile;
      todo.push(...shut);
      shut = [];
    }
    if (tile === "$") loot++;
    for (const [tx, ty] of [[x + 1, y], [x, y + 1], [x - 1, y], [x, y - 1]]) {
      if (tx < 0 || ty < 0 || tx >= width || ty >= height) continue;
      if (tiles[ty][tx] === "*" || been[tx][ty]) continue;
      been[tx][ty] = true;
      todo.push({ x: tx, y: ty });
    }
  }
  return loot;
}

for (let t = Number(text.shift()); t > 0; t--) {
  const [h, w] = text.shift().split(" ").map(Number);
  const tiles = ["", ...text.splice(0, h), ""].map((row) => `.${row}`.padEnd(w + 2, "."));
  console.log(steal(tiles, w + 2, h + 2, text.shift()));
}
