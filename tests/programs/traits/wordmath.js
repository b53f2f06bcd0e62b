const [, ...words] = require("fs").readFileSync("/dev/stdin").toString().split("\n").slice(0, -1);
const weight = {};
for (const word of words) [...word].reverse().forEach((c, i) => (weight[c] = (weight[c] ?? 0) + 10 ** i));
console.log(Object.values(weight).sort((a, b) => b - a).reduce((sum, w, i) => sum + w * (9 - i), 0));
