// All that the page knows of what runs behind it. `puli serve` is one back end (server/main.js), and
// the core as WebAssembly is another. The tasks themselves are in src/workbench.

/** @import { Words } from "../src/document/assets/figures.js" */
/** @import { Records } from "./drafts/records.js" */

/**
 * @typedef {object} Backend
 * @property {Start} start
 * @property {Perform} perform
 * @property {DraftsPlace} [drafts] A second copy, beside the browser's own.
 * @property {(language: string) => boolean} [canRun] Where it is false, Judge performs "selfcheck".
 * @property {(language: string) => Promise<number>} [bytesToLoad] Above 0, the page says the size
 *   and asks before it first runs that language.
 * @property {(language: string) => void} [warmUp] Called when the editor's language is known.
 * @property {boolean} [canShare] Whether the page's address, without its fragment, works for others.
 */

/**
 * Carries out a task, and hands each line of its JSON to `hear`. The promise settles when the task
 * is over. It may reject, with a sentence for the user.
 * @callback Perform
 * @param {Task} task
 * @param {Order & {locale: string}} order
 * @param {(news: News) => void} hear
 * @param {AbortSignal} signal The task is no longer wanted, and the page hears no more of it.
 * @param {AbortSignal} stop The task is to end soon, and what it has found still arrives.
 * @returns {Promise<void>}
 */

/**
 * | Task | Reads | Tells |
 * |---|---|---|
 * | problems | only the locale | `problems` |
 * | problem, format | `problem`; for one's own also `own` and `code`, and runs neither | `problem`, `format` |
 * | judge | all but `input` | `report`, perhaps early ones first |
 * | why | the same | `diagnosis`; before it `report`, unless the last judging had this order |
 * | run, trace, explain | all | `report` |
 * | selfcheck | as judge | `file` |
 * @typedef {"problems" | "problem" | "format" | "judge" | "why" | "run" | "trace" | "explain" | "selfcheck"} Task
 */

/**
 * @typedef {object} Order
 * @property {string} [problem] A key of the list, or "own:" and anything.
 * @property {string} [language]
 * @property {string} [code]
 * @property {Partial<OwnParts>} [own] A listed problem takes only `reference` and `tolerance`.
 * @property {string} [input]
 */

/**
 * Texts as they were typed. An empty one is not there.
 * @typedef {object} OwnParts
 * @property {string} statement
 * @property {{input: string, output: string}[]} samples
 * @property {{language: string, code: string}} reference
 * @property {string} format
 * @property {string} tolerance
 */

/**
 * @typedef {object} News
 * @property {string} [progress] May come at any time, in any task.
 * @property {string} [error]
 * @property {boolean} [isStopped] It was stopped before it had found anything.
 * @property {boolean} [isOver] The last line.
 * @property {Listed[]} [problems]
 * @property {Problem} [problem]
 * @property {{text: string, examples: string[]}} [format]
 * @property {Report} [report] It replaces the one before.
 * @property {Diagnosis} [diagnosis]
 * @property {{name: string, text: string}} [file]
 */

/**
 * @typedef {object} Start What `workbench::start_data()` gives.
 * @property {Language[]} languages
 * @property {Record<string, Words>} playerWords By locale.
 * @property {string} [locale] The back end's own, if it has one.
 */

/**
 * @typedef {object} Language
 * @property {string} name
 * @property {string} title
 * @property {string[]} extensions
 * @property {string} mode Its syntax; see editor/languages.js.
 * @property {string} sign A regular expression that matches its sources, or empty.
 * @property {boolean} canTrace
 */

/**
 * @typedef {object} Listed
 * @property {string} key
 * @property {string} number
 * @property {string} title
 * @property {string} set
 * @property {number} [level]
 * @property {"programmers" | "baekjoon"} [site]
 * @property {string} [otherNames]
 */

/**
 * @typedef {object} Problem
 * @property {Record<string, string>} starters By language.
 * @property {string} call Such as "solution(n, k)"; empty for a program.
 * @property {string} rules
 * @property {string} bounds
 * @property {number} seconds
 * @property {number} megabytes
 * @property {string} example An input.
 * @property {boolean} canExplain
 * @property {{title: string, examples: number, listedAs: string}} [statement] What was read of it.
 */

/**
 * Each `html` is a document's sections, in which every text has been made harmless.
 * @typedef {object} Report
 * @property {Tone} tone
 * @property {string} title
 * @property {string} [summary]
 * @property {boolean} [isEarly] The task goes on.
 * @property {boolean} [canAskWhy]
 * @property {string[]} [sentences]
 * @property {Case[]} [cases] The ways in which it fails, smallest first; or the one run.
 * @property {string} [html]
 * @property {string[]} [leftOut]
 * @property {string[]} [notes]
 *
 * @typedef {"good" | "bad" | "open"} Tone An open result is neither right nor wrong.
 *
 * @typedef {object} Case
 * @property {string} title
 * @property {{introduction: string, texts: {label: string, text: string, shape?: string[]}[]}[]} examples
 * @property {Field[]} fields
 * @property {Field} [witness]
 * @property {string} [html]
 * @property {string} [input] Whole, as "run" takes it; not there for a huge one.
 * @property {number} [line] Where a compiler or a crash points to, or 0.
 *
 * @typedef {{label: string, text: string, isListing: boolean, html?: string}} Field
 */

/**
 * @typedef {object} Diagnosis
 * @property {{line: number, code: string, reason: string, tried: Edit[]}[]} suspects
 * @property {Edit[]} fix
 * @property {string} html
 *
 * @typedef {{line: number, before: string, after: string}} Edit Of whole lines, from 1.
 */

/**
 * Both reject with a sentence for the user.
 * @typedef {object} DraftsPlace
 * @property {() => Promise<unknown[]>} load Files of drafts: its own first, and then any older ones.
 * @property {(records: Records) => Promise<void>} store Merges them into its own.
 */

export {};
