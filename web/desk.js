// The work on one problem: its card, the code, an input, and the results. Another problem gets
// another desk, so nothing of this one can be shown or run there.
import { showHistory } from "./drafts/history.js";
import { codePart, fingerprintOf, isOwn, partsOf } from "./drafts/records.js";
import { CodePane } from "./editor/code_pane.js";
import { InputPane } from "./editor/input_pane.js";
import { languageNamed } from "./editor/languages.js";
import { action, html } from "./parts/controls.js";
import { ProblemCard } from "./problems/problem_card.js";
import { NO_PROBLEM } from "./problems/problem_list.js";
import { SetupForm } from "./problems/setup_form.js";
import { Results } from "./results/results.js";
import { waitingView, welcomeView } from "./results/welcome.js";
import { TaskSlot } from "./tasks.js";
import { agreeToDownloads, canRun, whyNotRunnable } from "./toolchains.js";
import { say } from "./words.js";

/** @import { Backend, News, Order, Report, Task } from "./backend.js" */
/** @import { Drafts, Listener } from "./drafts/drafts.js" */
/** @import { Version } from "./drafts/history.js" */
/** @import { ProblemList } from "./problems/problem_list.js" */

/**
 * What a desk needs of the page round it.
 * @typedef {object} Surroundings
 * @property {Backend} backend
 * @property {ProblemList} list
 * @property {() => void} choose
 * @property {(key: string) => void} open
 * @property {() => void} showExample
 * @property {() => void} removeOwn
 * @property {() => void} share
 * @property {() => void} showName
 */

const IS_APPLE = /Mac|iP/.test(navigator.platform);

export class Desk {
  isClosed = false;
  timer = 0;
  previewed = "";

  /**
   * @param {Surroundings} page
   * @param {Drafts} drafts
   * @param {string} problem
   * @param {boolean} isGuest
   */
  constructor(page, drafts, problem, isGuest) {
    const { backend } = page;
    this.page = page;
    this.drafts = drafts;
    this.problem = problem;
    /** Someone else's problem is not even read until the user asks for something. */
    this.mayPreview = !isGuest;
    this.describing = new TaskSlot(backend);
    const start = (/** @type {Task} */ task, input = "") => this.start(task, input);

    this.code = new CodePane(backend, drafts, problem, () => this.refresh());
    this.input = new InputPane(drafts, problem, start);
    this.setup = new SetupForm(backend.start.languages, drafts, problem, {
      onChange: () => this.refresh(),
      open: (key) => page.open(key),
      remove: isGuest ? undefined : () => page.removeOwn(),
    });
    this.card = new ProblemCard(problem, this.setup.node);
    this.judge = action(say("judge"), () => start("judge"), { id: "judge", look: "primary" });
    this.results = new Results(
      backend,
      {
        start,
        useInput: (input) => this.input.replace(input),
        goTo: (line) => this.code.editor.goTo(line),
        apply: (edits) => this.code.apply(edits),
        canTrace: () => this.canTrace,
        openSetup: isOwn(problem) ? () => this.openSetup() : undefined,
      },
      {
        onChange: (isNews) => this.refresh(isNews),
        onVerdict: (order, report) => this.remember(order, report),
        onFocusLost: () => this.judge.focus({ preventScroll: true }),
      },
      problem === NO_PROBLEM
        ? welcomeView(
            () => page.choose(),
            () => page.showExample(),
          )
        : waitingView(),
    );
    this.node = this.layOut();

    /** @type {Listener} */
    this.hearDrafts = (changed, isFromHere) => {
      const records = isFromHere ? [] : Object.values(changed);
      const touches = (/** @type {string} */ part) =>
        records.some((record) => record.problem === problem && record.part === part);
      if (touches(codePart(this.code.language.name))) this.code.follow();
      if (touches("setup")) this.setup.follow();
    };
    drafts.listeners.add(this.hearDrafts);
    if (problem !== NO_PROBLEM && !isOwn(problem)) this.describe({ problem });
    this.refresh();
  }

  layOut() {
    const { backend } = this.page;
    const history = () =>
      showHistory(this.drafts, this.problem, backend.start.languages, (one) => this.restore(one));
    this.code.tools.append(action(say("history"), history, { id: "show-history", look: "quiet" }));
    if (backend.canShare && this.problem !== NO_PROBLEM)
      this.code.tools.append(
        action(say("share"), () => this.page.share(), { id: "share", look: "quiet" }),
      );
    const keys = html("p", { class: "aside keys" }, say("keys", IS_APPLE ? "⌘" : "Ctrl"));
    const work = html(
      "section",
      { id: "work", class: "card", "aria-label": say("code") },
      this.code.tools,
      this.code.editor.node,
      html("div", { class: "row judge-row" }, keys, this.judge),
      this.input.node,
    );
    return this.problem === NO_PROBLEM
      ? html("main", { class: "unchosen" }, this.results.node, work)
      : html("main", {}, this.card.node, work, this.results.node);
  }

  close() {
    this.isClosed = true;
    clearTimeout(this.timer);
    this.describing.leave();
    this.results.slot.leave();
    this.drafts.listeners.delete(this.hearDrafts);
    for (const { view } of [this.code.editor, this.setup.reference.editor]) view.destroy();
  }

  get canTrace() {
    const { name, canTrace } = this.code.language;
    return canTrace && canRun(this.page.backend, name);
  }

  get order() {
    const { code, language } = this.code;
    return { problem: this.problem, language: language.name, code, own: partsOf(this.setup.value) };
  }

  /** Brings all that follows from the code and the setup up to date. */
  refresh(isNews = false) {
    const { order } = this;
    this.results.compareWith(order);
    const { marks } = this.results;
    this.code.mark(marks);
    if (isNews && marks.length > 0) this.code.editor.reveal(marks[0].line);
    this.input.trace.hidden = !this.canTrace;
    this.card.show(this.page.list.find(this.problem, this.drafts), order.own);
    this.page.showName();
    if (!isOwn(this.problem) || !this.mayPreview) return;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.preview(), 400);
  }

  /**
   * Resolves to whether the problem could be read.
   * @param {Order} order
   */
  async describe(order) {
    let isRead = false;
    const isWanted = await this.describing.perform("problem", order, ({ problem, error }) => {
      if (!problem && !error) return;
      isRead = Boolean(problem);
      this.card.facts = problem;
      this.card.trouble = error ?? "";
      if (problem) {
        this.code.useStarters(problem.starters);
        this.input.describe(problem);
        this.setup.showReading(problem);
      } else if (this.setup.format.isWritten) {
        this.setup.format.showTrouble(error ?? "");
      } else {
        this.setup.showTrouble(error ?? "");
      }
      this.refresh();
    });
    return isWanted && isRead;
  }

  /** Shows what the back end makes of a problem of one's own: a function or not, and its format. */
  async preview() {
    const { problem, own, language, code } = this.order;
    // Until there is code, the reference shows whether the samples are a function's arguments.
    const source = !this.code.isUntouched
      ? { language, code }
      : own.reference.code
        ? own.reference
        : undefined;
    const heads = source?.code.match(/^.*\b(solution|input|stdin)\b.*/gm);
    const subject = JSON.stringify([own, heads]);
    if (subject === this.previewed) return;
    this.previewed = subject;
    const order = { problem, own, ...source };
    if (!(await this.describe(order))) return;
    await this.describing.perform("format", order, (/** @type {News} */ { format, error }) => {
      if (format) this.setup.format.showFormat(format);
      if (error) this.setup.format.showTrouble(error);
    });
  }

  /** @type {(task: Task, input?: string) => Promise<void>} */
  async start(wanted, input) {
    if (this.problem === NO_PROBLEM) return this.page.choose();
    const { backend } = this.page;
    const order = { ...this.order, input };
    const task = wanted === "judge" && !canRun(backend, order.language) ? "selfcheck" : wanted;
    const obstacle = whyNotRunnable(backend, task, order);
    if (obstacle) return this.results.refuse(task, order, obstacle);
    if (backend.bytesToLoad && !(await agreeToDownloads(backend, task, order))) return;
    if (this.isClosed) return;
    this.mayPreview = true;
    this.card.unfold(false);
    await this.results.perform(task, order);
  }

  /** @type {(order: Order, report: Report) => void} */
  remember({ language, code, own }, { tone, title }) {
    const judged = { language, code, tone, title, setup: fingerprintOf(own) };
    this.drafts.write(this.problem, "judged", judged, true);
    // With no second copy, the browser is asked not to clear the drafts when it needs room.
    if (!this.page.backend.drafts) navigator.storage?.persist?.().catch(() => {});
  }

  /** @param {Version} version */
  restore({ setup, text, language }) {
    if (!setup) {
      const { languages } = this.page.backend.start;
      return this.code.replace(text, say("restored"), languageNamed(languages, language));
    }
    this.setup.replace({ ...setup, isRemoved: false }, say("restored"));
    this.openSetup();
  }

  openSetup() {
    this.card.unfold(true);
    this.card.toggle.focus();
  }
}
