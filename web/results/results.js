// The task that is running, the last judging's result, and above it the last single run's.
import { action, html } from "../parts/controls.js";
import { announce } from "../parts/notices.js";
import { TaskSlot } from "../tasks.js";
import { say } from "../words.js";
import { ResultCard } from "./result_card.js";

/** @import { Backend, News, Order, Report, Task } from "../backend.js" */
/** @import { Deeds } from "./result_card.js" */

/**
 * @typedef {object} ResultEvents
 * @property {(isNews: boolean) => void} onChange With true, there may be new lines to mark.
 * @property {(order: Order, report: Report) => void} onVerdict
 * @property {() => void} onFocusLost The control that had the keyboard is gone.
 */

export class Results {
  /** @type {ResultCard | undefined} */
  judging;
  /** @type {ResultCard | undefined} */
  trial;
  /** @type {ResultCard | undefined} The one that the running task fills. */
  filling;
  /** @type {Element | null} What had the keyboard as that task started. */
  asker = null;

  /**
   * @param {Backend} backend
   * @param {Deeds} deeds
   * @param {ResultEvents} events
   * @param {HTMLElement} waiting It is shown until there is a result.
   */
  constructor(backend, deeds, events, waiting) {
    this.start = backend.start;
    this.deeds = deeds;
    this.events = events;
    this.waiting = waiting;
    this.slot = new TaskSlot(backend);
    this.progress = html("span", { id: "progress" });
    const stop = () => {
      this.progress.textContent = say("stopping");
      this.slot.stop();
    };
    this.busy = html(
      "div",
      { id: "busy", hidden: "" },
      html("span", { class: "spinner" }),
      this.progress,
      action(say("stop"), stop, { id: "stop" }),
    );
    this.node = html(
      "section",
      { id: "results", "aria-label": say("results"), "aria-busy": "false", tabindex: -1 },
      this.busy,
      waiting,
    );
  }

  /** The judging's marks, unless a later run has some. */
  get marks() {
    const marks = this.trial?.marks ?? [];
    return marks.length > 0 ? marks : (this.judging?.marks ?? []);
  }

  /** @param {Order} now */
  compareWith(now) {
    for (const card of [this.judging, this.trial]) card?.compareWith(now);
  }

  /** @param {() => void} change Which may remove the control that has the keyboard. */
  keepingFocus(change) {
    const focused = document.activeElement;
    const wasInside = this.node.contains(focused);
    change();
    const isGone = !focused?.isConnected || focused.closest("[hidden]");
    if (wasInside && isGone) this.events.onFocusLost();
  }

  closeTrial() {
    this.keepingFocus(() => this.trial?.node.remove());
    if (this.trial === this.filling) this.leave();
    this.trial = undefined;
    this.waiting.hidden = Boolean(this.judging || this.filling);
    this.events.onChange(false);
  }

  /** @type {(task: Task, order: Order) => ResultCard} */
  cardFor(task, order) {
    if (task === "why" && this.judging && !this.judging.isStale) return this.judging;
    this.closeTrial();
    if (["run", "trace", "explain"].includes(task)) {
      this.trial = new ResultCard(task, order, this.start, this.deeds, () => this.closeTrial());
      this.busy.after(this.trial.node);
      return this.trial;
    }
    this.keepingFocus(() => this.judging?.node.remove());
    this.judging = new ResultCard(task, order, this.start, this.deeds);
    this.node.append(this.judging.node);
    return this.judging;
  }

  /** @type {(task: Task, order: Order) => Promise<void>} */
  async perform(task, order) {
    this.leave();
    const card = this.cardFor(task, order);
    this.setBusy(card);
    this.asker = document.activeElement;
    this.progress.textContent = say("working");
    if (card.node.hidden) this.reveal(this.node);
    const hear = (/** @type {News} */ news) => this.keepingFocus(() => this.hear(task, card, news));
    if (await this.slot.perform(task, order, hear)) this.finish();
  }

  /**
   * Says why the task is not even tried.
   * @type {(task: Task, order: Order, text: string) => void}
   */
  refuse(task, order, text) {
    this.leave();
    const card = this.cardFor(task, order);
    this.waiting.hidden = true;
    this.asker = document.activeElement;
    this.hear(task, card, { error: text });
  }

  /** @type {(task: Task, card: ResultCard, news: News) => void} */
  hear(task, card, { progress, report, diagnosis, file, error, isStopped }) {
    if (progress) this.progress.textContent = progress;
    if (!(report || diagnosis || file || error || isStopped)) return;
    const isFirst = card.node.hidden;
    const hasVerdict = card.report && !card.report.isEarly;
    // A report that stands is not taken down for the first failure of the same judging.
    if (report && !(report.isEarly && hasVerdict)) card.showReport(report);
    if (report && !report.isEarly && !card.isTrial) this.events.onVerdict(card.order, report);
    if (diagnosis) card.showDiagnosis(diagnosis);
    if (file) {
      const language = this.start.languages.find(({ name }) => name === card.order.language);
      card.showFile(file, language?.title ?? "");
    }
    if (error || isStopped) {
      const title = say(isStopped ? "stopped" : card.isTrial ? "cannotRun" : "cannotJudge");
      if (task === "why" && hasVerdict) card.showNoDiagnosis(error ?? title);
      else card.showNoVerdict(title, error ?? "");
    }
    this.events.onChange(true);
    if (isFirst) this.reveal(this.node);
    else if (task === "why" && !report) this.reveal(card.why);
    const heading = (diagnosis ? card.why : card.body).querySelector("h2")?.textContent;
    if (!report?.isEarly) announce([heading, report?.summary, error].filter(Boolean).join(". "));
  }

  /** What was only an early word must not look like the end of the judging. */
  finish() {
    const card = this.filling;
    if (card?.report?.isEarly) card.showNoVerdict(say("stopped"), "");
    this.setBusy(undefined);
  }

  leave() {
    this.slot.leave();
    this.finish();
  }

  /** @param {ResultCard | undefined} card */
  setBusy(card) {
    this.filling = card;
    this.node.ariaBusy = String(Boolean(card));
    this.waiting.hidden = [card, this.judging, this.trial].some(
      (one) => one && (one === card || !one.node.hidden),
    );
    this.keepingFocus(() => (this.busy.hidden = !card));
  }

  /**
   * Scrolls to the top of `node`. Where that takes the editor out of sight, it does so only if the
   * user has done nothing else since asking.
   * @param {HTMLElement} node
   */
  reveal(node) {
    const { top } = node.getBoundingClientRect();
    if (top >= 0 && top < innerHeight * 0.55) return;
    const focused = document.activeElement ?? document.body;
    const isWaiting =
      this.node.contains(focused) || (focused === this.asker && !this.filling?.isStale);
    if (!isWaiting && matchMedia("(width < 60rem)").matches) return;
    node.scrollIntoView({ block: "start" });
    // The keyboard goes along rather than stay out of sight. A diagnosis never takes it.
    const box = focused.getBoundingClientRect();
    if (node === this.node && (box.bottom < 40 || box.top > innerHeight))
      node.focus({ preventScroll: true });
  }
}
