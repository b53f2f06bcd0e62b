// What the editor knows of languages: their syntax, and how to tell them from a text.
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { StreamLanguage } from "@codemirror/language";
import { c, cpp, java, kotlin } from "@codemirror/legacy-modes/mode/clike";

/** @import { Extension } from "@codemirror/state" */
/** @import { Language } from "../backend.js" */

/** @type {Record<string, Extension>} By `Editing::mode` of src/languages. */
const SYNTAXES = {
  python: python(),
  javascript: javascript(),
  "text/x-csrc": StreamLanguage.define(c),
  "text/x-c++src": StreamLanguage.define(cpp),
  "text/x-java": StreamLanguage.define(java),
  "text/x-kotlin": StreamLanguage.define(kotlin),
};

/** @param {Language} language */
export const syntaxOf = (language) => SYNTAXES[language.mode] ?? [];

/**
 * Python, the commonest, stands in for one that the back end lacks.
 * @type {(languages: Language[], name: string | undefined) => Language}
 */
export const languageNamed = (languages, name) =>
  languages.find((one) => one.name === name) ??
  languages.find((one) => one.name === "python") ??
  languages[0];

/** @type {(code: string, language: Language) => boolean} */
const fits = (code, { sign }) => sign !== "" && new RegExp(sign, "m").test(code.slice(0, 20000));

/**
 * Whether `code`, which was written under one language, is as likely meant for the `wanted` one.
 * @type {(code: string, current: Language, wanted: Language) => boolean}
 */
export const alsoServes = (code, current, wanted) =>
  (wanted.mode !== "" && wanted.mode === current.mode) ||
  (!fits(code, current) && (fits(code, wanted) || wanted.mode === ""));

/**
 * The language of `code`. The `current` one stays if the code fits it, as Python's fits PyPy, or if
 * the code fits none.
 * @type {(code: string, languages: Language[], current: Language) => Language}
 */
export function tellLanguage(code, languages, current) {
  const fitting = languages.filter((language) => fits(code, language));
  // One that has neither a sign nor a syntax of its own cannot be told from any other.
  if (!current.mode || fitting.some(({ mode }) => mode === current.mode)) return current;
  return fitting[0] ?? current;
}

/**
 * Whether `code` defines where a run starts, as a whole solution does and a piece of one does not.
 * @param {string} code
 */
export const hasEntryPoint = (code) =>
  /\bclass\s+(Solution|Main)\b|\b(const|let|var)\s+solution\s*=/.test(code) ||
  /(?<!\b(return|await|in|else))(?<=[\w>\]*&])[ \t*&]+(solution|main)\s*\(/.test(code);

/**
 * In Python and JavaScript a second `solution` silently wins: its line, from 1, or else 0.
 * @param {string} code
 * @param {Language} language
 */
export function lineOfSecondSolution(code, { mode }) {
  if (mode !== "python" && mode !== "javascript") return 0;
  // An old solution is often kept in a comment or a docstring.
  const comments = mode === "python" ? /#.*|("""|''')[^]*?\1/g : /\/\/.*|\/\*[^]*?\*\//g;
  const lines = code.replace(comments, (text) => text.replace(/./g, "")).split("\n");
  const defines = /^(def|function)\s+solution\s*\(|^(const|let|var)\s+solution\s*=/;
  const last = lines.findLastIndex((line) => defines.test(line));
  return lines.findIndex((line) => defines.test(line)) < last ? last + 1 : 0;
}

/**
 * Web pages and messengers put in blanks that look like any other, and that no compiler takes.
 * @param {string} text
 */
export const withPlainBlanks = (text) =>
  text
    .replace(/\r\n?/g, "\n")
    .replace(/[\u00a0\u202f]/g, " ")
    .replace(/[\u200b\ufeff]/g, "");
