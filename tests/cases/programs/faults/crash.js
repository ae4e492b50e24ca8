const [n] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);
const rooms = Array.from({ length: n }, () => Array(n).fill(0));
console.log(rooms[n][n]);
