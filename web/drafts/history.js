// The earlier versions of one problem's code and setup, to go back to.
import { action, html, toneMark } from "../parts/controls.js";
import { showDialog } from "../parts/dialog.js";
import { locale, say } from "../words.js";
import { asSetup } from "./records.js";

/** @import { Language, Tone } from "../backend.js" */
/** @import { Drafts } from "./drafts.js" */
/** @import { Setup } from "./records.js" */

/**
 * @typedef {object} Version Of the code, or else of the setup.
 * @property {number} time
 * @property {string} text
 * @property {string} [language]
 * @property {{tone: Tone, title: string}} [verdict]
 * @property {Setup} [setup]
 */

/** @param {Setup} setup */
function setupText({ name, statement, samples, reference, format, tolerance }) {
  const examples = samples.filter(({ input, output }) => input || output);
  return [
    [say("ownName"), name],
    [say("statement"), statement],
    [say("samples"), examples.map(({ input, output }) => `${input}\n→ ${output}`).join("\n")],
    [say("reference"), reference.code],
    [say("format"), format],
    [say("tolerance"), tolerance],
  ]
    .filter(([, text]) => text.trim())
    .map(([label, text]) => `[${label}]\n${text.trimEnd()}`)
    .join("\n\n");
}

/**
 * The latest first. A text that was judged comes only with its verdict.
 * @type {(drafts: Drafts, problem: string) => Version[]}
 */
function versionsOf(drafts, problem) {
  /** @type {Map<string, Version>} */
  const versions = new Map();
  for (const { part, time, value } of drafts.versionsOf(problem)) {
    /** @type {Version} */
    const version = { time, text: "" };
    if (part === "judged")
      Object.assign(version, { text: value.code, language: value.language, verdict: value });
    if (part.startsWith("code:"))
      Object.assign(version, { text: value, language: part.slice("code:".length) });
    if (part === "setup")
      Object.assign(version, { text: setupText(asSetup(value)), setup: asSetup(value) });
    const key = `${version.language}\n${version.text}`;
    const later = versions.get(key);
    if (later) later.verdict ??= version.verdict;
    else if (version.text.trim()) versions.set(key, version);
  }
  return [...versions.values()];
}

/**
 * @param {Drafts} drafts
 * @param {string} problem
 * @param {Language[]} languages
 * @param {(version: Version) => void} restore
 */
export function showHistory(drafts, problem, languages, restore) {
  const when = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
  const rows = versionsOf(drafts, problem).map((version, place) => {
    const { time, text, language, verdict, setup } = version;
    const kind = languages.find(({ name }) => name === language)?.title ?? language;
    const goBack = action(say("restore"), () => {
      dialog.close();
      restore(version);
    });
    const row = html(
      "details",
      { class: "version", name: "version" },
      html(
        "summary",
        {},
        toneMark(verdict?.tone),
        html("b", {}, verdict?.title ?? say(setup ? "setup" : "notJudged")),
        html("span", { class: "aside" }, [kind, when.format(time)].filter(Boolean).join(" · ")),
      ),
      html("pre", { class: "source", tabindex: 0 }, text),
      goBack,
    );
    row.open = place === 0;
    return row;
  });
  const hint = say(rows.length > 0 ? "historyHint" : "historyEmpty");
  const dialog = showDialog(
    "history",
    say("history"),
    html("div", { class: "dialog-body" }, html("p", { class: "aside" }, hint), ...rows),
  );
}
