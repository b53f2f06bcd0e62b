// All drafts as one file, to take to another computer.
import { download } from "../parts/files.js";
import { say } from "../words.js";
import { recordsIn, VERSION } from "./records.js";

/** @import { Drafts } from "./drafts.js" */

const LARGEST_FILE = 64 << 20;

/** @param {Drafts} drafts */
export function exportDrafts(drafts) {
  const day = new Date().toLocaleDateString("sv");
  const file = { version: VERSION, records: Object.fromEntries(drafts.records) };
  download(`puli-${day}.json`, JSON.stringify(file));
}

/**
 * Adds the file's drafts to those that are there. Returns a sentence on how that went.
 * @type {(drafts: Drafts, file: File) => Promise<string>}
 */
export async function importDrafts(drafts, file) {
  if (file.size > LARGEST_FILE) return say("importTooLarge");
  const content = await file
    .text()
    .then(JSON.parse)
    .catch(() => null);
  const records = recordsIn(content);
  if (!records) return say("importUnreadable");
  const added = drafts.merge(records);
  const damaged = Object.keys(content.records ?? records).length - Object.keys(records).length;
  if (damaged > 0) return say("importedPartly", added, damaged);
  return added > 0 ? say("imported", added) : say("importedNothing");
}
