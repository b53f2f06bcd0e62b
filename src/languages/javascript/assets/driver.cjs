// Calls a learner's JavaScript function. It keeps to the syntax of Node.js 12, which Ubuntu 22.04 has.
//
//   node driver.cjs find FILE NAME   prepares FILE, and writes "function" to descriptor 3 if it has one
//   node driver.cjs call FILE NAME   calls it, and writes the value there
"use strict";

const fs = require("fs");
const path = require("path");
const url = require("url");

const SIDE_CHANNEL = 3;
const [action, given, name] = process.argv.slice(2);
const file = path.resolve(given);
const realExit = process.exit.bind(process);

/** @typedef {(...parameters: unknown[]) => unknown} Solution */

/** Thrown in place of `process.exit` while the file loads. */
class TestCodeExit extends Error {}

/** Puts a call in front of the file's first statement, by which the driver reaches its scope. */
function addPrelude() {
  const source = fs.readFileSync(file, "utf8");
  const strict = /^\s*["']use strict["']/.test(source) ? '"use strict";' : "";
  const prelude = `puliPrepare(() => ${name}, (puliValue) => { ${name} = puliValue; });`;
  fs.writeFileSync(file, strict + prelude + source.replace(/^#!.*/, ""));
}

/**
 * Runs the file afresh. With `skipsCalls`, a declared function is swapped for a stand-in meanwhile,
 * so that leftover test code takes no time and spoils no global.
 * @param {boolean} skipsCalls
 * @returns {Promise<{get: () => unknown, wasCalled: boolean, error?: unknown}>}
 */
async function load(skipsCalls) {
  /** @type {{get: () => unknown, wasCalled: boolean, error?: unknown}} */
  const loaded = { get: () => undefined, wasCalled: false };
  let restore = () => {};
  /** @type {(get: () => unknown, set: (value: unknown) => void) => void} */
  const puliPrepare = (get, set) => {
    loaded.get = get;
    const solution = declared(get);
    if (!solution) return;
    if (action === "find") answerFind(solution);
    if (!skipsCalls) return;
    set(() => {
      loaded.wasCalled = true;
      return 0;
    });
    restore = () => set(solution);
  };
  Object.assign(global, { puliPrepare });
  process.exit = () => {
    throw new TestCodeExit();
  };
  try {
    delete require.cache[file];
    const address = url.pathToFileURL(file).href + (skipsCalls ? "" : "?again");
    await (file.endsWith(".mjs") ? import(address) : require(file));
  } catch (error) {
    loaded.error = error || new Error(String(error));
  }
  process.exit = realExit;
  process.exitCode = undefined;
  restore();
  return loaded;
}

/**
 * @param {() => unknown} get
 * @returns {Solution | undefined} Nothing for another kind of value, or a `const` not yet set.
 */
function declared(get) {
  try {
    const value = get();
    return typeof value === "function" ? /** @type {Solution} */ (value) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * A function without parameters reads the input itself, as part of a whole program.
 * @param {Solution | undefined} solution
 */
function answerFind(solution) {
  if (solution && (solution.length > 0 || /^[^)]*\.\.\./.test(String(solution))))
    fs.writeSync(SIDE_CHANNEL, "function");
  realExit(0);
}

/**
 * Test code may end the process, or miss its input file.
 * @param {unknown} error
 */
function isTestCodeEnding(error) {
  return (
    error instanceof TestCodeExit || /** @type {NodeJS.ErrnoException} */ (error).code === "ENOENT"
  );
}

async function call() {
  /** @type {unknown[]} */
  const parameters = JSON.parse(`[${fs.readFileSync("/dev/stdin", "utf8")}]`);
  let loaded = await load(true);
  // The stand-in's value may be what broke the file. Only real calls can tell.
  if (loaded.error && loaded.wasCalled) loaded = await load(false);
  if (loaded.error && !isTestCodeEnding(loaded.error)) throw loaded.error;
  const value = /** @type {Solution} */ (loaded.get())(...parameters);
  // The string "3" and the list [3] are not the number 3.
  const needsMarks = typeof value === "string" || Array.isArray(value);
  fs.writeSync(SIDE_CHANNEL, `${needsMarks ? JSON.stringify(value) : value}\n`);
}

if (action === "find") {
  addPrelude();
  // A `const` function shows only once the file has run, here without any input.
  load(false).then((loaded) => answerFind(declared(loaded.get)));
} else {
  call().catch((error) => {
    console.error(error);
    realExit(1);
  });
}
