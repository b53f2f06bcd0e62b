// Calls a learner's JavaScript function: node driver.cjs FILE NAME.
"use strict";

const fs = require("fs");
const vm = require("vm");

const VALUE_CHANNEL = 3;
const [file, name] = process.argv.slice(2);
/** @type {unknown[]} */
const parameters = JSON.parse(`[${fs.readFileSync("/dev/stdin", "utf8")}]`);

/** @typedef {(...parameters: unknown[]) => unknown} Solution */
/** @type {() => Solution} */
let getSolution = () => () => undefined;
let restore = () => {};
let hasLeftoverCall = false;

/**
 * Runs before the learner's first statement. A declared function exists by then, and is swapped
 * for a stand-in while the file loads, so that a leftover call takes no time and spoils no global.
 * @param {() => Solution} get
 * @param {(solution: Solution) => void} set
 */
function prepare(get, set) {
  getSolution = get;
  try {
    const solution = get();
    set(() => {
      hasLeftoverCall = true;
      return 0;
    });
    restore = () => (solution ? set(solution) : undefined);
  } catch {
    // It is a `const` or `let` that has no value yet.
  }
}

const source = fs.readFileSync(file, "utf8").replace(/^#!.*/, "");
const prelude = `puliPrepare(() => ${name}, (puliValue) => { ${name} = puliValue; });`;
Object.assign(globalThis, { puliPrepare: prepare });

/** @returns {() => unknown} What runs the file: as a script, or else as an ES module. */
function loader() {
  try {
    const script = vm.compileFunction(
      `${prelude}\n${source}`,
      ["require", "module", "exports", "__filename", "__dirname"],
      { filename: file, lineOffset: -1 },
    );
    const own = { exports: {} };
    return () => script(require, own, own.exports, file, __dirname);
  } catch {
    const text = encodeURIComponent(`${prelude}${source}\n//# sourceURL=${file}`);
    return () => import(`data:text/javascript,${text}`);
  }
}

async function main() {
  try {
    await loader()();
  } catch (error) {
    // Leftover test code may miss its file, or the result of its call.
    const missesFile = /** @type {NodeJS.ErrnoException} */ (error)?.code === "ENOENT";
    if (!hasLeftoverCall && !missesFile) throw error;
  }
  restore();
  fs.writeSync(VALUE_CHANNEL, `${getSolution()(...parameters)}\n`);
}

main();
