// The learner's code for one problem: a draft in each language, and the ways to bring code in.
import { codePart, SETTINGS } from "../drafts/records.js";
import { action, html, select } from "../parts/controls.js";
import { chooseFile, decodeText } from "../parts/files.js";
import { offerUndo, toast } from "../parts/notices.js";
import { say } from "../words.js";
import { Editor } from "./editor.js";
import {
  alsoServes,
  hasEntryPoint,
  languageNamed,
  lineOfSecondSolution,
  tellLanguage,
} from "./languages.js";

/** @import { Backend, Edit, Language } from "../backend.js" */
/** @import { Drafts } from "../drafts/drafts.js" */
/** @import { Mark } from "./marks.js" */

const LARGEST_SOURCE = 1 << 20;

export class CodePane {
  /** @type {Record<string, string>} */
  starters = {};
  /** Whether this tab has changed the text that it shows. */
  isEdited = false;

  /**
   * @param {Backend} backend
   * @param {Drafts} drafts
   * @param {string} problem
   * @param {() => void} onChange Hears of every change to the code or its language.
   */
  constructor(backend, drafts, problem, onChange) {
    this.backend = backend;
    this.languages = backend.start.languages;
    this.drafts = drafts;
    this.problem = problem;
    this.onChange = onChange;
    this.editor = new Editor({
      id: "code",
      label: say("code"),
      onEdit: () => this.save(false),
      onPaste: (text, replacesAll) => this.paste(text, replacesAll),
      onDrop: (file) => this.openFile(file),
    });
    const names = this.languages.map(({ name, title }) => [name, title]);
    this.select = select(say("language"), { id: "language" }, names);
    this.select.addEventListener("change", () =>
      this.choose(languageNamed(this.languages, this.select.value)),
    );
    this.tools = html(
      "div",
      { class: "row tools" },
      this.select,
      action(say("openFile"), () => chooseFile((file) => this.openFile(file)), { look: "quiet" }),
      action(say("reset"), () => this.replace(this.starter, say("wasReset")), { look: "quiet" }),
    );
    const last = drafts.text(problem, "language") ?? drafts.text(SETTINGS, "language");
    this.language = languageNamed(this.languages, last);
    this.show();
  }

  get code() {
    return this.editor.code;
  }

  get starter() {
    return this.starters[this.language.name] ?? "";
  }

  get isUntouched() {
    return [this.starter.trim(), ""].includes(this.code.trim());
  }

  get draft() {
    return this.drafts.text(this.problem, codePart(this.language.name)) ?? "";
  }

  show() {
    this.select.value = this.language.name;
    this.editor.load(this.draft.trim() ? this.draft : this.starter, this.language);
    this.isEdited = false;
    this.backend.warmUp?.(this.language.name);
  }

  /** @param {Record<string, string>} starters */
  useStarters(starters) {
    const showsStarter = this.isUntouched && !this.isEdited;
    this.starters = starters;
    if (!showsStarter || this.code === this.starter) return;
    this.editor.load(this.starter, this.language);
    this.onChange();
  }

  /** @param {Language} language */
  switchTo(language) {
    if (language === this.language) return;
    this.language = language;
    this.rememberLanguage();
    this.show();
    this.onChange();
  }

  /**
   * Who goes from Python to PyPy wants the same code, unless there is a draft already.
   * @param {Language} language
   */
  choose(language) {
    const { code } = this;
    const goesAlong = !this.isUntouched && alsoServes(code, this.language, language);
    this.switchTo(language);
    if (goesAlong && this.isUntouched) this.replace(code);
  }

  rememberLanguage() {
    for (const owner of [this.problem, SETTINGS])
      this.drafts.write(owner, "language", this.language.name);
  }

  /** @param {boolean} keepsLast */
  save(keepsLast) {
    this.isEdited = true;
    this.drafts.write(this.problem, codePart(this.language.name), this.code, keepsLast);
    if (this.drafts.text(this.problem, "language") !== this.language.name) this.rememberLanguage();
    this.onChange();
  }

  /**
   * What it replaces stays in the history. With `done`, a notice offers to undo it too.
   * @param {string} code
   * @param {string} done
   */
  replace(code, done = "", language = this.language) {
    this.switchTo(language);
    const [before, wasUntouched] = [this.code, this.isUntouched];
    this.editor.replace(code);
    this.save(true);
    if (done && !wasUntouched && before !== this.code)
      offerUndo(done, () => this.replace(before, "", language));
  }

  /**
   * A whole solution takes the place of an untouched starter, and goes to its own language's draft.
   * @param {string} text
   * @param {boolean} replacesAll
   */
  paste(text, replacesAll) {
    const isWhole =
      replacesAll ||
      hasEntryPoint(text) ||
      (this.isUntouched && (!hasEntryPoint(this.starter) || /^(#include|import)\b/m.test(text)));
    const language = isWhole ? tellLanguage(text, this.languages, this.language) : this.language;
    const isOther = language !== this.language;
    if (!isOther && !(isWhole && this.isUntouched && mayBeSolution(text))) return false;
    if (isOther) toast(say("languageTold", language.title));
    this.replace(text, say("pastedOver", language.title), language);
    return true;
  }

  /** @param {File} file */
  async openFile(file) {
    if (file.size > LARGEST_SOURCE) return toast(say("fileTooLarge"));
    const text = await file.arrayBuffer().then(decodeText, () => null);
    if (text === null) return toast(say("notText"));
    const named = [this.language, ...this.languages].find(({ extensions }) =>
      extensions.some((end) => file.name.toLowerCase().endsWith(end)),
    );
    const language = named ?? tellLanguage(text, this.languages, this.language);
    this.replace(text, say("opened", file.name), language);
  }

  /** @param {Edit[]} edits Of the code as it is now. */
  apply(edits) {
    const lines = this.code.split("\n");
    for (const { line, after } of edits) lines[line - 1] = after;
    this.replace(lines.join("\n"), say("applied"));
  }

  /** Another tab, a server or an import has brought something. Nothing typed here gives way. */
  follow() {
    const { draft, language } = this;
    if (!draft.trim() || draft === this.code) return;
    if (this.isEdited) {
      const act = () => this.replace(draft, "", language);
      return toast(say("changedElsewhere"), { label: say("takeIt"), act });
    }
    this.editor.replace(draft);
    this.onChange();
  }

  /** @param {Mark[]} marks */
  mark(marks) {
    const line = lineOfSecondSolution(this.code, this.language);
    /** @type {Mark[]} */
    const second = line ? [{ line, kind: "suspect", note: say("secondSolution") }] : [];
    this.editor.mark([...marks, ...second]);
  }
}

/**
 * A name or a number that is pasted is no solution, but a short one may have only one line.
 * @param {string} text
 */
const mayBeSolution = (text) =>
  text.trim().includes("\n") || hasEntryPoint(text) || /\(.*\)/.test(text);
