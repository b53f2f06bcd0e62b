// The core as WebAssembly, in its worker: one task at a time, with its launches sent on to a machine.
import { decode, encode } from "@msgpack/msgpack";
import { unpacked } from "./downloads.js";
import { Mailbox } from "./mailbox.js";

/** @import { Launch } from "./launch.js" */
/** @import { Machine } from "./machine.js" */

/** The build puts in the address of core_worker.js. @type {string} */
const WORKER = PULI_CORE_WORKER;

export class Core {
  /** @type {Promise<WebAssembly.Module> | undefined} */
  module;
  /** @type {{worker: Worker, mailbox: Mailbox} | undefined} */
  running;
  /** Ends the task that is going on, without its worker's help. @type {() => void} */
  abandon = () => {};

  /** @param {Machine} machine */
  constructor(machine) {
    this.machine = machine;
  }

  /** Rejects where the download fails, and then tries again at the next call. */
  load() {
    this.module ??= unpacked("core.wasm").then((bytes) => WebAssembly.compile(bytes));
    this.module.catch(() => (this.module = undefined));
    return this.module;
  }

  /**
   * Only when the last has ended, and `load` has resolved to `module`. Rejects where the core
   * crashes or a download fails.
   * @param {WebAssembly.Module} module
   * @param {string} task
   * @param {object} order
   * @param {(news: any) => void} hear
   * @returns {Promise<void>}
   */
  perform(module, task, order, hear) {
    const { worker, mailbox } = (this.running ??= {
      worker: new Worker(WORKER),
      mailbox: new Mailbox(),
    });
    mailbox.isStopped = false;
    worker.postMessage({ module, memory: mailbox.memory, task, order: JSON.stringify(order) });
    return new Promise((resolve, reject) => {
      /** @param {unknown} [error] */
      const discard = (error) => {
        if (this.running?.worker !== worker) return;
        worker.terminate();
        this.running = undefined;
        this.machine.closeAll();
        return error ? reject(error) : resolve();
      };
      this.abandon = discard;
      /** @type {Uint8Array} */
      let unsent = new Uint8Array();
      worker.onerror = ({ message }) => discard(new Error(message ?? WORKER));
      worker.onmessage = ({ data }) => {
        if (data.line) hear(JSON.parse(data.line));
        if (data.launch) {
          const replied = this.machine.run(/** @type {Launch} */ (decode(data.launch)));
          replied.then((reply) => (unsent = mailbox.put(encode(reply)))).catch(discard);
        }
        if (data.wantsMore) unsent = mailbox.put(unsent);
        if (data.endsProgram) this.machine.endProgram();
        if (data.crash) discard(new WebAssembly.RuntimeError(data.crash));
        if (data.isDone) resolve();
      };
    });
  }

  /** The task ends soon, and tells what it has found. */
  stop() {
    if (this.running) this.running.mailbox.isStopped = true;
  }
}
