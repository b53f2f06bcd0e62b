// A link whose fragment carries a problem and code. A fragment never reaches a server.
import { asSetup, isOwn } from "./drafts/records.js";

/** @import { Setup } from "./drafts/records.js" */
/** @typedef {{problem: string, language: string, code: string, setup?: Setup}} Shared */

export const SHARE_PREFIX = "#share=";
const VERSION = 1;
/** Messengers and some browsers cut what is longer. */
const LONGEST_FRAGMENT = 60_000;
/** A small link can unpack to gigabytes. */
const MOST_UNPACKED = 1 << 20;

/** Says that a link is, or would be, too large. */
export class TooLarge extends Error {}

/** @type {(bytes: BlobPart, through: GenericTransformStream) => Promise<Blob>} */
async function transformed(bytes, through) {
  const reader = new Blob([bytes]).stream().pipeThrough(through).getReader();
  const pieces = [];
  for (let size = 0; ;) {
    const { value, done } = await reader.read();
    if (done) return new Blob(pieces);
    pieces.push(value);
    size += value.length;
    if (size <= MOST_UNPACKED) continue;
    reader.cancel();
    throw new TooLarge();
  }
}

/**
 * Throws TooLarge.
 * @param {Shared} shared
 */
export async function linkTo(shared) {
  const text = new Blob([JSON.stringify({ version: VERSION, ...shared })]);
  if (text.size > MOST_UNPACKED) throw new TooLarge();
  const packed = await transformed(text, new CompressionStream("deflate"));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const letters = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  if (letters.length > LONGEST_FRAGMENT) throw new TooLarge();
  const safe = letters.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return location.origin + location.pathname + SHARE_PREFIX + safe;
}

/**
 * Throws TooLarge, or another error for a link that is damaged.
 * @type {(fragment: string) => Promise<Shared>}
 */
export async function sharedIn(fragment) {
  const safe = fragment.slice(SHARE_PREFIX.length);
  if (safe.length > LONGEST_FRAGMENT) throw new TooLarge();
  const letters = atob(safe.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
  const text = await (await transformed(bytes, new DecompressionStream("deflate"))).text();
  const { version, problem, language, code, setup } = JSON.parse(text);
  const areTexts = [problem, language, code].every((one) => typeof one === "string");
  if (version !== VERSION || !areTexts || !isProblemKey(problem)) throw new Error("damaged");
  // A link must not change how a listed problem is judged.
  const own = isOwn(problem) ? { ...asSetup(setup), isRemoved: false } : undefined;
  return { problem, language, code, setup: own };
}

/** @param {string} key */
export const isProblemKey = (key) =>
  /^[a-z]+(:.{1,200})?$/.test(key) && !["settings", "own"].includes(key);
