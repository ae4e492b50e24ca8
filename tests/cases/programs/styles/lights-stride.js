const W = 102;
const nums = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const link = new Map();
for (let i = 2; i < nums.length; i += 4) {
  const from = nums[i] * W + nums[i + 1];
  if (!link.has(from)) link.set(from, []);
  link.get(from).push(nums[i + 2] * W + nums[i + 3]);
}

const lamp = new Array(W * W).fill(0);
const touch = new Array(W * W).fill(0); // next to a room that was entered
const went = new Array(W * W).fill(0);
const Q = [];
function go(v) {
  if (lamp[v] && touch[v] && !went[v]) {
    went[v] = 1;
    Q.push(v);
  }
}

lamp[W + 1] = touch[W + 1] = 1;
go(W + 1);
let head = 0;
while (head < Q.length) {
  const u = Q[head++];
  for (const v of link.get(u) || []) {
    lamp[v] = 1;
    go(v);
  }
  for (const v of [u - W, u + W, u - 1, u + 1]) {
    touch[v] = 1;
    go(v);
  }
}
console.log(lamp.reduce((sum, v) => sum + v));
