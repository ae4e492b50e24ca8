let text = "";
process.stdin.on("data", (chunk) => (text += chunk));
process.stdin.on("end", () => {
  const wires = new Map();
  for (const line of text.trim().split("\n").slice(1)) {
    const [x, y, a, b] = line.trim().split(" ");
    if (!wires.has(`${x},${y}`)) wires.set(`${x},${y}`, []);
    wires.get(`${x},${y}`).push(`${a},${b}`);
  }

  const bright = new Set(["1,1"]);
  let before = 0;
  while (before !== bright.size) {
    before = bright.size;
    const seen = new Set(["1,1"]);
    const frontier = [[1, 1]];
    while (frontier.length) {
      const [x, y] = frontier.shift();
      for (const room of wires.get(`${x},${y}`) || []) bright.add(room);
      for (const next of [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]) {
        const room = next.join(",");
        if (bright.has(room) && !seen.has(room)) {
          seen.add(room);
          frontier.push(next);
        }
      }
    }
  }
  console.log(bright.size);
});
