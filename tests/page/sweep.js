// Checks the boxes of far more pages than CI has time for. With no argument it takes all:
//   node tests/page/sweep.js [interleave | wordmath | cardmatch | domino | NUMBER]...
// STEPS=N limits the steps of each film, which otherwise are all looked at.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { launch, openFile, puli, root } from "./browser.js";
import { explanation, generated, layoutFaults, witness } from "./samples.js";

const example = (problem) => readFileSync(join(root, `examples/inputs/${problem}.txt`), "utf8");

/** Sixteen by sixteen, with the longest numbers on its cards. */
function largestBoard() {
  const rows = Array.from({ length: 16 }, () => Array(16).fill("0"));
  ["1", "22", "18446744073709551615"].forEach((card, i) => {
    rows[i][15 - 3 * i] = rows[15 - 4 * i][2 * i] = card;
  });
  return `[${rows.map((row) => `[${row}]`)}], 0, 0\n`;
}

/** By problem: a method, and a function that gives its input. */
const EXPLAINED = {
  interleave: [
    ["permutations", () => example("interleave")],
    ["merge", () => generated("interleave", "distinct", 9)],
    ["backtrack", () => generated("interleave", "long", 9)],
    [
      "merge",
      () =>
        `1 24\n24 ${Array.from({ length: 24 }, (_, i) => i + 1).join(" ")}\n${"ADD w,ADD m,ADD w\n".repeat(24)}`,
    ],
  ],
  wordmath: [
    ["greedy", () => example("wordmath")],
    ["permutations", () => generated("wordmath", "full", 10)],
    ["greedy", () => `12\n${"WMBCDEFGHIWM\n".repeat(12)}`],
    ["greedy", () => `40\n${`${"ABCDEFGHIJ".repeat(30)}\n`.repeat(40)}`],
  ],
  cardmatch: [
    ["memo", () => example("cardmatch")],
    ["astar", () => generated("cardmatch", "far", 6)],
    ["keys", () => generated("cardmatch", "random", 3)],
    ["dp", largestBoard],
  ],
  domino: [
    ["zero-one", () => example("domino")],
    ["bfs", () => generated("domino", "maze", 10)],
    ["relax", () => generated("domino", "equal", 500)],
    ["bfs", () => generated("domino", "snake", 500)],
  ],
};

function drawsWitness(number) {
  const file = join(root, "catalogue", number, "entry.cpp");
  return existsSync(file) && /how\.(board|graph)\(/.test(readFileSync(file, "utf8"));
}

/** The longest input of those tried that still has a picture, and then a small one. */
function* witnessesOf(number) {
  const inputs = [8, 14, 22, 30, 50].map((size, seed) =>
    puli(["gen", number, "--size", String(size), "--seed", String(seed + 1)]),
  );
  const drawn = (input, lang) => {
    const file = witness(number, input, lang);
    return /<figure class="(picture|graph)"/.test(readFileSync(file, "utf8")) ? [file] : [];
  };
  inputs.sort((a, b) => b.length - a.length).push(puli(["gen", number, "--size", "3"]));
  for (const lang of ["ko", "en"]) {
    for (let files = []; files.length === 0 && inputs.length > 0; yield* files)
      files = drawn(inputs.shift(), lang);
  }
}

function* pagesOf(name) {
  if (!EXPLAINED[name]) yield* witnessesOf(name);
  for (const [method, input] of EXPLAINED[name] ?? []) {
    for (const lang of ["ko", "en"]) yield explanation(name, method, input(), lang);
  }
}

const all = [
  ...Object.keys(EXPLAINED),
  ...readdirSync(join(root, "catalogue")).filter(drawsWitness),
];
const browser = await launch();
for (const name of process.argv.length > 2 ? process.argv.slice(2) : all) {
  const faults = [];
  let pages = 0;
  for (const file of pagesOf(name)) {
    const { page, troubles } = await openFile(browser, file);
    const found = await layoutFaults(page, Number(process.env.STEPS ?? Infinity));
    ++pages;
    faults.push(...[...found, ...troubles].map((fault) => `page ${pages}, ${fault}`));
    await page.close();
  }
  if (pages === 0) faults.push("no input gave a picture");
  console.log(
    [`${name}: ${pages} pages, ${faults.length} faults`, ...faults.slice(0, 8)].join("\n  "),
  );
  if (faults.length > 0) process.exitCode = 1;
}
await browser.close();
