// Keeps the drafts in step with the browser's storage, its other tabs, and the back end's file.
import { messageOf } from "../tasks.js";
import { browserStorage, writeJournal } from "./browser_storage.js";
import { recordsIn, VERSION } from "./records.js";

/** @import { DraftsPlace } from "../backend.js" */
/** @import { Drafts } from "./drafts.js" */
/** @import { Records } from "./records.js" */

const RETRY_MILLISECONDS = 5000;
/** In characters, of which each may take three of the four million bytes that a request may have. */
const LARGEST_BATCH = 1_000_000;

/** One place that is to have every record. */
class Copy {
  /** @type {Map<string, number>} The time of each record that it is known to have. */
  times = new Map();
  isLoaded = false;
  isStoring = false;
  timer = 0;
  /** Why it lacks some, as a sentence. */
  trouble = "";

  /**
   * @param {Drafts} drafts
   * @param {DraftsPlace} place
   * @param {() => void} onOutcome
   */
  constructor(drafts, place, onOutcome) {
    this.drafts = drafts;
    this.place = place;
    this.onOutcome = onOutcome;
  }

  async load() {
    const files = await this.place.load();
    const [own] = /** @type {{version?: number}[]} */ (files);
    this.times.clear();
    if (own?.version === VERSION) this.note(recordsIn(own) ?? {});
    this.isLoaded = true;
    for (const file of files) this.drafts.merge(recordsIn(file) ?? {});
  }

  /** @param {Records} records */
  note(records) {
    for (const [id, { time }] of Object.entries(records)) this.times.set(id, time);
  }

  /** The records that it lacks, in portions that a request can take. */
  batches() {
    /** @type {Records[]} */
    const batches = [];
    let size = Infinity;
    for (const [id, record] of this.drafts.records) {
      if (record.time <= (this.times.get(id) ?? -Infinity)) continue;
      const length = JSON.stringify(record).length;
      if (size + length > LARGEST_BATCH) [batches[batches.length], size] = [{}, 0];
      batches[batches.length - 1][id] = record;
      size += length;
    }
    return batches;
  }

  /** @param {number} milliseconds */
  storeSoon(milliseconds) {
    this.timer ||= window.setTimeout(() => this.store(), milliseconds);
  }

  /** Loads first, if that has not succeeded yet. It tries again until it has stored all. */
  async store() {
    clearTimeout(this.timer);
    this.timer = 0;
    if (this.isStoring) return this.storeSoon(100);
    this.isStoring = true;
    let trouble = "";
    /** @param {unknown} error */
    const fail = (error) => (trouble = messageOf(error) || "?");
    if (!this.isLoaded) await this.load().catch(fail);
    // One record that is too large must not hold up the others.
    for (const batch of this.isLoaded ? this.batches() : [])
      await this.place.store(batch).then(() => this.note(batch), fail);
    this.isStoring = false;
    this.trouble = trouble;
    if (trouble) this.storeSoon(RETRY_MILLISECONDS);
    this.onOutcome();
  }
}

/**
 * Nothing where the browser refuses, as some do while their storage is off.
 * @param {(message: unknown) => void} hear
 */
function otherTabs(hear) {
  try {
    const channel = new BroadcastChannel("puli drafts");
    channel.onmessage = ({ data }) => hear(data);
    return channel;
  } catch {
    return undefined;
  }
}

export class Keeper {
  /** Called whenever `trouble` may have changed. */
  onOutcome = () => {};

  /**
   * @param {Drafts} drafts
   * @param {DraftsPlace | undefined} second
   */
  constructor(drafts, second) {
    this.browser = new Copy(drafts, browserStorage, () => this.onOutcome());
    this.second = second && new Copy(drafts, second, () => this.onOutcome());
    this.copies = this.second ? [this.browser, this.second] : [this.browser];

    const tabs = otherTabs((file) => drafts.merge(recordsIn(file) ?? {}));
    drafts.listeners.add((records, isFromHere) => {
      if (isFromHere) tabs?.postMessage({ version: VERSION, records });
      this.browser.storeSoon(!isFromHere || writeJournal(records) ? 300 : 0);
      this.second?.storeSoon(500);
    });
    addEventListener("pagehide", () => this.store());
    document.addEventListener("visibilitychange", () => {
      // Another server or another browser may have written meanwhile.
      if (!document.hidden && this.second) this.second.isLoaded = false;
      this.store();
    });
    addEventListener("beforeunload", (event) => this.hasNoCopy && event.preventDefault());
  }

  /** The first call also loads what is stored. */
  async store() {
    await Promise.all(this.copies.map((copy) => copy.store()));
  }

  get hasNoCopy() {
    return this.copies.every((copy) => copy.trouble);
  }

  /** Why the back end's copy lacks something; empty if it does not. */
  get trouble() {
    return this.second?.trouble ?? "";
  }
}
