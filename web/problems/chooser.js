// The dialog in which a problem is found and chosen.
import { action, html, icon, select, toneMark, VERBATIM } from "../parts/controls.js";
import { showDialog } from "../parts/dialog.js";
import { say } from "../words.js";
import { search } from "./search.js";

/** @import { Drafts } from "../drafts/drafts.js" */
/** @import { Setup } from "../drafts/records.js" */
/** @import { Entry, ProblemList, Status } from "./problem_list.js" */

/** @type {Status[]} */
const STATUSES = ["solved", "failing", "started", "new", "removed"];
/** @type {Partial<Record<Status, string>>} */
const TONES = { solved: "good", failing: "bad", started: "open" };

/** @type {(entry: Entry, place: number) => HTMLElement} */
function rowOf({ number, title, level, set, status }, place) {
  const about = [number, level === undefined ? "" : `Lv.${level}`, set].filter(Boolean);
  return html(
    "li",
    { id: `problem-${place}`, role: "option", "aria-selected": "false" },
    toneMark(TONES[status]),
    html("b", {}, title || number),
    html(
      "span",
      { class: "status", "data-tone": TONES[status] ?? "" },
      status === "new" ? "" : say(status),
    ),
    html("span", { class: "aside" }, about.join(" · ")),
  );
}

export class Chooser {
  /** @type {Map<Entry, HTMLElement>} Each row is made once, so typing only moves them. */
  rows = new Map();
  /** @type {Entry[]} */
  shown = [];
  place = 0;

  /**
   * It opens at once.
   * @param {ProblemList} list
   * @param {Drafts} drafts
   * @param {(key: string) => void} onChoice
   * @param {(setup: Partial<Setup>) => void} onOwn Is to make a problem of the user's own.
   */
  constructor(list, drafts, onChoice, onOwn) {
    this.list = list;
    this.drafts = drafts;
    this.onChoice = onChoice;
    this.box = html("input", {
      id: "search",
      type: "text",
      role: "combobox",
      placeholder: say("searchHint"),
      "aria-label": say("search"),
      "aria-controls": "found",
      "aria-expanded": "true",
      autofocus: "",
      ...VERBATIM,
    });
    this.level = select(say("level"), { id: "level" }, []);
    this.set = select(say("set"), { id: "set" }, []);
    const statuses = [["", say("status")], ...STATUSES.map((name) => [name, say(name)])];
    this.status = select(say("status"), { id: "status" }, statuses);
    this.found = html("ul", { id: "found", role: "listbox", "aria-label": say("problems") });
    this.nothing = html("p", { class: "nothing" });
    this.count = html("span", { class: "aside", role: "status" });

    /** @param {Partial<Setup>} setup */
    const makeOwn = (setup) => {
      this.dialog.close();
      onOwn(setup);
    };
    const own = () => makeOwn({ name: this.shown.length === 0 ? this.box.value.trim() : "" });
    this.own = action(say("newOwn"), own, { id: "new-own", icon: "plus" });
    this.dialog = showDialog(
      "chooser",
      say("choose"),
      html("div", { class: "search" }, icon("search"), this.box),
      html("div", { class: "filters" }, this.level, this.set, this.status),
      this.found,
      this.nothing,
      html("div", { class: "dialog-foot" }, this.count, this.own),
    );

    this.dialog.addEventListener("input", () => this.show());
    this.box.addEventListener("keydown", (event) => this.press(event));
    this.box.addEventListener("paste", (event) => {
      // So many lines are no words to search for, but a whole statement.
      const statement = event.clipboardData?.getData("text/plain") ?? "";
      if (statement.trim().split("\n").length <= 5) return;
      event.preventDefault();
      makeOwn({ statement });
    });
    const fill = () => this.fill();
    list.listeners.add(fill);
    this.dialog.addEventListener("close", () => list.listeners.delete(fill));
    if (list.remark && !list.slot.running) list.load();
    this.fill();
  }

  fill() {
    const entries = this.list.entries(this.drafts);
    this.rows = new Map(entries.map((entry, place) => [entry, rowOf(entry, place)]));
    for (const [entry, row] of this.rows) row.addEventListener("click", () => this.choose(entry));
    /** @type {(node: HTMLSelectElement, any: string, values: string[], prefix: string) => void} */
    const offer = (node, any, values, prefix) =>
      node.replaceChildren(
        html("option", { value: "" }, any),
        ...[...new Set(values.filter(Boolean))]
          .sort((a, b) => a.localeCompare(b, "ko"))
          .map((value) => html("option", { value }, prefix + value)),
      );
    offer(
      this.level,
      say("level"),
      entries.map(({ level }) => `${level ?? ""}`),
      "Lv.",
    );
    offer(
      this.set,
      say("set"),
      entries.map(({ set }) => set),
      "",
    );
    this.show();
  }

  show() {
    const wanted = [...this.rows.keys()].filter(
      ({ level, set, status }) =>
        ["", `${level}`].includes(this.level.value) &&
        ["", set].includes(this.set.value) &&
        (this.status.value ? status === this.status.value : status !== "removed"),
    );
    this.shown = search(wanted, this.box.value);
    this.found.replaceChildren(...this.shown.flatMap((entry) => this.rows.get(entry) ?? []));
    this.found.hidden = this.shown.length === 0;
    this.box.ariaExpanded = String(!this.found.hidden);
    this.nothing.hidden = !this.found.hidden && !this.list.remark;
    const isBaekjoon = /백준|boj|acmicpc|baekjoon/i.test(this.box.value);
    this.nothing.textContent = this.list.remark || say(isBaekjoon ? "noBaekjoon" : "nothingFound");
    const solved = this.shown.filter(({ status }) => status === "solved").length;
    this.count.textContent = say("foundCount", this.shown.length, solved);
    this.point(0);
  }

  /** @param {number} place */
  point(place) {
    this.place = Math.max(0, Math.min(place, this.shown.length - 1));
    for (const row of this.rows.values())
      if (row.ariaSelected === "true") row.ariaSelected = "false";
    const row = this.rows.get(this.shown[this.place]);
    if (!row) return this.box.removeAttribute("aria-activedescendant");
    row.ariaSelected = "true";
    this.box.setAttribute("aria-activedescendant", row.id);
    if (this.place === 0) this.found.scrollTop = 0;
    else row.scrollIntoView({ block: "nearest" });
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    // An input method's Enter only ends a syllable. Safari tells that by the code alone.
    if (event.isComposing || event.keyCode === 229) return;
    /** @type {Record<string, number | undefined>} */
    const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 };
    const step = steps[event.key];
    if (step) this.point(this.place + step);
    else if (event.key !== "Enter") return;
    else if (this.shown.length > 0) this.choose(this.shown[this.place]);
    else this.own.focus();
    event.preventDefault();
  }

  /** @param {Entry} entry */
  choose({ key }) {
    this.dialog.close();
    this.onChoice(key);
  }
}
