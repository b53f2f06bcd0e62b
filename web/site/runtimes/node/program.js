// One run of a script, with Node's `process`, `console`, `require` and timers.
import { Buffer } from "buffer";
import { EventEmitter } from "events";
import { format } from "node-inspect-extracted";
import path from "path-browserify";
import { environmentOf, WORKING_FOLDER } from "../../launch.js";
import { Input, MODULES, only } from "./modules.js";
import { scriptOf } from "./script.js";
import { Watch } from "./watch.js";

/** @import { NamedFile, Stop } from "../../launch.js" */
/** @import { Process } from "../process.js" */

/** Thrown to leave a program that has exited or been stopped. */
const ENDED = Symbol("ended");

/** @type {[RegExp, Stop][]} */
const BROWSERS_FAULTS = [
  [/call stack size|too much recursion|too many function arguments/, "lacksStack"],
  [/out of memory|allocation (failed|size overflow)/i, "lacksMemory"],
  [/SyntaxError: .*\b(import|export)\b.*/, "lacksFeature"],
];

const encoder = new TextEncoder();
const channel = new MessageChannel();

/** Once it resolves, every promise that could go on has done so. */
function nextTurn() {
  return new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });
}

/** An error as Node shows it, from any browser's form of a stack. @param {unknown} value */
function shown(value) {
  if (!(value instanceof Error)) return value;
  const frames = String(value.stack).matchAll(
    /([\w$.]*)(?: \(|@| )(\/(?:programs|task)\/.*:\d+):\d+/g,
  );
  return [value, ...[...frames].map(([, name, place]) => `    at ${name} (${place})`)].join("\n");
}

export class NodeProgram {
  decoder = new TextDecoder();
  /** Timers wait for each other, and not for the clock. @type {{dueAt: number, call: () => void}[]} */
  tasks = [];
  clock = 0;
  /** @type {Record<string, {exports: unknown}>} */
  modules = {};
  events = Object.assign(new EventEmitter(), { exitCode: 0 });

  /**
   * @param {Process} process
   * @param {Map<string, Uint8Array>} files By their full paths.
   * @param {string[]} words The script and its arguments.
   */
  constructor(process, files, [script, ...words]) {
    this.process = process;
    this.files = files;
    this.script = this.pathOf(script);
    this.words = words;
  }

  /** @param {string} file */
  pathOf(file) {
    return path.resolve(WORKING_FOLDER, file);
  }

  /** @param {string} file */
  read(file) {
    const bytes = this.files.get(this.pathOf(file));
    if (bytes) return bytes;
    const message = `ENOENT: no such file or directory, open '${file}'`;
    throw Object.assign(new Error(message), { code: "ENOENT" });
  }

  /** @param {string} file */
  readText(file) {
    return this.decoder.decode(this.read(file));
  }

  /** @type {(descriptor: number, data: string | Uint8Array) => boolean} */
  print(descriptor, data) {
    this.process.write(descriptor, typeof data === "string" ? encoder.encode(data) : data.slice());
    return true;
  }

  /** @type {(feature: string) => never} */
  lack(feature) {
    this.process.stopFor("lacksFeature", feature);
    return this.leave(1);
  }

  /** @param {number} code */
  exit(code) {
    if (this.process.reply) return;
    const listeners = this.events.listeners("exit");
    this.events.removeAllListeners("exit");
    for (const listener of listeners) this.attempt(() => listener(code));
    if (code !== 0) this.process.blameBrowserFor(BROWSERS_FAULTS);
    this.process.end((code & 255) << 8, () =>
      [...this.files]
        .filter(([file]) => file.startsWith(`${WORKING_FOLDER}/`))
        .map(
          ([file, bytes]) =>
            /** @type {NamedFile} */ ([path.relative(WORKING_FOLDER, file), bytes]),
        ),
    );
  }

  /** @type {(code: number) => never} */
  leave(code) {
    this.exit(code);
    throw ENDED;
  }

  /** @param {unknown} error */
  crash(error) {
    if (error === ENDED) return;
    this.print(2, `${format(shown(error))}\n`);
    this.exit(1);
  }

  /** @param {() => void} call */
  attempt(call) {
    try {
      call();
    } catch (error) {
      this.crash(error);
    }
  }

  /** @type {(call: (...values: any[]) => void, delay?: number, ...values: unknown[]) => object} */
  later(call, delay = 0, ...values) {
    const task = { dueAt: this.clock + delay, call: () => call(...values) };
    this.tasks.push(task);
    return task;
  }

  /** @type {(request: string, from: string) => unknown} */
  require(request, from) {
    const name = request.replace(/^node:/, "");
    if (name === "process" || name === "console") return Reflect.get(globalThis, name);
    if (Object.hasOwn(MODULES, name))
      return (this.modules[name] ??= { exports: only(this, name, MODULES[name](this)) }).exports;
    const file = path.resolve(path.dirname(from), request);
    if (!this.files.has(file)) this.lack(`require("${request}")`);
    if (file in this.modules) return this.modules[file].exports;
    const module = (this.modules[file] = { exports: {} });
    const require = Object.assign((/** @type {string} */ other) => this.require(other, file), {
      cache: this.modules,
      main: this.modules[this.script],
    });
    const load = scriptOf(this.readText(file), file)(new Watch(this));
    load.call(module.exports, module.exports, require, module, file, path.dirname(file));
    return module.exports;
  }

  nodeProcess() {
    /** @param {number} fd */
    const output = (fd) => ({ fd, write: (/** @type {string} */ data) => this.print(fd, data) });
    const nanoseconds = () => Math.round(this.process.seconds * 1e9);
    /** @type {(since?: number[]) => number[]} */
    const hrtime = ([seconds, rest] = [0, 0]) => {
      const passed = nanoseconds() - seconds * 1e9 - rest;
      return [Math.floor(passed / 1e9), passed % 1e9];
    };
    /** @type {Input | undefined} */
    let stdin;
    const get = () => (stdin ??= new Input(this));
    Object.defineProperty(this.events, "stdin", { get, configurable: true });
    return Object.assign(this.events, {
      argv: ["node", this.script, ...this.words],
      env: environmentOf(this.process.launch),
      platform: "linux",
      cwd: () => WORKING_FOLDER,
      stdout: output(1),
      stderr: output(2),
      hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
      uptime: () => this.process.seconds,
      // A browser does not tell.
      resourceUsage: () => ({ maxRSS: 0 }),
      /** @type {(call: (...values: unknown[]) => void, ...values: unknown[]) => void} */
      nextTick: (call, ...values) => void Promise.resolve().then(() => call(...values)),
      // A handler that has caught the first exit often exits again.
      exit: (code = this.events.exitCode) => void (this.process.reply || this.leave(Number(code))),
    });
  }

  globals() {
    /** @type {(descriptor: number) => (...values: unknown[]) => void} */
    const printer =
      (descriptor) =>
      (...values) =>
        void this.print(descriptor, `${format(...values.map(shown))}\n`);
    const [log, error, nothing] = [printer(1), printer(2), () => {}];
    const forDebugging = { table: log, dir: log, time: nothing, timeEnd: nothing, assert: nothing };
    /** @param {object} task */
    const cancel = (task) => void (this.tasks = this.tasks.filter((other) => other !== task));
    return {
      global: globalThis,
      Buffer,
      process: only(this, "process", this.nodeProcess()),
      console: only(this, "console", {
        log,
        info: log,
        debug: log,
        error,
        warn: error,
        ...forDebugging,
      }),
      setTimeout: this.later.bind(this),
      /** @type {(call: () => void, ...values: unknown[]) => object} */
      setImmediate: (call, ...values) => this.later(call, 0, ...values),
      setInterval: () => this.lack("setInterval"),
      clearTimeout: cancel,
      clearImmediate: cancel,
    };
  }

  async run() {
    this.later(() => this.require(this.script, "/"));
    while (this.tasks.length > 0 && !this.process.mustEnd()) {
      const [task] = this.tasks.sort((a, b) => a.dueAt - b.dueAt).splice(0, 1);
      this.clock = task.dueAt;
      this.attempt(task.call);
      await nextTurn();
      // A rejection that nobody handles is told in a turn of its own.
      if (!this.process.reply) await nextTurn();
    }
    this.exit(Number(this.events.exitCode));
  }
}
