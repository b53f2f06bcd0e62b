// An input of the learner's own, to run the code on.
import { action, html, VERBATIM } from "../parts/controls.js";
import { offerUndo } from "../parts/notices.js";
import { say } from "../words.js";

/** @import { Problem, Task } from "../backend.js" */
/** @import { Drafts } from "../drafts/drafts.js" */

export class InputPane {
  /**
   * @param {Drafts} drafts
   * @param {string} problem
   * @param {(task: Task, input: string) => void} start
   */
  constructor(drafts, problem, start) {
    this.drafts = drafts;
    this.problem = problem;
    this.box = html("textarea", { id: "input", rows: 2, ...VERBATIM });
    this.box.value = drafts.text(problem, "input") ?? "";
    this.box.addEventListener("input", () => this.save());
    /** @type {(task: "run" | "trace" | "explain") => HTMLButtonElement} */
    const starter = (task) => action(say(task), () => start(task, this.box.value), { id: task });
    this.trace = starter("trace");
    this.explain = starter("explain");
    this.explain.hidden = true;
    const label = html("label", { for: "input" }, say("ownInput"));
    this.node = html(
      "div",
      { class: "input-pane" },
      html("div", { class: "row" }, label, this.explain, this.trace, starter("run")),
      this.box,
    );
  }

  save() {
    this.drafts.write(this.problem, "input", this.box.value);
  }

  /** @param {Problem} problem */
  describe({ call, example, canExplain }) {
    this.box.placeholder = call ? say("inputOfFunction", call) : say("inputOfProgram");
    if (!this.drafts.latest(this.problem, "input")) this.box.value = example.trimEnd();
    this.explain.hidden = !canExplain;
  }

  /** @param {string} text */
  replace(text) {
    const before = this.box.value;
    this.box.value = text;
    this.drafts.write(this.problem, "input", text, true);
    this.box.focus();
    if (before.trim() && before !== text)
      offerUndo(say("inputReplaced"), () => this.replace(before));
  }
}
