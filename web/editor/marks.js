// Lines of the editor that an error or a diagnosis points to.
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";
import { html } from "../parts/controls.js";

/** @import { Text } from "@codemirror/state" */

/**
 * @typedef {object} Mark
 * @property {number} line From 1.
 * @property {"error" | "suspect" | "lesser"} kind
 * @property {string} [note] It stands below the line.
 */

class Note extends WidgetType {
  /** @param {Mark} mark */
  constructor(mark) {
    super();
    this.mark = mark;
  }

  /** @param {Note} other */
  eq({ mark }) {
    return mark.note === this.mark.note && mark.kind === this.mark.kind;
  }

  toDOM() {
    return html("div", { class: `mark-note mark-${this.mark.kind}` }, this.mark.note ?? "");
  }
}

/** @type {(marks: Mark[], text: Text) => import("@codemirror/view").DecorationSet} */
function decorationsOf(marks, text) {
  const ranges = marks.flatMap((mark) => {
    // An error at the end of a file may lie just past its last line.
    const { from, to } = text.line(Math.min(mark.line, text.lines));
    const tint = Decoration.line({ class: `mark-${mark.kind}` }).range(from);
    const note = Decoration.widget({ widget: new Note(mark), block: true, side: 1 }).range(to);
    return mark.note ? [tint, note] : [tint];
  });
  return Decoration.set(ranges, true);
}

/** @type {import("@codemirror/state").StateEffectType<Mark[]>} */
export const setMarks = StateEffect.define();

export const marksField = StateField.define({
  create: () => Decoration.none,
  update(decorations, { effects, changes, newDoc }) {
    const effect = effects.find((one) => one.is(setMarks));
    return effect ? decorationsOf(effect.value, newDoc) : decorations.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});
