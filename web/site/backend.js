// The workbench's back end on the static site: the core in a worker, and programs in sandboxes.
import { SHARE_PREFIX } from "../share.js";
import { say } from "../words.js";
import { Core } from "./core.js";
import { bytesMissing, downloadProgress, fetchPacked, unpacked } from "./downloads.js";
import { Machine } from "./machine.js";
import { RUNTIMES } from "./runtime_list.js";

/** @import { Backend, News, Perform } from "../backend.js" */

/** They are judged by a file that checks itself. */
const SELF_CHECKED = ["java", "kotlin"];
/** A task gets this long to end by itself, once it is no longer wanted or has been stopped. */
const [MILLISECONDS_TO_LEAVE, MILLISECONDS_TO_STOP] = [1500, 8000];

/** @param {string} language */
const runtimesOf = (language) => RUNTIMES.filter(({ languages }) => languages.includes(language));

/** @type {(signal: AbortSignal) => Promise<undefined>} */
const whenAborted = (signal) =>
  new Promise((resolve) =>
    signal.aborted
      ? resolve(undefined)
      : signal.addEventListener("abort", () => resolve(undefined)),
  );

/** Returns the function that ends the telling. @param {(news: News) => void} hear */
function tellOfDownloads(hear) {
  /** @param {number} bytes */
  const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
  let wasFetching = false;
  const timer = setInterval(() => {
    const { arrived = 0, all = 0 } = downloadProgress() ?? {};
    if (all > 0) hear({ progress: say("fetching", megabytes(arrived), megabytes(all)) });
    else if (wasFetching) hear({ progress: say("working") });
    wasFetching = all > 0;
  }, 250);
  return () => clearInterval(timer);
}

/** @implements {Backend} */
export class SiteBackend {
  start = {
    ...PULI_START,
    languages: PULI_START.languages.filter(
      ({ name }) => this.canRun(name) || SELF_CHECKED.includes(name),
    ),
  };
  canShare = true;
  machine = new Machine();
  core = new Core(this.machine);
  /** Settles when the last task that was asked for is over. @type {Promise<unknown>} */
  queue = Promise.resolve();
  /** The link whose code the last task had; empty for the user's own. @type {string | undefined} */
  lastLink;
  /** Nothing is fetched ahead of need before this. @type {Promise<unknown>} */
  idle;

  /** @param {Promise<unknown>} idle */
  constructor(idle) {
    this.idle = idle;
    // Where it fails, the first task that needs a file tries again.
    if (crossOriginIsolated) idle.then(() => this.fetchForOffline()).catch(() => {});
  }

  async fetchForOffline() {
    await this.core.load();
    const usual = RUNTIMES.filter(({ isOnDemand }) => !isOnDemand).flatMap(({ files }) => files);
    for (const name of [...usual, "problems.ko.json", "problems.en.json"]) await fetchPacked(name);
  }

  /** @param {string} language */
  canRun(language) {
    return runtimesOf(language).length > 0;
  }

  /** @param {string} language */
  bytesToLoad(language) {
    return bytesMissing(
      runtimesOf(language).flatMap(({ isOnDemand, files }) => (isOnDemand ? files : [])),
    );
  }

  /** @param {string} language */
  warmUp(language) {
    if (crossOriginIsolated) this.idle.then(() => this.machine.warmUp(language));
  }

  /** @type {Perform} */
  async perform(task, order, hear, signal, stop) {
    if (task !== "problems" && !crossOriginIsolated) throw new Error(say("cannotJudgeHere"));
    const endTelling = tellOfDownloads(hear);
    try {
      if (task === "problems")
        return hear(await new Response(await unpacked(`problems.${order.locale}.json`)).json());
      const turn = this.queue.then(() => this.performNow(task, order, hear, signal, stop));
      this.queue = turn.catch(() => {});
      await turn;
    } catch (error) {
      const hasCrashed = error instanceof WebAssembly.RuntimeError;
      throw new Error(hasCrashed ? say("coreCrashed", error.message) : say("notFetched"), {
        cause: error,
      });
    } finally {
      endTelling();
    }
  }

  /** A runtime is kept from run to run, so a link's code and the user's own must not share one. */
  keepAuthorsApart() {
    const link = location.hash.startsWith(SHARE_PREFIX) ? location.hash : "";
    if (link !== (this.lastLink ?? link)) this.core.abandon();
    this.lastLink = link;
  }

  /** @type {Perform} */
  async performNow(task, order, hear, signal, stop) {
    const unwanted = Promise.race([signal, stop].map(whenAborted));
    const module = await Promise.race([unwanted, this.core.load()]);
    if (!module) return hear({ isStopped: true });
    if (task !== "problem") this.keepAuthorsApart();
    let isOver = false;
    let timer = 0;
    unwanted.then(() => {
      if (isOver) return;
      this.core.stop();
      const wait = signal.aborted ? MILLISECONDS_TO_LEAVE : MILLISECONDS_TO_STOP;
      timer = window.setTimeout(() => (hear({ isStopped: true }), this.core.abandon()), wait);
    });
    try {
      await this.core.perform(module, task, order, hear);
    } finally {
      isOver = true;
      clearTimeout(timer);
    }
  }
}
