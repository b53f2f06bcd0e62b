// How a problem is judged: all of one's own, and for a listed one a reference and a tolerance.
import { asSetup, isOwn } from "../drafts/records.js";
import { action, html, VERBATIM } from "../parts/controls.js";
import { offerUndo, toast } from "../parts/notices.js";
import { say } from "../words.js";
import { samplesIn } from "./pasted_samples.js";
import { field, FormatField, ReferenceField, SamplesField } from "./setup_fields.js";

/** @import { Language, Problem } from "../backend.js" */
/** @import { Drafts } from "../drafts/drafts.js" */
/** @import { Setup } from "../drafts/records.js" */

/**
 * @typedef {object} SetupEvents
 * @property {() => void} onChange
 * @property {(key: string) => void} open Opens another problem.
 * @property {() => void} [remove] Not there for a problem that is not the user's.
 */

export class SetupForm {
  isEdited = false;
  isRemoved = false;

  /**
   * @param {Language[]} languages
   * @param {Drafts} drafts
   * @param {string} problem
   * @param {SetupEvents} events
   */
  constructor(languages, drafts, problem, events) {
    this.drafts = drafts;
    this.problem = problem;
    this.events = events;
    this.name = html("input", { id: "own-name", type: "text", placeholder: say("unnamed") });
    this.statement = html("textarea", { id: "statement", rows: 3, ...VERBATIM });
    this.reading = html("div", { id: "reading", class: "row", "aria-live": "polite" });
    this.samples = new SamplesField((place) => {
      const samples = this.samples.value.filter((_, other) => other !== place);
      this.replace({ samples }, say("sampleRemoved"));
    });
    const hint = say(isOwn(problem) ? "referenceHint" : "referenceHintListed");
    this.reference = new ReferenceField(languages, hint, () => this.save(false));
    this.format = new FormatField(() => this.replace({ format: "" }, say("guessedAgain")));
    this.tolerance = html("input", {
      id: "tolerance",
      type: "text",
      placeholder: say("toleranceExample"),
      ...VERBATIM,
    });

    /** @type {(box: HTMLElement, label: string, hint: string, ...more: Node[]) => HTMLElement} */
    const boxed = (box, label, hint, ...more) =>
      field(html("label", { for: box.id }, label), hint, [box, ...more]);
    const tolerance = boxed(this.tolerance, say("tolerance"), say("toleranceHint"));
    const fields = isOwn(problem)
      ? [
          boxed(this.name, say("ownName"), ""),
          boxed(this.statement, say("statement"), say("statementHint"), this.reading),
          this.samples.node,
          this.reference.node,
          this.format.node,
          tolerance,
          events.remove ? action(say("removeOwn"), events.remove, { id: "remove-own" }) : "",
        ]
      : [this.reference.node, tolerance];
    this.node = html("div", { id: "setup" }, ...fields);
    this.node.addEventListener("input", ({ target }) => {
      // The editor tells of its changes itself, once it has taken them in.
      if (!this.reference.editor.node.contains(/** @type {Node} */ (target))) this.save(false);
    });
    this.statement.addEventListener("paste", (event) => {
      if (this.takeSamplesOf(event.clipboardData?.getData("text/plain") ?? ""))
        event.preventDefault();
    });
    this.show(drafts.setup(problem));
  }

  /**
   * The core reads Programmers' and LeetCode's statements. Of Baekjoon's, only the samples are of
   * use. Returns whether it has any.
   * @param {string} statement
   */
  takeSamplesOf(statement) {
    const samples = samplesIn(statement);
    if (samples.length > 0)
      this.replace({ samples, statement: "" }, say("samplesTaken", samples.length));
    return samples.length > 0;
  }

  /** @returns {Setup} */
  get value() {
    return asSetup({
      name: this.name.value,
      statement: this.statement.value,
      samples: this.samples.value,
      reference: this.reference.value,
      format: this.format.value,
      tolerance: this.tolerance.value,
      isRemoved: this.isRemoved,
    });
  }

  /** @param {Setup} setup */
  show(setup) {
    this.name.value = setup.name;
    this.statement.value = setup.statement;
    this.samples.value = setup.samples;
    this.reference.value = setup.reference;
    this.format.value = setup.format;
    this.tolerance.value = setup.tolerance;
    this.isRemoved = setup.isRemoved;
  }

  /** @param {boolean} keepsLast */
  save(keepsLast) {
    this.isEdited = true;
    this.drafts.write(this.problem, "setup", this.value, keepsLast);
    this.events.onChange();
  }

  /**
   * What it replaces stays in the history. With `done`, a notice offers to undo it too.
   * @param {Partial<Setup>} changes
   */
  replace(changes, done = "") {
    const before = this.value;
    this.show({ ...before, ...changes });
    this.save(true);
    const replaced = Object.entries(before).filter(([key]) => key in changes);
    if (done) offerUndo(done, () => this.replace(Object.fromEntries(replaced)));
  }

  /** As `CodePane.follow`. */
  follow() {
    const setup = this.drafts.setup(this.problem);
    if (JSON.stringify(setup) === JSON.stringify(this.value)) return;
    if (this.isEdited)
      return toast(say("changedElsewhere"), {
        label: say("takeIt"),
        act: () => this.replace(setup),
      });
    this.show(setup);
    this.events.onChange();
  }

  /** @param {Problem} facts What the back end has made of the setup. */
  showReading({ call, statement }) {
    const hasExamples = statement || this.samples.value.some(({ input }) => input.trim());
    const sentences = [
      statement && say("statementRead", statement.examples),
      hasExamples && (call ? say("judgedAsFunction", call) : say("judgedAsProgram")),
      statement?.listedAs && say("statementIsListed"),
    ];
    const text = sentences.filter(Boolean).join(" ");
    this.reading.replaceChildren(text && html("p", { class: "understood" }, text));
    const key = statement?.listedAs;
    if (key) this.reading.append(action(say("openListed"), () => this.events.open(key)));
    if (!statement?.title || this.name.value || document.activeElement === this.name) return;
    this.name.value = statement.title;
    this.save(false);
  }

  /** @param {string} text */
  showTrouble(text) {
    this.reading.replaceChildren(html("p", { class: "trouble" }, text));
  }
}
