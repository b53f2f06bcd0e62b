// The part of Node's library that solutions and puli's own drivers use.
import { Buffer } from "buffer";
import { EventEmitter } from "events";
import { format, inspect } from "node-inspect-extracted";
import path from "path-browserify";

/** @import { NodeProgram } from "./program.js" */

const STREAMS = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];

/**
 * Asking for a member that is not in `known` ends the run without a verdict.
 * @type {<T extends object>(program: NodeProgram, name: string, known: T) => T}
 */
export function only(program, name, known) {
  return new Proxy(known, {
    get: (target, member) =>
      member in target || typeof member === "symbol"
        ? Reflect.get(target, member)
        : program.lack(`${name}.${member}`),
  });
}

/** @param {NodeProgram} program */
function fs(program) {
  /** @type {(file: string | number) => Uint8Array} */
  const bytesOf = (file) => {
    if (file === 0 || file === "/dev/stdin") return program.process.launch.input;
    return file === "/dev/null" ? new Uint8Array() : program.read(String(file));
  };
  /** @type {(file: string | number, data: string | Uint8Array) => number} */
  const write = (file, data) => {
    const descriptor = typeof file === "number" ? file : STREAMS.indexOf(file);
    if (descriptor > 0) program.print(descriptor, data);
    else program.files.set(program.pathOf(String(file)), Buffer.from(data));
    return data.length;
  };
  return {
    /** @type {(file: string | number, options?: string | {encoding?: string}) => string | Buffer} */
    readFileSync(file, options) {
      const bytes = bytesOf(file);
      const encoding = typeof options === "string" ? options : options?.encoding;
      return encoding ? program.decoder.decode(bytes) : Buffer.from(bytes);
    },
    /** @param {string} file */
    existsSync: (file) => STREAMS.includes(file) || program.files.has(program.pathOf(file)),
    /** @param {string} file */
    statSync: (file) => ({ size: bytesOf(file).length }),
    writeFileSync: write,
    writeSync: write,
  };
}

/** A stream that nothing is written to. */
class Silent extends EventEmitter {
  fd = 0;
  setEncoding = () => this;
  resume = () => this;
  pause = () => this;
}

/** Standard input, which arrives in one piece once the script has been run. */
export class Input extends Silent {
  /** @param {NodeProgram} program */
  constructor(program) {
    super();
    program.later(() => this.emit("data", program.decoder.decode(program.process.launch.input)));
    program.later(() => this.emit("end"));
  }
}

class Lines extends EventEmitter {
  /** @type {((line: string) => void) | undefined} */
  asker;
  isClosed = false;

  /** @param {{input: EventEmitter, output?: {write: (text: string) => void}}} streams */
  constructor({ input, output }) {
    super();
    this.output = output;
    /** @type {Promise<string[]>} */
    this.all = new Promise((resolve) =>
      input.on("data", (text) => resolve(String(text).split(/\r?\n/))),
    );
    input.on("data", (text) => {
      for (const line of String(text).match(/[^\n]*\n|[^\n]+/g) ?? [])
        this.take(line.replace(/\r?\n$/, ""));
    });
    input.on("end", () => this.close());
  }

  /** @param {string} line */
  take(line) {
    const { asker } = this;
    this.asker = undefined;
    if (asker) asker(line);
    else this.emit("line", line);
  }

  /** @type {(prompt: string, asker: (line: string) => void) => void} */
  question(prompt, asker) {
    this.output?.write(prompt);
    this.asker = asker;
  }

  close() {
    if (this.isClosed) return;
    this.isClosed = true;
    this.emit("close");
  }

  async *[Symbol.asyncIterator]() {
    const lines = await this.all;
    yield* lines.at(-1) === "" ? lines.slice(0, -1) : lines;
  }
}

/** Each run makes its own, since a program may change them. @type {Record<string, (program: NodeProgram) => object>} */
export const MODULES = {
  fs,
  path: () => ({ ...path }),
  events: () => ({ EventEmitter }),
  os: () => ({ EOL: "\n" }),
  readline: () => ({
    /** @param {any} options */
    createInterface: (options) => new Lines(options.input ? options : { input: options }),
  }),
  stream: () => ({ PassThrough: Silent }),
  url: () => ({ pathToFileURL: (/** @type {string} */ file) => ({ href: `file://${file}` }) }),
  util: () => ({ format, inspect }),
};
