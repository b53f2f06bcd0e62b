// Calls a learner's JavaScript function. It keeps to the syntax of Ubuntu 22.04's Node.js 12.
//
//   driver.cjs find FILE NAME COUNT   prepares FILE, and writes "function" to descriptor 3 if it has
//                                     a function NAME for COUNT arguments
//   driver.cjs call FILE NAME         calls it, and writes the value there
"use strict";

const fs = require("fs");
const path = require("path");
const url = require("url");

const SIDE_CHANNEL = 3;
const [action, given, name, count] = process.argv.slice(2);
const file = path.resolve(given);
const realExit = process.exit.bind(process);
const realRead = fs.readFileSync;

/** @typedef {(...parameters: unknown[]) => unknown} Solution */
/**
 * What came of running the file.
 * @typedef {object} Loaded
 * @property {(() => unknown)[]} places Where the function might be. Each may throw.
 * @property {boolean} wasCalled Whether test code called the stand-in.
 * @property {boolean} wantedInput
 * @property {unknown} [error]
 */

/** Thrown in place of `process.exit` while the file loads. */
class TestCodeExit extends Error {}

/** Puts a call in front of the file's first statement, by which the driver reaches its scope. */
function addPrelude() {
  const source = fs.readFileSync(file, "utf8").replace(/^#!.*/, "");
  const isStrict = /^(\s|\/\/.*\n|\/\*[^]*?\*\/)*["']use strict["']/.test(source);
  const places = [
    name,
    `module.exports.${name}`,
    `module.exports.name === "${name}" && module.exports`,
    `Solution.${name}.bind(Solution)`,
    `Solution.prototype.${name}.bind(new Solution())`,
  ].map((place) => `() => ${place}`);
  const prelude = `puliPrepare([${places}], (puliValue) => { ${name} = puliValue; });`;
  fs.writeFileSync(file, (isStrict ? '"use strict";' : "") + prelude + source);
}

/**
 * @param {(() => unknown)[]} places
 * @returns {Solution | undefined} Nothing for another kind of value, or a `const` not yet set.
 */
function functionIn(places) {
  for (const place of places) {
    try {
      const value = place();
      if (typeof value === "function") return /** @type {Solution} */ (value);
    } catch {
      // It is not there.
    }
  }
  return undefined;
}

/**
 * Runs the file afresh, with empty input. With `skipsCalls`, a declared function is swapped for a
 * stand-in meanwhile, so that leftover test code takes no time and spoils no global.
 * @param {boolean} skipsCalls
 * @returns {Promise<Loaded>}
 */
async function load(skipsCalls) {
  /** @type {Loaded} */
  const loaded = { places: [], wasCalled: false, wantedInput: false };
  let restore = () => {};
  /** @type {(places: (() => unknown)[], set: (value: unknown) => void) => void} */
  const puliPrepare = (places, set) => {
    loaded.places = places;
    const solution = functionIn(places.slice(0, 1));
    if (!solution) return;
    if (action === "find" && solution.length === Number(count)) answerFind(true);
    if (!skipsCalls) return;
    set(() => {
      loaded.wasCalled = true;
      return 0;
    });
    restore = () => set(solution);
  };
  /** @type {(source: string | number, options?: BufferEncoding) => string | Buffer} */
  const readFileSync = (source, options) => {
    const isInput = source === 0 || source === "/dev/stdin" || !fs.existsSync(String(source));
    if (isInput) loaded.wantedInput = true;
    return realRead(isInput ? "/dev/null" : source, options);
  };
  const stdin = new (require("stream").PassThrough)();
  const get = () => ((loaded.wantedInput = true), Object.assign(stdin, { fd: 0 }));
  Object.defineProperty(process, "stdin", { get, configurable: true });
  Object.assign(global, { puliPrepare });
  Object.assign(fs, { readFileSync });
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
  restore();
  return loaded;
}

/** @param {boolean} isFunction */
function answerFind(isFunction) {
  if (isFunction) fs.writeSync(SIDE_CHANNEL, "function");
  realExit(0);
}

/** One with other parameters, in a file that reads the input, is part of a whole program. */
async function find() {
  addPrelude();
  const { places, wantedInput } = await load(true);
  const solution = functionIn(places);
  if (!solution) return answerFind(false);
  const takesArguments = solution.length > 0 || /^[^)]*\.\.\./.test(String(solution));
  answerFind(solution.length === Number(count) || (takesArguments && !wantedInput));
}

/**
 * Test code may end the process, or choke on the input that it does not get.
 * @param {Loaded} loaded
 */
function hasRealError({ error, wantedInput }) {
  if (!error || error instanceof TestCodeExit) return false;
  return !wantedInput || error instanceof ReferenceError;
}

async function call() {
  /** @type {unknown[]} */
  const parameters = JSON.parse(`[${fs.readFileSync("/dev/stdin", "utf8")}]`);
  let loaded = await load(true);
  // The stand-in's value may be what broke the file. Only real calls can tell.
  if (loaded.error && loaded.wasCalled && !loaded.wantedInput) loaded = await load(false);
  const solution = functionIn(loaded.places);
  if (hasRealError(loaded) || !solution) throw loaded.error;
  const value = solution(...parameters);
  // The string "3" and the list [3] are not the number 3.
  const needsMarks = typeof value === "string" || Array.isArray(value);
  fs.writeSync(SIDE_CHANNEL, `${needsMarks ? JSON.stringify(value) : value}\n`);
  realExit(0);
}

(action === "find" ? find() : call()).catch((error) => {
  console.error(error);
  realExit(1);
});
