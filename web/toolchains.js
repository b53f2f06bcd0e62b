// What a back end may lack to run a language: the means to run it at all, or a large download.
import { ask } from "./parts/dialog.js";
import { locale, say } from "./words.js";

/** @import { Backend, Order, Task } from "./backend.js" */

/** @type {Set<string>} The languages whose download the user has agreed to. */
const agreed = new Set();

/** @type {(backend: Backend, language: string) => boolean} */
export const canRun = (backend, language) => backend.canRun?.(language) ?? true;

/**
 * The languages that the task would run.
 * @type {(task: Task, order: Order) => string[]}
 */
function languagesOf(task, { language = "", own }) {
  const reference = own?.reference?.code ? [own.reference.language] : [];
  return task === "explain" ? [] : task === "selfcheck" ? reference : [language, ...reference];
}

/** @type {(backend: Backend, language: string) => string} */
const titleOf = ({ start }, language) =>
  start.languages.find(({ name }) => name === language)?.title ?? language;

/**
 * A sentence, or empty if nothing stands in the way.
 * @type {(backend: Backend, task: Task, order: Order) => string}
 */
export function whyNotRunnable(backend, task, order) {
  const lacking = languagesOf(task, order).find((language) => !canRun(backend, language));
  if (!lacking) return "";
  const isOwnCode = task !== "selfcheck" && lacking === order.language;
  return say(isOwnCode ? "cannotRunLanguage" : "cannotRunReference", titleOf(backend, lacking));
}

/**
 * Resolves to whether the task may go ahead.
 * @type {(backend: Backend, task: Task, order: Order) => Promise<boolean>}
 */
export async function agreeToDownloads(backend, task, order) {
  for (const language of languagesOf(task, order)) {
    const bytes = agreed.has(language) ? 0 : ((await backend.bytesToLoad?.(language)) ?? 0);
    if (bytes <= 0) continue;
    const size = (bytes / 1e6).toLocaleString(locale, { maximumSignificantDigits: 2 });
    const text = say("downloadText", titleOf(backend, language), size);
    if (!(await ask(say("downloadTitle"), text, say("downloadYes")))) return false;
    agreed.add(language);
  }
  return true;
}
