// The runtimes that the site has. src/browser/worker_runners.cpp puts their commands on PATH.

/**
 * @typedef {object} Runtime
 * @property {RegExp} command Matches the first word of the launches that it takes.
 * @property {string[]} languages
 * @property {string[]} files Its script, and then the assets that this gets.
 * @property {number} slowdown The most by which it is slower than the native tool on one machine.
 * @property {boolean} [isOnDemand] It is so large that the user is asked before it is fetched.
 */

/** @type {Runtime[]} */
export const RUNTIMES = [
  {
    command: /\/node$/,
    languages: ["javascript"],
    files: ["node.js"],
    slowdown: 1.5,
  },
  {
    command: /\/python3$/,
    languages: ["python"],
    files: ["python.js", "pyodide.asm.wasm", "python_stdlib.zip"],
    slowdown: 3,
  },
  {
    command: /\/(gcc|g\+\+|clang|clang\+\+)$/,
    languages: ["c", "cpp"],
    files: ["clang.js", "llvm.wasm", "sysroot.zip"],
    slowdown: 5,
    isOnDemand: true,
  },
  {
    command: /^\/programs\/\d+\/program$/,
    languages: ["c", "cpp"],
    files: ["wasi.js"],
    slowdown: 10,
  },
];
