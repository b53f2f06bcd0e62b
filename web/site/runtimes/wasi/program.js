// One run of a program that clang.js has built. clang/support/ is the other end of its imports.
import { WASI } from "@bjorn3/browser_wasi_shim";
import { Process } from "../process.js";
import { filesIn, folderOf } from "./files.js";
import { STACK_BOTTOM } from "./layout.js";
import { descriptorsFor } from "./streams.js";

/** @import { OpenFile } from "@bjorn3/browser_wasi_shim" */
/** @import { Launch, Reply, Stop } from "../../launch.js" */

/**
 * What the compiler tells of a program, in program.json.
 * @typedef {object} Facts
 * @property {string} source The name of the learner's file.
 * @property {string[]} lines Its text.
 * @property {boolean} isStrict Any fault is a crash, with a sanitizer's report.
 * @property {boolean} checksArithmetic So is any signed overflow.
 * @property {boolean} isTrial It only serves to try edits, so it has few checks.
 * @property {boolean} catches It may catch an exception, which cannot be done here.
 * @property {number[]} unsetLines The lines that declare variables.
 */

const SIGABRT = 6;
const SIGFPE = 8;
const SIGSEGV = 11;
/** The library's checks after which the site's program would just go on, within its container or not. */
const HARMLESS_SO_FAR =
  /^vector.*index out of bounds|^(front|back)\(\) called on an empty vector|^string::(front|back)/;
/** Unwinds the program, whose end has been settled. */
const ENDED = Symbol("ended");

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** A line of the source, with its number. @type {(facts: Facts, line: number) => string} */
export const quoted = ({ lines }, line) =>
  `${line} | ${(lines[line - 1] ?? "").trim().slice(0, 90)}`;

export class ProgramRun {
  /** As from `wait`. */
  status = 0;
  /** The place of its first read outside a container, if any. */
  strayRead = "";
  /** Whether one has left the container's memory too. */
  hasLeftBlock = false;
  /** @type {Record<string, any>} */
  exports = {};
  /** Writes each file that was mapped. @type {(() => void)[]} */
  mappings = [];
  /** @type {Map<number, string>} */
  constants = new Map();
  /** Rejects with what has ended a call on a further stack. @type {Promise<void> | undefined} */
  innerTrap;
  /** @type {((call: number) => Promise<void>) | undefined} */
  resume;

  /**
   * @param {Facts} facts
   * @param {Launch} launch
   */
  constructor(facts, launch) {
    this.facts = facts;
    this.process = new Process(launch);
    this.folder = folderOf(launch.files.map(([name, bytes]) => [name, bytes.slice()]));
    this.wasi = new WASI(
      launch.command,
      launch.environment,
      descriptorsFor(this.process, this.folder),
      { debug: false },
    );
  }

  /** One of the program's global numbers. @param {string} name */
  variable(name) {
    return new Int32Array(this.exports.memory.buffer, this.exports[name].value, 1);
  }

  /** @param {number} address Of a text that never changes. */
  text(address) {
    if (!this.constants.has(address)) {
      const bytes = new Uint8Array(this.exports.memory.buffer, address);
      this.constants.set(address, decoder.decode(bytes.subarray(0, bytes.indexOf(0))));
    }
    return this.constants.get(address) ?? "";
  }

  get line() {
    return this.variable("puli_line")[0];
  }

  /** @type {(stop: Stop, detail?: string) => never} */
  stop(stop, detail) {
    this.process.stopFor(stop, detail);
    throw ENDED;
  }

  /** @type {(status: number, report: string) => never} */
  die(status, report) {
    this.status = status;
    this.process.write(2, encoder.encode(report));
    throw ENDED;
  }

  /** What the site's program might survive. @type {(stop: Stop, what: string) => never} */
  fault(stop, what) {
    if (!this.facts.isStrict) this.stop(stop, `${quoted(this.facts, this.line)} (${what})`);
    this.die(
      1 << 8,
      `${"=".repeat(65)}\nERROR: AddressSanitizer: ${what}\n    at ${this.facts.source}:${this.line}\n`,
    );
  }

  /** What it would not survive. @type {(signal: number, what: string) => never} */
  crash(signal, what) {
    if (this.facts.isStrict && what) this.fault("undefined", what);
    // What lies outside a block is another thing on the site, and may do no harm there.
    if (this.hasLeftBlock) this.stop("outOfBounds", this.strayRead);
    this.die(signal, "");
  }

  /** @param {string} what */
  noteStrayRead(what) {
    if (this.facts.isStrict) this.fault("outOfBounds", what);
    this.strayRead ||= `${quoted(this.facts, this.line)} (${what})`;
  }

  /** @type {(type: string, what: string) => never} */
  throwException(type, what) {
    // A mangled name, or a sentence of the library's that starts with the plain one.
    const name = type.replace(/^St\d+(\w+)$|^(\w+) was thrown.*/s, "std::$1$2");
    // Containers are full sooner with addresses of 32 bits.
    if (/length_error|bad_a(lloc|rray)/.test(name)) this.stop("lacksMemory");
    if (this.facts.catches) this.stop("lacksFeature", "try, catch");
    const report = `terminate called after throwing an instance of '${name}'\n${what && `  what():  ${what}\n`}`;
    this.process.write(2, encoder.encode(report));
    this.crash(SIGABRT, "");
  }

  /**
   * JavaScript Promise Integration gives each call a stack of its own. Nothing suspends this one,
   * so it is over when its promise is made.
   * @param {number} call
   */
  onNewStack(call) {
    const promising = Reflect.get(WebAssembly, "promising");
    if (!promising) return this.exports.puli_resume(call);
    const ending = (this.resume ??= promising(this.exports.puli_resume))(call);
    if (Atomics.exchange(this.variable("puli_has_resumed"), 0, 0)) return;
    ending.catch(() => {});
    this.innerTrap ??= ending;
    throw ENDED;
  }

  checkLimits() {
    if (this.variable("puli_heap_peak")[0] > this.process.launch.memory)
      this.process.stopFor("memory");
    if (this.process.mustEnd()) throw ENDED;
  }

  /** @returns {Record<string, (...numbers: number[]) => void>} */
  imports() {
    return {
      lookAtClock: () => this.checkLimits(),
      onNewStack: (call) => this.onNewStack(call),
      strayRead: (what) => {
        this.hasLeftBlock = true;
        this.noteStrayRead(this.text(what));
      },
      outOfBounds: (what) => this.fault("outOfBounds", this.text(what)),
      undefined: (what) => this.fault("undefined", this.text(what)),
      overflow: (sign) => {
        if (this.facts.checksArithmetic)
          this.fault("undefined", `signed integer overflow in ${String.fromCharCode(sign)}`);
        this.stop("lacksFeature", `${quoted(this.facts, this.line)} (64-bit size_t, ptrdiff_t)`);
      },
      failedCheck: (message) => {
        const what = this.text(message).replace(/^.*failed: |\n/gs, "");
        if (HARMLESS_SO_FAR.test(what)) this.noteStrayRead(what);
        else this.fault(/bounds|empty/.test(what) ? "outOfBounds" : "undefined", what);
      },
      crash: (signal, what) => this.crash(signal, this.text(what)),
      throw: (type, what) => this.throwException(this.text(type), this.text(what)),
      lackMemory: () => {
        this.checkLimits();
        this.stop("lacksMemory");
      },
      mapFile: (descriptor, address, size) => {
        const { file } = /** @type {OpenFile} */ (this.wasi.fds[descriptor]);
        const pages = () => new Uint8Array(this.exports.memory.buffer, address, size);
        pages().set(file.data.subarray(0, size));
        this.mappings.push(() => (file.data = pages().slice()));
      },
    };
  }

  /** Browsers tell traps apart by their words alone. @param {unknown} trap */
  endFor(trap) {
    const words = String(trap);
    if (/call stack|recursion/.test(words) || this.exports.puli_stack_pointer() < STACK_BOTTOM)
      this.stop("lacksStack");
    if (/by zero|unrepresentable|integer overflow/i.test(words))
      this.crash(SIGFPE, "division by zero");
    if (/out of bounds/i.test(words)) this.crash(SIGSEGV, "SEGV: address out of bounds");
    this.fault("undefined", words);
  }

  /**
   * @param {WebAssembly.Module} module
   * @param {number} garbageIn See puli_garbage_in in clang/support/support.h.
   */
  async run(module, garbageIn) {
    const { process } = this;
    const imports = { wasi_snapshot_preview1: this.wasi.wasiImport, puli: this.imports() };
    /** @type {any} */
    const instance = new WebAssembly.Instance(module, imports);
    this.exports = instance.exports;
    // Collecting the memories of earlier runs is no part of this one.
    process.startedAt = performance.now();
    this.variable("puli_is_strict")[0] = Number(this.facts.isStrict);
    this.variable("puli_garbage_in")[0] = garbageIn;
    try {
      try {
        this.status = (this.wasi.start(instance) & 0xff) << 8;
      } catch (trap) {
        const cause = (await this.innerTrap?.catch((inner) => inner)) ?? trap;
        if (cause !== ENDED) this.endFor(cause);
      }
    } catch (error) {
      if (error !== ENDED) throw error;
    }
    if (this.status & 0x7f) this.flushPrints();
    for (const write of this.mappings) write();
    process.end(this.status, () => filesIn(this.folder), this.variable("puli_heap_peak")[0]);
    return /** @type {Reply} */ (process.reply);
  }

  /** A function's driver does this in its handler for signals. */
  flushPrints() {
    try {
      if (this.process.launch.environment.some((one) => one.startsWith("PULI_CALL=")))
        this.exports.puli_flush();
    } catch {
      // The crash has damaged the C library's own memory.
    }
  }
}
