// Every problem that can be opened: the back end's, and those that exist only in the drafts.
import { isOwn } from "../drafts/records.js";
import { TaskSlot } from "../tasks.js";
import { say } from "../words.js";

/** @import { Backend, Listed } from "../backend.js" */
/** @import { Drafts } from "../drafts/drafts.js" */

/**
 * @typedef {"solved" | "failing" | "started" | "new" | "removed"} Status
 * @typedef {Listed & {status: Status, time: number}} Entry `time` is of the last work on it, or 0.
 */

/** The key under which code is kept that was written before any problem was chosen. */
export const NO_PROBLEM = "";

export class ProblemList {
  /** @type {Listed[]} */
  listed = [];
  /** Why the list is not there yet. */
  remark = "";
  /** @type {Set<() => void>} */
  listeners = new Set();

  /** @param {Backend} backend */
  constructor(backend) {
    this.slot = new TaskSlot(backend);
  }

  load() {
    this.remark = say("loadingList");
    this.slot.perform("problems", {}, ({ problems, error }) => {
      if (!problems && !error) return;
      this.listed = problems ?? this.listed;
      this.remark = error ?? "";
      for (const hear of this.listeners) hear();
    });
  }

  /**
   * For a key that is not listed, or not yet, it says what it can.
   * @type {(key: string, drafts: Drafts) => Listed}
   */
  find(key, drafts) {
    if (key === NO_PROBLEM) return { key, number: "", title: say("scratch"), set: "" };
    if (isOwn(key)) {
      const title = drafts.setup(key).name.trim() || say("unnamed");
      return { key, number: "", title, set: say("ownProblems") };
    }
    const unlisted = { key, number: key.replace(/^.*:/, ""), title: "", set: "" };
    return this.listed.find((one) => one.key === key) ?? unlisted;
  }

  /**
   * Those that were worked on last come first, and then the others by level.
   * @type {(drafts: Drafts) => Entry[]}
   */
  entries(drafts) {
    const listedKeys = new Set(this.listed.map(({ key }) => key));
    const others = [...drafts.idsByProblem.keys()]
      .filter((key) => !listedKeys.has(key))
      .map((key) => ({ ...this.find(key, drafts), ...progressOn(key, drafts) }))
      .filter(({ time }) => time > 0);
    return [
      ...others,
      ...this.listed.map((one) => ({ ...one, ...progressOn(one.key, drafts) })),
    ].sort((a, b) => b.time - a.time || (a.level ?? Infinity) - (b.level ?? Infinity) || 0);
  }
}

/** @type {(key: string, drafts: Drafts) => {status: Status, time: number}} */
function progressOn(key, drafts) {
  const last = drafts.versionsOf(key).find(({ part }) => /^(code:|judged|setup)/.test(part));
  const isEmptyScratch = key === NO_PROBLEM && !last?.value.trim?.();
  if (!last || isEmptyScratch) return { status: "new", time: 0 };
  const tone = drafts.lastJudged(key)?.tone;
  const status = tone === "good" ? "solved" : tone === "bad" ? "failing" : "started";
  return { status: drafts.setup(key).isRemoved ? "removed" : status, time: last.time || 1 };
}
