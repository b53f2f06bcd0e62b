// One run of a program in a worker: its streams, its limits, and how it ended. Each runtime makes
// its language's idea of a process out of this.

/** @import { Launch, Reply, Stop, NamedFile } from "../launch.js" */
import { emptyReply } from "../launch.js";

// A program may replace or delete any global.
const now = performance.now.bind(performance);
const decoder = new TextDecoder();

/** Of standard error, this much of the start and of the end is kept. */
const KEPT_ERRORS = 32 << 10;

/** @type {(chunks: Uint8Array[]) => Uint8Array} */
export function joined(chunks) {
  const all = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    all.set(chunk, at);
    at += chunk.length;
  }
  return all;
}

export class Process {
  /** @param {Launch} launch */
  constructor(launch) {
    this.launch = launch;
    this.startedAt = now();
    /** Why it must end, once it must. @type {Stop} */
    this.stop = "";
    this.detail = "";
    /** What was written to descriptors 1 to 3, and how much. @type {Uint8Array[][]} */
    this.written = [[], [], [], []];
    this.sizes = [0, 0, 0, 0];
    this.keptErrors = 0;
    /** Set by the first `end`. @type {Reply | undefined} */
    this.reply = undefined;
  }

  get seconds() {
    return (now() - this.startedAt) / 1000;
  }

  /** The first reason counts. @type {(stop: Stop, detail?: string) => void} */
  stopFor(stop, detail = "") {
    if (!this.stop) Object.assign(this, { stop, detail });
  }

  /** A runtime asks this often, and so ends a run without losing its worker. */
  mustEnd() {
    if (this.seconds > this.launch.seconds * this.launch.slowdown) this.stopFor("time");
    return this.stop !== "" || this.reply !== undefined;
  }

  /** It keeps `bytes`. @type {(descriptor: number, bytes: Uint8Array) => void} */
  write(descriptor, bytes) {
    if (this.reply || this.stop) return;
    const chunks = this.written[descriptor];
    chunks.push(bytes);
    this.sizes[descriptor] += bytes.length;
    const { mostPrints, mostOutput } = this.launch;
    if (this.sizes[descriptor] > (descriptor === 1 ? mostPrints : mostOutput))
      this.stopFor("flood");
    if (descriptor !== 2 || (this.keptErrors += bytes.length) <= 4 * KEPT_ERRORS) return;
    const all = joined(chunks);
    this.written[2] = [all.slice(0, KEPT_ERRORS), all.slice(-KEPT_ERRORS)];
    this.keptErrors = 2 * KEPT_ERRORS;
  }

  /**
   * A crash that one of `signs` shows in its report is the browser's doing.
   * @param {[RegExp, Stop][]} signs
   */
  blameBrowserFor(signs) {
    const report = decoder.decode(joined(this.written[2]).subarray(-2000));
    for (const [sign, stop] of signs) {
      const found = sign.exec(report);
      if (found) this.stopFor(stop, found[0]);
    }
  }

  /**
   * Nothing that the program does after this counts.
   * @param {number} status As from `wait`.
   * @param {() => NamedFile[]} workingFiles
   * @param {number} memory In bytes; 0 where it is not known.
   */
  end(status, workingFiles, memory = 0) {
    if (this.reply) return;
    const { bringBack } = this.launch;
    /** @type {(file: NamedFile) => boolean} */
    const isWanted = ([name]) => !bringBack || `${name}/`.startsWith(`${bringBack}/`);
    this.reply = {
      ...emptyReply(this.stop, this.seconds, this.detail),
      status,
      memory,
      output: joined(this.written[1]),
      errors: joined(this.written[2]),
      errorBytes: this.sizes[2],
      sideChannel: joined(this.written[3]),
      files: bringBack === null ? [] : workingFiles().filter(isWanted),
    };
  }
}

/**
 * Makes this worker a runtime. Its first message brings the files that it asked for and a port, on
 * which it says that it is ready and then answers each launch.
 * @param {(assets: Record<string, ArrayBuffer>) => Promise<(launch: Launch) => Promise<Reply>>} start
 */
export function serveLaunches(start) {
  self.onmessage = async ({ data: assets, ports: [port] }) => {
    /** @type {(error: unknown) => void} */
    const breakDown = (error) =>
      port.postMessage({ ...emptyReply("broken", 0, String(error)), isSpent: true });
    try {
      const run = await start(assets);
      port.onmessage = ({ data }) => run(data).then((reply) => port.postMessage(reply), breakDown);
      port.postMessage(emptyReply("", 0));
    } catch (error) {
      breakDown(error);
    }
  };
}
