// CodeMirror, as the page uses it for the code and for the reference.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import * as commands from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Annotation, Compartment, EditorState } from "@codemirror/state";
import {
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { commonEnds } from "../parts/common_ends.js";
import { html } from "../parts/controls.js";
import { say } from "../words.js";
import { syntaxOf, withPlainBlanks } from "./languages.js";
import { marksField, setMarks } from "./marks.js";

/** @import { Language } from "../backend.js" */
/** @import { Mark } from "./marks.js" */

const INDENT = "    ";
/** Marks a change that the page made, and not the user's typing. */
const byThePage = Annotation.define();

/** @param {EditorView} view */
function indent(view) {
  const { state } = view;
  if (!state.selection.main.empty) return commands.indentMore(view);
  view.dispatch(state.replaceSelection(INDENT), { userEvent: "input", scrollIntoView: true });
  return true;
}

const BASICS = [
  lineNumbers(),
  highlightSpecialChars(),
  commands.history(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  syntaxHighlighting(classHighlighter),
  indentUnit.of(INDENT),
  EditorView.clipboardInputFilter.of(withPlainBlanks),
  marksField,
  keymap.of([
    // The page judges on this key.
    { key: "Mod-Enter", run: () => true },
    // CodeMirror lets Tab leave the editor after Esc.
    { key: "Tab", run: indent, shift: commands.indentLess },
    ...closeBracketsKeymap,
    ...commands.defaultKeymap,
    ...commands.historyKeymap,
  ]),
];

/**
 * @typedef {object} EditorOptions
 * @property {string} id
 * @property {string} label
 * @property {() => void} onEdit Hears what the user changes.
 * @property {(text: string, replacesAll: boolean) => boolean} onPaste Returns whether it has dealt
 *   with the text.
 * @property {(file: File) => void} [onDrop]
 */

export class Editor {
  syntax = new Compartment();
  shownMarks = "[]";

  /** @param {EditorOptions} options */
  constructor({ id, label, onEdit, onPaste, onDrop }) {
    this.node = html("div", { id, class: "editor" });
    this.view = new EditorView({ parent: this.node });
    this.extensions = [
      BASICS,
      placeholder(say("pasteHere")),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ transactions }) => {
        if (transactions.some((one) => one.docChanged && !one.annotation(byThePage))) onEdit();
      }),
      EditorView.domEventHandlers({
        paste: ({ clipboardData }, { state }) => {
          const { from, to } = state.selection.main;
          const rest = state.sliceDoc(0, from) + state.sliceDoc(to);
          const text = withPlainBlanks(clipboardData?.getData("text/plain") ?? "");
          const isDone = text !== "" && onPaste(text, rest.trim() === "");
          if (isDone) this.view.dispatch({ selection: { anchor: this.code.length } });
          return isDone;
        },
        drop: ({ dataTransfer }) => {
          const file = dataTransfer?.files[0];
          if (file) onDrop?.(file);
          return Boolean(file && onDrop);
        },
      }),
    ];
  }

  get code() {
    return this.view.state.doc.toString();
  }

  /**
   * Starts afresh, with nothing to undo.
   * @param {string} doc
   * @param {Language} language
   */
  load(doc, language) {
    const extensions = [this.extensions, this.syntax.of(syntaxOf(language))];
    this.view.setState(EditorState.create({ doc, extensions }));
    this.shownMarks = "[]";
  }

  /** @param {Language} language */
  useSyntax(language) {
    this.view.dispatch({ effects: this.syntax.reconfigure(syntaxOf(language)) });
  }

  /**
   * As one step that Ctrl+Z undoes, and that leaves the view where it is. `onEdit` does not hear of
   * it. Nothing stays selected, or the next key would wipe it.
   * @param {string} text
   */
  replace(text) {
    const [before, after] = [this.code, this.view.state.toText(text).toString()];
    const [from, kept] = commonEnds(before, after);
    this.view.dispatch({
      changes: { from, to: before.length - kept, insert: after.slice(from, after.length - kept) },
      selection: { anchor: after.length - kept },
      annotations: [byThePage.of(true), commands.isolateHistory.of("full")],
    });
  }

  /** @param {Mark[]} marks */
  mark(marks) {
    if (JSON.stringify(marks) === this.shownMarks) return;
    this.shownMarks = JSON.stringify(marks);
    this.view.dispatch({ effects: setMarks.of(marks) });
  }

  /**
   * Scrolls the editor to a line, and leaves the page and the keyboard where they are.
   * @param {number} line
   */
  reveal(line) {
    const { top } = this.view.lineBlockAt(this.startOf(line));
    const { scrollDOM } = this.view;
    if (top < scrollDOM.scrollTop || top > scrollDOM.scrollTop + scrollDOM.clientHeight - 80)
      scrollDOM.scrollTop = top - scrollDOM.clientHeight / 3;
  }

  /** @param {number} line */
  goTo(line) {
    this.view.dispatch({ selection: { anchor: this.startOf(line) }, scrollIntoView: true });
    this.view.focus();
  }

  /** @param {number} line */
  startOf(line) {
    const { doc } = this.view.state;
    return doc.line(Math.min(line, doc.lines)).from;
  }
}
