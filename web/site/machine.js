// Starts what the core launches, each program in the sandbox of its runtime.
import { emptyReply } from "./launch.js";
import { RUNTIMES } from "./runtime_list.js";
import { Sandbox } from "./sandbox.js";

/** @import { Launch, NamedFile, Reply } from "./launch.js" */
/** @import { Runtime } from "./runtime_list.js" */

/** A run that is asked to end gets this long to do so by itself, which saves its runtime. */
const GRACE_MILLISECONDS = 500;

/** How many times slower this device is than the machines that limits are set for; at least 1. */
function slownessOfDevice() {
  const USUAL_MILLISECONDS = 1.25;
  let quickest = Infinity;
  for (let round = 0, mixed = 1; round < 5 && mixed !== 0; ++round) {
    const start = performance.now();
    for (let step = 0; step < 1_000_000; ++step) mixed = (Math.imul(mixed, 48271) + 2) | 0;
    quickest = Math.min(quickest, performance.now() - start);
  }
  return Math.max(1, quickest / USUAL_MILLISECONDS);
}

export class Machine {
  /** @type {Map<Runtime, Sandbox>} */
  sandboxes = new Map();
  /** The core sends a program's files only when it turns to that program. @type {NamedFile[]} */
  programFiles = [];
  /** @type {WeakMap<Sandbox, NamedFile[]>} */
  filesSentTo = new WeakMap();
  /** The launch that is going on. @type {{end: () => void} | undefined} */
  current;
  /** @type {number | undefined} */
  slowness;

  /** @param {Runtime} runtime */
  sandboxOf(runtime) {
    let sandbox = this.sandboxes.get(runtime);
    if (!sandbox || sandbox.isClosed)
      this.sandboxes.set(runtime, (sandbox = new Sandbox(runtime.files)));
    return sandbox;
  }

  /** @param {string} language */
  warmUp(language) {
    for (const runtime of RUNTIMES)
      if (runtime.languages.includes(language) && !runtime.isOnDemand) this.sandboxOf(runtime);
  }

  /** So that nothing which a program has left in a runtime meets a later one. */
  closeAll() {
    for (const sandbox of this.sandboxes.values()) sandbox.close();
  }

  /**
   * Rejects where a download fails.
   * @param {Launch} launch
   * @returns {Promise<Reply & {slowdown: number}>}
   */
  async run(launch) {
    const runtime = RUNTIMES.find(({ command }) => command.test(launch.command[0]));
    if (!runtime) return { ...emptyReply("lacksFeature", 0, launch.command[0]), slowdown: 1 };
    this.programFiles = launch.programFiles ?? this.programFiles;
    const sandbox = this.sandboxOf(runtime);
    /** @type {Reply} */
    const start = await new Promise((resolve, reject) => {
      this.current = { end: () => resolve(emptyReply("asked", 0)) };
      sandbox.ready.then(resolve, reject);
    });
    if (start.stop) return { ...start, slowdown: 1 };

    const slowdown = runtime.slowdown * (this.slowness ??= slownessOfDevice());
    const needsFiles = launch.programFolder && this.filesSentTo.get(sandbox) !== this.programFiles;
    if (needsFiles) this.filesSentTo.set(sandbox, this.programFiles);
    let graceTimer = 0;
    const close = () => sandbox.close();
    this.current = {
      end: () => void (graceTimer ||= window.setTimeout(close, GRACE_MILLISECONDS)),
    };
    const programFiles = needsFiles ? this.programFiles : undefined;
    const reply = await sandbox.run({ ...launch, programFiles, slowdown });
    clearTimeout(graceTimer);
    this.current = undefined;
    // The frames may have shared the process that crashed.
    if (reply.isSpent && reply.stop === "lacksMemory") this.closeAll();
    if (sandbox.isClosed && !runtime.isOnDemand) this.sandboxOf(runtime);
    return { ...reply, slowdown };
  }

  endProgram() {
    this.current?.end();
  }
}
