// The fields of a problem's setup that are more than one box.
import { Editor } from "../editor/editor.js";
import { languageNamed, tellLanguage } from "../editor/languages.js";
import { action, html, iconButton, select, VERBATIM } from "../parts/controls.js";
import { say } from "../words.js";

/** @import { Language, OwnParts } from "../backend.js" */

/**
 * A field with its label, a hint, and perhaps a control beside the label.
 * @type {(label: HTMLElement, hint: string, body: Node[], beside?: Node) => HTMLElement}
 */
export const field = (label, hint, body, beside) =>
  html(
    "div",
    { class: "field" },
    html("div", { class: "row" }, label, beside ?? ""),
    hint && html("p", { class: "aside" }, hint),
    ...body,
  );

export class SamplesField {
  /** @type {HTMLTextAreaElement[][]} */
  pairs = [];

  /** @param {(place: number) => void} onRemove */
  constructor(onRemove) {
    this.onRemove = onRemove;
    this.list = html("div", { id: "samples" });
    this.adder = action(say("addSample"), () => this.add("", "").focus(), {
      look: "quiet",
      icon: "plus",
    });
    this.node = field(html("h3", {}, say("samples")), say("samplesHint"), [this.list], this.adder);
  }

  /** @returns {OwnParts["samples"]} */
  get value() {
    return this.pairs.map(([input, output]) => ({ input: input.value, output: output.value }));
  }

  set value(samples) {
    this.pairs = [];
    this.list.replaceChildren();
    for (const { input, output } of samples) this.add(input, output);
    if (samples.length === 0) this.add("", "");
  }

  /** @type {(input: string, output: string) => HTMLTextAreaElement} */
  add(input, output) {
    const place = this.pairs.length;
    const pair = [
      [say("sampleInput", place + 1), input],
      [say("sampleOutput", place + 1), output],
    ].map(([label, text]) =>
      html("textarea", { rows: 2, "aria-label": label, placeholder: label, ...VERBATIM }, text),
    );
    const remove = iconButton("cross", say("removeSample", place + 1), () => {
      this.onRemove(place);
      this.adder.focus();
    });
    this.pairs.push(pair);
    this.list.append(html("div", { class: "sample" }, ...pair, remove));
    return pair[0];
  }
}

export class ReferenceField {
  /**
   * @param {Language[]} languages
   * @param {string} hint
   * @param {() => void} onEdit
   */
  constructor(languages, hint, onEdit) {
    this.languages = languages;
    const names = languages.map(({ name, title }) => [name, title]);
    this.select = select(say("referenceLanguage"), { id: "reference-language" }, names);
    this.select.addEventListener("change", () => this.editor.useSyntax(this.language));
    this.editor = new Editor({
      id: "reference",
      label: say("reference"),
      onEdit,
      onPaste: (text, replacesAll) => {
        if (replacesAll) this.select.value = tellLanguage(text, languages, this.language).name;
        this.editor.useSyntax(this.language);
        return false;
      },
    });
    this.node = field(html("h3", {}, say("reference")), hint, [this.editor.node], this.select);
  }

  get language() {
    return languageNamed(this.languages, this.select.value);
  }

  /** @returns {OwnParts["reference"]} */
  get value() {
    return { language: this.language.name, code: this.editor.code };
  }

  set value({ language, code }) {
    this.select.value = languageNamed(this.languages, language).name;
    this.editor.load(code, this.language);
  }
}

/** It shows a guess until the user edits it. Only then is it the problem's format. */
export class FormatField {
  isWritten = false;

  /** @param {() => void} onGuessAgain */
  constructor(onGuessAgain) {
    this.box = html("textarea", { id: "format", rows: 6, ...VERBATIM });
    this.box.addEventListener("input", () => this.setWritten(this.box.value.trim() !== ""));
    this.preview = html("div", { id: "format-preview", "aria-live": "polite" });
    const guessAgain = () => {
      onGuessAgain();
      this.box.focus();
    };
    this.again = action(say("guessAgain"), guessAgain, { look: "quiet" });
    const label = html("label", { for: this.box.id }, say("format"));
    this.node = field(label, say("formatHint"), [this.box, this.preview], this.again);
  }

  /** @param {boolean} isWritten */
  setWritten(isWritten) {
    this.isWritten = isWritten;
    this.again.hidden = !isWritten;
  }

  get value() {
    return this.isWritten ? this.box.value : "";
  }

  set value(text) {
    if (text || this.isWritten) this.box.value = text;
    this.setWritten(text !== "");
  }

  /** @param {{text: string, examples: string[]}} format */
  showFormat({ text, examples }) {
    if (!this.isWritten) this.box.value = text;
    this.preview.replaceChildren(
      html("p", { class: "aside" }, say("formatExamples")),
      html(
        "div",
        { class: "tiles" },
        ...examples.map((one) => html("pre", { class: "source", tabindex: 0 }, one)),
      ),
    );
  }

  /** @param {string} text */
  showTrouble(text) {
    if (!this.isWritten) this.box.value = "";
    this.preview.replaceChildren(html("p", { class: this.isWritten ? "trouble" : "aside" }, text));
  }
}
