// Puts the workbench together, on any back end.
import { switchTheme } from "../src/document/assets/theme.js";
import { Desk } from "./desk.js";
import { Drafts } from "./drafts/drafts.js";
import { Keeper } from "./drafts/keeper.js";
import { codePart, isOwn, newId, SETTINGS } from "./drafts/records.js";
import { Guest } from "./guest.js";
import { Header } from "./header.js";
import { copyText } from "./parts/files.js";
import { announcer, clearToast, offerUndo, toast, toasts } from "./parts/notices.js";
import { Chooser } from "./problems/chooser.js";
import { NO_PROBLEM, ProblemList } from "./problems/problem_list.js";
import { EXAMPLE } from "./results/welcome.js";
import { isProblemKey, linkTo, SHARE_PREFIX, sharedIn, TooLarge } from "./share.js";
import "./styles/workbench.css";
import { locale, say, useLocale } from "./words.js";

/** @import { Backend } from "./backend.js" */
/** @import { Setup } from "./drafts/records.js" */

/** The address names the open problem, so that each tab keeps its own over a reload. */
const PROBLEM_PREFIX = "#problem=";

class Workbench {
  /** @type {Desk | undefined} */
  desk;
  /** @type {Guest | undefined} */
  guest;

  /**
   * @param {Backend} backend
   * @param {Drafts} drafts
   * @param {Keeper} keeper
   */
  constructor(backend, drafts, keeper) {
    this.backend = backend;
    this.drafts = drafts;
    this.keeper = keeper;
    this.list = new ProblemList(backend);
    this.list.listeners.add(() => this.desk?.refresh());
    this.list.load();
    /** @type {Header} */
    this.header = this.newHeader();
    // The back end may have elements of its own there.
    document.body.prepend(this.header.node, toasts, announcer);
    this.warn();
    keeper.onOutcome = () => this.warn();
    addEventListener("hashchange", () => this.followAddress());
    window.addEventListener("keydown", (event) => this.press(event));
    addEventListener("beforeunload", (event) => this.guest?.isEdited && event.preventDefault());
  }

  newHeader() {
    return new Header(this.drafts, Boolean(this.backend.drafts), this);
  }

  warn() {
    this.header.warn(this.keeper.hasNoCopy ? say("keptNowhere") : this.keeper.trouble);
  }

  showName() {
    const { problem = NO_PROBLEM, drafts = this.drafts } = this.desk ?? {};
    const { number, title } = this.list.find(problem, drafts);
    this.header.showName(problem === NO_PROBLEM ? "" : `${number} ${title}`.trim());
  }

  /**
   * @param {string} problem
   * @param {Guest} [guest]
   */
  show(problem, guest) {
    const left = this.guest;
    clearToast();
    this.desk?.close();
    this.desk?.node.remove();
    this.guest = guest;
    if (guest) history.replaceState(null, "", guest.address);
    const desk = new Desk(this, guest?.drafts ?? this.drafts, problem, Boolean(guest));
    this.desk = desk;
    this.header.node.after(desk.node);
    this.header.guest.hidden = true;
    if (guest)
      this.header.showGuest(
        say(guest.words),
        () => this.keepGuest(),
        () => this.openLast(),
      );
    if (left?.isEdited && left !== guest)
      offerUndo(say("sharedLeft"), () => this.show(left.problem, left));
    this.showName();
    scrollTo(0, 0);
    return desk;
  }

  /** @param {string} problem */
  open(problem) {
    const scratch = this.desk?.problem === NO_PROBLEM ? this.desk.code : undefined;
    const { code = "", language, isEdited } = scratch ?? {};
    const setup = this.drafts.setup(problem);
    if (setup.isRemoved) this.drafts.write(problem, "setup", { ...setup, isRemoved: false });
    this.drafts.write(SETTINGS, "problem", problem);
    const fragment = problem && PROBLEM_PREFIX + encodeURIComponent(problem).replace("%3A", ":");
    history.replaceState(null, "", location.pathname + location.search + fragment);
    const desk = this.show(problem);
    // Code that was pasted before any problem was chosen goes along. Older code replaces no draft.
    const isFree = language && !this.drafts.text(problem, codePart(language.name));
    if (code.trim() && language && problem !== NO_PROBLEM && (isEdited || isFree)) {
      desk.code.replace(code, say("carriedOver"), language);
      this.drafts.write(NO_PROBLEM, codePart(language.name), "", true);
    }
    return desk;
  }

  openLast() {
    const last = this.drafts.text(SETTINGS, "problem") ?? NO_PROBLEM;
    this.open(this.drafts.setup(last).isRemoved ? NO_PROBLEM : last);
  }

  async followAddress() {
    const fragment = location.hash;
    if (!fragment.startsWith(SHARE_PREFIX)) {
      const key = new URLSearchParams(fragment.slice(1)).get("problem") ?? "";
      return void (isProblemKey(key) ? this.open(key) : this.openLast());
    }
    const shared = await sharedIn(fragment).catch((error) => error);
    if (fragment !== location.hash) return;
    if (shared instanceof Error) {
      this.openLast();
      return toast(
        say(shared instanceof TooLarge ? "linkTooLarge" : "linkDamaged"),
        undefined,
        true,
      );
    }
    const guest = new Guest(shared, this.backend.start.languages, "sharedCode");
    this.show(guest.problem, guest);
  }

  choose() {
    /** @param {Partial<Setup>} given */
    const makeOwn = ({ name = "", statement = "" }) => {
      const { setup } = this.open(`own:${newId()}`);
      if ((name || statement) && !setup.takeSamplesOf(statement))
        setup.replace({ name, statement });
      (statement ? setup.statement : setup.name).focus();
    };
    // On a phone, the keyboard would cover the problem.
    const open = (/** @type {string} */ key) => {
      const { view } = this.open(key).code.editor;
      if (matchMedia("(pointer: fine)").matches) view.focus();
    };
    new Chooser(this.list, this.drafts, open, makeOwn);
  }

  removeOwn() {
    const { problem = "", setup } = this.desk ?? {};
    setup?.replace({ isRemoved: true });
    this.open(NO_PROBLEM);
    offerUndo(say("ownRemoved"), () => this.open(problem));
  }

  showExample() {
    const guest = new Guest(EXAMPLE, this.backend.start.languages, "exampleCode");
    const desk = this.show(guest.problem, guest);
    desk.judge.focus();
    desk.start("judge");
  }

  keepGuest() {
    const { guest } = this;
    if (!guest) return;
    guest.keepIn(this.drafts);
    this.guest = undefined;
    this.open(guest.problem).judge.focus();
    toast(say("sharedKept"));
  }

  async share() {
    if (!this.desk) return;
    const { problem, language, code } = this.desk.order;
    const setup = isOwn(problem) ? this.desk.setup.value : undefined;
    const link = await linkTo({ problem, language, code, setup }).catch(() => null);
    if (link) await copyText(link, say(setup ? "linkCopiedOwn" : "linkCopied"));
    else toast(say("shareTooLarge"));
  }

  switchLocale() {
    useLocale(locale === "ko" ? "en" : "ko");
    this.drafts.write(SETTINGS, "locale", locale);
    this.list.load();
    const { node } = this.header;
    this.header = this.newHeader();
    node.replaceWith(this.header.node);
    this.warn();
    this.show(this.desk?.problem ?? NO_PROBLEM, this.guest);
    document.getElementById("locale")?.focus();
  }

  switchTheme() {
    switchTheme();
    this.drafts.write(SETTINGS, "theme", document.documentElement.dataset.theme);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { desk } = this;
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !desk) return;
    if (event.repeat || document.querySelector("dialog[open]")) return;
    if (event.key === "Enter" && event.target === desk.input.box)
      desk.start("run", desk.input.box.value);
    else if (event.key === "Enter") desk.start("judge");
    // By its place on the keyboard, since a Korean layout has another letter there.
    else if (event.code === "KeyK" && !event.shiftKey && !event.defaultPrevented) this.choose();
    else if (event.code === "KeyS" && !event.shiftKey) toast(say("savedAlready"));
    else return;
    event.preventDefault();
  }
}

/**
 * Puts the page at the start of the document's body. Resolves once the page can be used.
 * @param {Backend} backend
 */
export async function startWorkbench(backend) {
  const isKorean = navigator.language.startsWith("ko") || backend.start.locale === "ko";
  useLocale(isKorean ? "ko" : "en");
  const drafts = new Drafts();
  const keeper = new Keeper(drafts, backend.drafts);
  // Storage that is slow to answer does not hold up the page. What it has arrives later.
  await Promise.race([keeper.store(), new Promise((resolve) => setTimeout(resolve, 2000))]);

  useLocale(drafts.text(SETTINGS, "locale") ?? locale);
  const theme = drafts.text(SETTINGS, "theme");
  if (theme) document.documentElement.dataset.theme = theme;
  await new Workbench(backend, drafts, keeper).followAddress();
}
