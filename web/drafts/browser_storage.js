// The browser's copy of the drafts. IndexedDB has room for them all, but a write may not end before
// the tab closes. So each change first goes into a journal in localStorage, which is written at
// once. Either of the two is enough where the other is full or switched off.
import { openDB } from "idb";
import { VERSION } from "./records.js";

/** @import { DraftsPlace } from "../backend.js" */
/** @import { Records } from "./records.js" */

const JOURNAL = "puli-journal ";
/** The entries of version 1 stay as they are. */
const VERSION_1 = "puli ";
const STORE = "records";

/** @type {ReturnType<typeof openDB> | undefined} */
let opened;

async function database() {
  opened ??= openDB("puli", 1, {
    upgrade: (made) => made.createObjectStore(STORE),
    terminated: () => (opened = undefined),
  });
  return opened;
}

/** @type {(key: string) => any} */
function readEntry(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null; // It is damaged, or the storage is switched off.
  }
}

/** @param {string} prefix */
function entriesUnder(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return Object.fromEntries(keys.map((key) => [key.slice(prefix.length), readEntry(key)]));
  } catch {
    return {};
  }
}

/**
 * Returns whether it could.
 * @param {Records} records
 */
export function writeJournal(records) {
  try {
    for (const [id, record] of Object.entries(records)) {
      if (!(readEntry(JOURNAL + id)?.time >= record.time))
        localStorage.setItem(JOURNAL + id, JSON.stringify(record));
    }
    return true;
  } catch {
    return false;
  }
}

/** @param {Records} stored Those that the database has. */
function trimJournal(stored) {
  for (const [id, record] of Object.entries(entriesUnder(JOURNAL))) {
    if (record?.time <= stored[id]?.time) localStorage.removeItem(JOURNAL + id);
  }
}

/** @returns {Promise<Records>} */
async function readDatabase() {
  const { store } = (await database()).transaction(STORE);
  const [ids, records] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return Object.fromEntries(ids.map((id, place) => [id, records[place]]));
}

/** @param {Records} records */
async function writeDatabase(records) {
  const { store, done } = (await database()).transaction(STORE, "readwrite");
  const merges = Object.entries(records).map(async ([id, record]) => {
    if (!((await store.get(id))?.time >= record.time)) await store.put(record, id);
  });
  await Promise.all([...merges, done]);
}

/** @type {DraftsPlace} */
export const browserStorage = {
  async load() {
    // The journal comes first, since another tab may move an entry to the database meanwhile.
    const journal = entriesUnder(JOURNAL);
    const records = await readDatabase().catch(() => ({}));
    trimJournal(records);
    return [
      { version: VERSION, records },
      { version: VERSION, records: journal },
      { version: 1, drafts: entriesUnder(VERSION_1) },
    ];
  },

  async store(records) {
    try {
      await writeDatabase(records);
      trimJournal(records);
    } catch (error) {
      if (!writeJournal(records)) throw error;
    }
  },
};
