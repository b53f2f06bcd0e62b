// What one task found. It knows the order that it answers, and says so when that is an old one.
import { action, html, iconButton, row } from "../parts/controls.js";
import { copyText, download } from "../parts/files.js";
import { say } from "../words.js";
import { diagnosisView } from "./diagnosis_view.js";
import { caseView, remarksView, verdictView } from "./report_view.js";
import { listing, sections } from "./texts.js";

/** @import { Case, Diagnosis, Edit, Order, Report, Start, Task } from "../backend.js" */
/** @import { Mark } from "../editor/marks.js" */

/**
 * What a result can have the rest of the page do.
 * @typedef {object} Deeds
 * @property {(task: Task, input?: string) => void} start
 * @property {(input: string) => void} useInput
 * @property {(line: number) => void} goTo
 * @property {(edits: Edit[]) => void} apply
 * @property {() => boolean} canTrace
 * @property {() => void} [openSetup] Only for a problem of one's own.
 */

/** A longer input is of no use in a box. */
const LONGEST_EDITED = 20000;

/** @param {Order} order */
const subjectOf = ({ problem, language, code, own }) =>
  JSON.stringify([problem, language, code, own]);

export class ResultCard {
  /** @type {Report | undefined} */
  report;
  /** @type {Diagnosis | undefined} */
  diagnosis;
  isStale = false;

  /**
   * @param {Task} task
   * @param {Order} order
   * @param {Start} start
   * @param {Deeds} deeds
   * @param {() => void} [onClose] For a single run, which stands above the judging's result.
   */
  constructor(task, order, start, deeds, onClose) {
    this.order = order;
    this.start = start;
    this.deeds = deeds;
    this.isTrial = Boolean(onClose);
    this.closer = onClose ? iconButton("cross", say("close"), onClose) : "";
    /** An explanation is of the input alone. */
    this.dependsOnCode = task !== "explain";
    const again = () => deeds.start(this.isTrial ? task : "judge", order.input);
    this.again = action(say(this.isTrial ? "runAgain" : "judgeAgain"), again, { look: "primary" });
    this.staleText = html("span", {});
    this.stale = html("div", { class: "stale-note", hidden: "" }, this.staleText, this.again);
    this.body = html("div", { class: "result-body" });
    this.why = html("div", { id: "diagnosis", hidden: "" });
    this.node = html(
      "article",
      { id: this.isTrial ? "trial" : "judging", class: "card result", hidden: "" },
      this.stale,
      this.body,
    );
    this.node.classList.toggle("explanation", !this.dependsOnCode);
  }

  /** @param {Order} now */
  compareWith(now) {
    this.isStale = this.dependsOnCode && subjectOf(now) !== subjectOf(this.order);
    this.node.classList.toggle("stale", this.isStale);
    this.stale.hidden = !this.isStale;
    const isSameCode = now.code === this.order.code && now.language === this.order.language;
    this.staleText.textContent = say(isSameCode ? "staleSetup" : "staleCode");
  }

  /** @returns {Mark[]} */
  get marks() {
    if (this.isStale) return [];
    const suspects = this.diagnosis?.suspects ?? [];
    if (suspects.length > 0)
      return suspects.map(({ line }, place) => ({ line, kind: place ? "lesser" : "suspect" }));
    return (this.report?.cases ?? []).flatMap(({ line, title, fields }) => {
      const texts = fields.flatMap(({ text }) => text.split("\n"));
      const note = texts.find((text) => /error|exception/i.test(text)) ?? title;
      // The line's own place need not be said.
      return line
        ? [{ line, kind: "error", note: note.replace(/^\S+:\d+(:\d+)?: /, "").slice(0, 200) }]
        : [];
    });
  }

  /** @param {(Node | string)[]} children */
  fill(...children) {
    this.node.hidden = false;
    this.body.replaceChildren(...children);
  }

  /** @param {Report} report */
  showReport(report) {
    this.report = report;
    this.diagnosis = undefined;
    this.why.hidden = true;
    const { cases = [], isEarly } = report;
    const [first, ...others] = cases.map((one, place) =>
      caseView(one, this.start, isEarly ? "" : this.actionsOn(one, place === 0)),
    );
    const summary = report.summary ?? (isEarly ? say("stillShrinking") : "");
    this.fill(
      verdictView({ ...report, summary }, this.closer),
      remarksView("", report.sentences),
      first ?? "",
      report.html ? sections(report.html, this.start) : "",
      this.isTrial ? "" : this.why,
      ...others.flatMap((view, place) => [
        html("h2", { class: "also" }, say("anotherFailure", cases[place + 1].title)),
        view,
      ]),
      remarksView(say("leftOut"), report.leftOut),
      remarksView(say("notes"), report.notes),
    );
  }

  /** @type {(one: Case, isFirst: boolean) => HTMLElement | string} */
  actionsOn({ input, line }, isFirst) {
    const { start, useInput, goTo, canTrace } = this.deeds;
    const actions = [];
    if (isFirst && this.report?.canAskWhy)
      actions.push(action(say("why"), () => start("why"), { id: "why", look: "primary" }));
    if (line) actions.push(action(say("goToLine", line), () => goTo(line)));
    for (const node of actions) node.classList.add("needs-fresh");
    if (input !== undefined && !this.isTrial) {
      actions.push(action(say("runThis"), () => start("run", input)));
      const isShort = input.length <= LONGEST_EDITED;
      if (isShort && canTrace())
        actions.push(action(say("traceThis"), () => start("trace", input)));
      const copy = () => copyText(input, say("copied"));
      actions.push(action(say("copyInput"), copy, { look: "quiet" }));
      if (isShort) actions.push(action(say("useInput"), () => useInput(input), { look: "quiet" }));
    }
    return actions.length > 0 ? row(...actions) : "";
  }

  /** @param {Diagnosis} diagnosis */
  showDiagnosis(diagnosis) {
    this.diagnosis = diagnosis;
    const apply = (/** @type {Edit[]} */ edits) => {
      this.deeds.apply(edits);
      this.again.focus();
    };
    this.why.hidden = false;
    this.why.replaceChildren(...diagnosisView(diagnosis, this.start, { ...this.deeds, apply }));
  }

  /** @param {string} text Why there is no diagnosis. The report above it still holds. */
  showNoDiagnosis(text) {
    this.why.hidden = false;
    this.why.replaceChildren(html("p", { class: "trouble" }, text));
  }

  /** @type {(title: string, text: string) => void} */
  showNoVerdict(title, text) {
    this.report = undefined;
    const { openSetup } = this.deeds;
    this.fill(
      verdictView({ tone: "open", title }, this.closer),
      text && html("p", { class: "cause" }, text),
      text && openSetup ? row(action(say("openSetup"), openSetup)) : "",
    );
  }

  /** @type {(file: {name: string, text: string}, language: string) => void} */
  showFile({ name, text }, language) {
    const summary = say("selfCheckWhy", language);
    this.fill(
      verdictView({ tone: "open", title: say("selfCheck"), summary }),
      html("p", {}, say("selfCheckHow", name)),
      row(
        action(say("download", name), () => download(name, text), { look: "primary" }),
        action(say("copy"), () => copyText(text, say("copied"))),
      ),
      html("details", { class: "fold" }, html("summary", {}, say("showFile")), listing(text)),
    );
  }
}
