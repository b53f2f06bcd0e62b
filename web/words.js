// The page's own words, in the language that the user reads.
import { DESK_WORDS } from "./words/desk.js";
import { PROBLEM_WORDS } from "./words/problems.js";
import { RESULT_WORDS } from "./words/results.js";
import { SITE_WORDS } from "./words/site.js";
import { STORAGE_WORDS } from "./words/storage.js";

/** Each has its English and its Korean, with {0}, {1}, … for values. */
export const WORDS = {
  ...DESK_WORDS,
  ...PROBLEM_WORDS,
  ...RESULT_WORDS,
  ...STORAGE_WORDS,
  ...SITE_WORDS,
};

/** "en" or "ko". */
export let locale = "en";

/** @param {string} wanted */
export function useLocale(wanted) {
  document.documentElement.lang = locale = wanted === "ko" ? "ko" : "en";
}

/** @type {(key: keyof typeof WORDS, ...values: (string | number)[]) => string} */
export const say = (key, ...values) =>
  WORDS[key][locale === "ko" ? 1 : 0].replace(/\{(\d)\}/g, (_, place) =>
    values[place].toLocaleString(locale),
  );
