// What the core asks of a runtime, and what it gets back. src/browser/worker_runners.cpp has the
// other end, and the two exchange these as MessagePack.

/** @typedef {[name: string, bytes: Uint8Array]} NamedFile */

/**
 * See platform::Launch.
 * @typedef {object} Launch
 * @property {string[]} command
 * @property {string[]} environment NAME=VALUE.
 * @property {Uint8Array} input
 * @property {NamedFile[]} files They lie in WORKING_FOLDER, which is otherwise empty.
 * @property {string} programFolder Where the built program lies; empty for a compiler's run.
 * @property {NamedFile[]} [programFiles] Left out where they are those of the last program.
 * @property {number} seconds On the site's machine.
 * @property {number} slowdown The run may take this many times as long here. The page adds it.
 * @property {number} memory In bytes.
 * @property {number} mostOutput
 * @property {number} mostPrints
 * @property {string | null} bringBack
 */

/**
 * Why a run did not end by itself. The first three are the program's fault, and those that start
 * with "lacks" the browser's. "broken" is for a runtime that does not work at all. After the last
 * four, only the site itself could tell what becomes of a C or C++ program.
 * @typedef {"" | "time" | "memory" | "flood" | "asked" | "broken"
 *   | "lacksStack" | "lacksMemory" | "lacksFeature"
 *   | "outOfBounds" | "unset" | "undefined" | "mayNotCompile"} Stop
 */

/**
 * See platform::Execution.
 * @typedef {object} Reply
 * @property {Stop} stop
 * @property {string} detail What was lacking or broken.
 * @property {number} status As from `wait`.
 * @property {number} seconds By the clock.
 * @property {number} memory
 * @property {Uint8Array} output
 * @property {Uint8Array} errors
 * @property {number} errorBytes
 * @property {Uint8Array} sideChannel
 * @property {NamedFile[]} files
 * @property {boolean} [isSpent] The runtime must not be used again.
 */

export const WORKING_FOLDER = "/task";

/** @type {(stop: Stop, seconds: number, detail?: string) => Reply} */
export function emptyReply(stop, seconds, detail = "") {
  const nothing = new Uint8Array();
  const streams = { output: nothing, errors: nothing, errorBytes: 0, sideChannel: nothing };
  return { stop, detail, status: 0, seconds, memory: 0, files: [], ...streams };
}

/** @type {(launch: Launch) => Record<string, string>} */
export function environmentOf({ environment }) {
  return Object.fromEntries(environment.map((setting) => setting.split(/=(.*)/s, 2)));
}
