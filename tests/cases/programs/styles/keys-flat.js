const words = require("fs").readFileSync(0, "utf-8").split(/\s+/);
let at = 0;
let out = "";

for (let t = +words[at++]; t--; ) {
  const h = +words[at++] + 2;
  const w = +words[at++] + 2;
  let s = ".".repeat(w);
  for (let i = 2; i < h; i++) s += "." + words[at++] + ".";
  s += ".".repeat(w);
  let mask = 0;
  for (const k of words[at++]) if (k !== "0") mask |= 1 << (k.charCodeAt(0) - 97);

  const used = new Uint8Array(h * w);
  const todo = new Int32Array(h * w);
  const wait = Array.from({ length: 26 }, () => []);
  let front = 0, rear = 0, total = 0;
  todo[rear++] = 0;
  used[0] = 1;
  while (front < rear) {
    const p = todo[front++];
    const r = Math.floor(p / w), c = p % w;
    if (s[p] === "$") total++;
    const key = s.charCodeAt(p) - 97;
    if (key >= 0) {
      mask |= 1 << key;
      while (wait[key].length) todo[rear++] = wait[key].pop();
    }
    for (let d = 0; d < 4; d++) {
      const nr = r + [-1, 1, 0, 0][d], nc = c + [0, 0, -1, 1][d];
      const np = nr * w + nc;
      if (nr < 0 || nr >= h || nc < 0 || nc >= w || used[np] || s[np] === "*") continue;
      used[np] = 1;
      const door = s.charCodeAt(np) - 65;
      if (door >= 0 && door < 26 && !((mask >> door) & 1)) wait[door].push(np);
      else todo[rear++] = np;
    }
  }
  out += total + "\n";
}
process.stdout.write(out);
