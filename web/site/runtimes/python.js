// The command python3, on Pyodide. One interpreter serves run after run: this file gives each its
// files and its signals, and python_process.py makes the rest look new.
import "pyodide/pyodide.asm.js";
import { loadPyodide } from "pyodide";
import { emptyReply, environmentOf, WORKING_FOLDER } from "../launch.js";
import { Process, serveLaunches } from "./process.js";
import { PyodideFiles } from "./pyodide_files.js";

/** @import { Launch, Reply, Stop } from "../launch.js" */

const SIGXCPU = 24;
const SIGPROF = 27;
const QUIET_LOOKS = 8;
const MOST_CALLS_THROUGH_C = 1100;
/** WebAssembly's memory never shrinks, so past this much growth the next run gets a new worker. */
const MOST_KEPT_BYTES = 400 << 20;

/** @type {[RegExp, Stop][]} */
const BROWSERS_FAULTS = [
  [/^(ModuleNotFound|Import)Error: .*/m, "lacksFeature"],
  [/^\w+Error: (can't start new thread|setting stack size|\[Errno (52|138)\]).*/m, "lacksFeature"],
  // Sizes, and the C type long, have 32 bits here.
  [/^OverflowError: .*(C (long|ssize_t|int)|index-sized|too many items).*/m, "lacksFeature"],
  [/^MemoryError/m, "lacksMemory"],
];

/** @param {Record<string, ArrayBuffer>} assets */
function startPyodide(assets) {
  // Pyodide fetches its parts, and this worker reaches no network.
  self.fetch = async (address) =>
    new Response(assets[String(address).replace(/.*\//, "")], {
      headers: { "Content-Type": "application/wasm" },
    });
  return loadPyodide({
    indexURL: "file:///",
    lockFileContents: PULI_PYODIDE_LOCK,
    args: ["-W", "ignore"],
    env: { PYTHONHASHSEED: "1", PYTHONINSPECT: "" },
  });
}

/**
 * The interpreter counts its calls through C, and allows more than a worker's stack holds. With a
 * lower count it raises a RecursionError in time, and frees a long chain of objects, such as a
 * linked list, in pieces. Python 3.13 has no call that sets it; in its PyThreadState it follows the
 * recursion limit.
 * @param {{HEAP32: Int32Array, _PyThreadState_Get: () => number}} interpreter
 */
function lowerCallsThroughC(interpreter) {
  const USUAL_RECURSION_LIMIT = 1000;
  const state = interpreter.HEAP32.subarray(interpreter._PyThreadState_Get() / 4).subarray(0, 16);
  const at = state.lastIndexOf(USUAL_RECURSION_LIMIT) + 1;
  if (at === 0) throw new Error("this is another version of Python");
  state[at] = MOST_CALLS_THROUGH_C;
}

serveLaunches(async (assets) => {
  const pyodide = await startPyodide(assets);
  const interpreter = Reflect.get(pyodide, "_module");
  lowerCallsThroughC(interpreter);
  const heapBytes = () => interpreter.HEAP8.length;
  /** @type {Process | undefined} */
  let current;
  let heapBefore = 0;
  let quietLooks = 0;
  let timer = { dueAt: Infinity, interval: 0 };
  const files = new PyodideFiles(pyodide.FS, (number, bytes) => current?.write(number, bytes));

  // The interpreter reads this every few steps, and takes what it finds there for a signal.
  const signals = {
    get 0() {
      if (!current) return 0;
      if (heapBytes() - heapBefore > current.launch.memory) current.stopFor("memory");
      const mustEnd = current.mustEnd();
      if (!mustEnd && (timer.dueAt === Infinity || current.seconds < timer.dueAt)) return 0;
      // A handler makes the interpreter look again, and would otherwise be interrupted without end.
      if (quietLooks-- > 0) return 0;
      quietLooks = QUIET_LOOKS;
      timer.dueAt = current.seconds + (timer.interval || Infinity);
      return mustEnd ? SIGXCPU : SIGPROF;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(/** @type {Int32Array} */ (/** @type {unknown} */ (signals)));

  pyodide.registerJsModule("puli_host", {
    heap_bytes: heapBytes,
    /** @type {(seconds: number, interval: number) => void} */
    set_timer(seconds, interval) {
      if (!current) return;
      const dueAt = current.seconds + (seconds * current.launch.slowdown || Infinity);
      timer = { dueAt, interval };
    },
    /** @param {number} status */
    end(status) {
      quietLooks = QUIET_LOOKS;
      if (status !== 0) current?.blameBrowserFor(BROWSERS_FAULTS);
      current?.end(status, () => files.read(WORKING_FOLDER), heapBytes() - heapBefore);
    },
    lack_stack: () => current?.stopFor("lacksStack"),
    clean_up: () => void (current = undefined),
  });
  const run = pyodide.pyimport("python_process").run;
  const heapAtStart = heapBytes();

  return async (launch) => {
    files.setUp(launch);
    heapBefore = heapBytes();
    quietLooks = 0;
    timer = { dueAt: Infinity, interval: 0 };
    const process = (current = new Process(launch));
    try {
      run(JSON.stringify([launch.command.slice(1), environmentOf(launch), !!launch.programFiles]));
    } catch (error) {
      // The interpreter is lost, most often to the browser's own stack.
      const isStack = /call stack|too much recursion/.test(String(error));
      const stop = isStack ? "lacksStack" : "lacksFeature";
      return { ...(process.reply ?? emptyReply(stop, 0, String(error))), isSpent: true };
    }
    const reply = /** @type {Reply} */ (process.reply);
    return { ...reply, isSpent: heapBytes() - heapAtStart > MOST_KEPT_BYTES };
  };
});
