// A runtime in a worker that can harm nothing. The worker belongs to a sandboxed frame, so it has
// no origin, and with that no way to the drafts or the site's cache. The frame's policy lets it
// fetch nothing. With site isolation, Chromium gives such a frame a process of its own, so a program
// that uses up the memory takes the frame down and not the page.
import { unpacked } from "./downloads.js";
import { emptyReply } from "./launch.js";

/** @import { Launch, Reply } from "./launch.js" */

/** The build puts in sandbox_frame.js, as a page with its policy. @type {string} */
const FRAME = PULI_SANDBOX_FRAME;

const MILLISECONDS_BETWEEN_CALLS = 250;
/** A frame that has answered none of this many calls has crashed. */
const MOST_UNANSWERED = 12;

export class Sandbox {
  frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: FRAME });
  toRuntime = new MessageChannel();
  toFrame = new MessageChannel();
  isClosed = false;
  /** Ends the wait that is going on. @type {(reply: Reply) => void} */
  settle = () => {};

  /** @param {string[]} files The runtime's script, and then the assets that it gets. */
  constructor(files) {
    this.toRuntime.port1.onmessage = ({ data }) => this.settle(data);
    /** Rejects where a download fails. @type {Promise<Reply>} */
    this.ready = this.start(files);
    this.ready.then(
      ({ stop }) => stop && this.close(),
      () => this.close(),
    );
  }

  /** @param {string[]} files */
  async start(files) {
    this.frame.sandbox.add("allow-scripts");
    const loaded = new Promise((resolve) => this.frame.addEventListener("load", resolve));
    // The page may replace all that is in its body.
    document.documentElement.append(this.frame);
    const [script, ...contents] = await Promise.all(files.map(unpacked));
    const assets = Object.fromEntries(contents.map((bytes, at) => [files[at + 1], bytes]));
    await loaded;
    const ports = [this.toRuntime.port2, this.toFrame.port2];
    this.frame.contentWindow?.postMessage({ script, assets }, "*", [...ports, ...contents]);
    return this.nextReply(120, "broken");
  }

  /**
   * @param {number} seconds After these, the sandbox is closed.
   * @param {"time" | "broken"} stopWhenLate
   * @returns {Promise<Reply>}
   */
  nextReply(seconds, stopWhenLate) {
    const startedAt = performance.now();
    let unanswered = 0;
    this.toFrame.port1.onmessage = () => (unanswered = 0);
    const watch = setInterval(() => {
      const passed = (performance.now() - startedAt) / 1000;
      // A crash must not pass for a time-out, so only a frame that answers can be late.
      const isLate = passed > seconds && unanswered === 0;
      if (isLate || ++unanswered > MOST_UNANSWERED)
        this.settle({
          ...emptyReply(isLate ? stopWhenLate : "lacksMemory", passed),
          isSpent: true,
        });
      this.toFrame.port1.postMessage(null);
    }, MILLISECONDS_BETWEEN_CALLS);
    return new Promise((resolve) => {
      this.settle = (reply) => {
        clearInterval(watch);
        this.settle = () => {};
        if (reply.isSpent) this.close();
        resolve(reply);
      };
    });
  }

  /** A runtime ends a late program by itself where it can. @param {Launch} launch */
  run(launch) {
    this.toRuntime.port1.postMessage(launch);
    return this.nextReply(0.5 + 1.3 * launch.seconds * launch.slowdown, "time");
  }

  close() {
    this.isClosed = true;
    this.frame.remove();
    this.settle(emptyReply("asked", 0));
  }
}
