// All drafts, in memory. keeper.js has them stored.
import { commonEnds } from "../parts/common_ends.js";
import { asSetup, fingerprintOf, newId, partsOf } from "./records.js";

/** @import { DraftRecord, Judged, Records } from "./records.js" */
/** @typedef {(changed: Records, isFromHere: boolean) => void} Listener */

/** A change that takes away this many characters at once leaves a version to go back to. */
const MOST_REMOVED = 40;

/** @type {(before: unknown, after: unknown) => boolean} */
function removesMuch(before, after) {
  const text = JSON.stringify(before);
  const [start, end] = commonEnds(text, JSON.stringify(after));
  return text.length - start - end >= MOST_REMOVED;
}

export class Drafts {
  /** @type {Map<string, DraftRecord>} By id. */
  records = new Map();
  /** @type {Map<string, Set<string>>} */
  idsByProblem = new Map();
  /** @type {Set<string>} The records that this tab made, and may change. */
  open = new Set();
  /** @type {Set<Listener>} */
  listeners = new Set();

  /**
   * Returns how many of them were news.
   * @param {Records} records
   */
  merge(records, isFromHere = false) {
    const news = Object.entries(records).filter(
      ([id, { time }]) => time > (this.records.get(id)?.time ?? -Infinity),
    );
    for (const [id, record] of news) {
      this.records.set(id, record);
      const ids = this.idsByProblem.get(record.problem) ?? new Set();
      this.idsByProblem.set(record.problem, ids.add(id));
    }
    if (news.length > 0)
      for (const hear of [...this.listeners]) hear(Object.fromEntries(news), isFromHere);
    return news.length;
  }

  /**
   * A problem's records with their ids, the latest first.
   * @param {string} problem
   */
  versionsOf(problem) {
    return [...(this.idsByProblem.get(problem) ?? [])]
      .map((id) => ({ .../** @type {DraftRecord} */ (this.records.get(id)), id }))
      .sort((a, b) => b.time - a.time || (a.id < b.id ? -1 : 1));
  }

  /** @type {(problem: string, part: string) => (DraftRecord & {id: string}) | undefined} */
  latest(problem, part) {
    return this.versionsOf(problem).find((record) => record.part === part);
  }

  /** @type {(problem: string, part: string) => string | undefined} */
  text(problem, part) {
    return this.latest(problem, part)?.value;
  }

  /** @param {string} problem */
  setup(problem) {
    return asSetup(this.latest(problem, "setup")?.value);
  }

  /**
   * How the last judging went, unless the problem has been set up differently since.
   * @type {(problem: string) => Judged | undefined}
   */
  lastJudged(problem) {
    const judged = this.latest(problem, "judged")?.value;
    return judged?.setup === fingerprintOf(partsOf(this.setup(problem))) ? judged : undefined;
  }

  /**
   * @param {string} problem
   * @param {string} part
   * @param {unknown} value
   * @param {boolean} keepsLast The value before it stays as a version, however small the change.
   */
  write(problem, part, value, keepsLast = false) {
    const last = this.latest(problem, part);
    if (last && JSON.stringify(last.value) === JSON.stringify(value)) return;
    const goesOn = last && this.open.has(last.id) && !keepsLast && !removesMuch(last.value, value);
    const id = goesOn ? last.id : newId();
    this.open.add(id);
    // It comes after all that this tab has seen, even if the clock has been set back.
    const time = Math.max(Date.now(), (last?.time ?? 0) + 1);
    this.merge({ [id]: { problem, part, time, value } }, true);
  }
}
