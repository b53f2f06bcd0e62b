// A right solution of wordmath, for timing the judge.
const [, ...words] = require("fs").readFileSync(0, "utf8").trim().split("\n");
/** @type {number[]} */
const weights = new Array(26).fill(0);
for (const word of words) {
  [...word]
    .reverse()
    .forEach((letter, place) => (weights[letter.charCodeAt(0) - 65] += 10 ** place));
}
console.log(weights.sort((a, b) => b - a).reduce((sum, weight, i) => sum + weight * (9 - i), 0));
