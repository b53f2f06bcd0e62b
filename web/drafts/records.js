// The stored form of drafts, which docs/reference/workbench.md describes.
//
// Drafts are a set of records, and none is ever removed. Only the tab that made a record changes it,
// and its time grows with each change. So two copies merge by one rule, which cannot lose anything:
// take every id, and of two records with one id the later.

/** @import { OwnParts, Tone } from "../backend.js" */

/**
 * @typedef {{problem: string, part: string, time: number, value: any}} DraftRecord
 * @typedef {Record<string, DraftRecord>} Records By id.
 * @typedef {OwnParts & {name: string, isRemoved: boolean}} Setup The value of the part "setup".
 * @typedef {{language: string, code: string, tone: Tone, title: string, setup: string}} Judged
 *   The value of the part "judged". `setup` is a fingerprint.
 */

export const VERSION = 2;
/** The page's own settings are kept like the parts of a problem of this name. */
export const SETTINGS = "settings";

/** @param {string} language */
export const codePart = (language) => `code:${language}`;

/** @param {string} problem */
export const isOwn = (problem) => problem.startsWith("own:");

export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");

/** @type {(value: unknown) => string} */
const textOf = (value) => (typeof value === "string" ? value : "");

/** @type {(value: unknown) => value is Record<string, any>} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * Whole and of the right types, whatever a file or a link held.
 * @type {(value: any) => Setup}
 */
export function asSetup(value) {
  /** @type {any[]} */
  const samples = Array.isArray(value?.samples) ? value.samples : [];
  return {
    name: textOf(value?.name),
    statement: textOf(value?.statement),
    samples: samples.map((one) => ({ input: textOf(one?.input), output: textOf(one?.output) })),
    reference: {
      language: textOf(value?.reference?.language),
      code: textOf(value?.reference?.code),
    },
    format: textOf(value?.format),
    tolerance: textOf(value?.tolerance),
    isRemoved: value?.isRemoved === true,
  };
}

/**
 * What of a setup bears on a verdict.
 * @type {(setup: Setup) => OwnParts}
 */
export function partsOf({ statement, samples, reference, format, tolerance }) {
  const typed = samples.slice(0, samples.findLastIndex(({ input }) => input.trim()) + 1);
  const given = reference.code.trim() ? reference : { language: "", code: "" };
  return { statement, samples: typed, reference: given, format, tolerance };
}

/**
 * Tells a verdict on today's setup from one on an earlier.
 * @param {Partial<OwnParts> | undefined} parts
 */
export function fingerprintOf(parts) {
  let hash = 0;
  for (const letter of JSON.stringify(parts ?? null))
    hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0;
  return hash.toString(36);
}

/** @type {(record: unknown) => record is DraftRecord} */
function isRecord(record) {
  if (!isObject(record) || !Number.isInteger(record.time)) return false;
  if (Number.isNaN(new Date(record.time).getTime())) return false;
  const { problem, part, value } = record;
  if (typeof problem !== "string" || typeof part !== "string") return false;
  if (part === "judged")
    return ["language", "code", "tone", "title"].every((key) => typeof value?.[key] === "string");
  return part === "setup" ? isObject(value) : typeof value === "string";
}

/**
 * Version 1 had one draft for each problem, and one problem of one's own. The ids follow from the
 * drafts, so that migrating twice adds nothing, and two copies that differ are both kept.
 * @param {Record<string, any>} drafts
 */
function fromVersion1(drafts) {
  /** @type {Records} */
  const records = {};
  /** @type {(key: string) => string} */
  const renamed = (key) => (key === "own" ? "own:first" : key);
  for (const [key, draft] of Object.entries(drafts).filter(([, one]) => isObject(one))) {
    const { language, theme, locale, problem, code, input, own } = draft;
    const parts =
      key === SETTINGS
        ? { language, theme, locale, problem: renamed(problem?.key) }
        : { language, input, [codePart(language ?? "python")]: code, setup: own && asSetup(own) };
    const time = Math.round(Number(draft.time)) || 0;
    for (const [part, value] of Object.entries(parts)) {
      const record = { problem: renamed(key), part, time, value };
      if (isRecord(record)) records[`v1 ${key} ${part} ${time}`] = record;
    }
  }
  return records;
}

/**
 * The records of a file of either version; null for anything else.
 * @type {(file: unknown) => Records | null}
 */
export function recordsIn(file) {
  if (!isObject(file)) return null;
  if (file.version === 1 && isObject(file.drafts)) return fromVersion1(file.drafts);
  if (file.version !== VERSION || !isObject(file.records)) return null;
  return Object.fromEntries(Object.entries(file.records).filter(([, one]) => isRecord(one)));
}
