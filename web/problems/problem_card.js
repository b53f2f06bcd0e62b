// What the page shows of the open problem: its name, link and limits, and folded below, the rest.
import { isOwn } from "../drafts/records.js";
import { action, html, icon } from "../parts/controls.js";
import { say } from "../words.js";
import { linkOf } from "./search.js";

/** @import { Listed, OwnParts, Problem } from "../backend.js" */

export class ProblemCard {
  /** @type {Problem | undefined} */
  facts;
  trouble = "";
  /** All that it shows, to tell whether anything has changed. */
  shown = "";

  /**
   * @param {string} key
   * @param {HTMLElement} form The setup's.
   */
  constructor(key, form) {
    this.isOwn = isOwn(key);
    this.title = html("h2", { id: "problem-title" });
    this.chips = html("p", { class: "chips" });
    this.bounds = html("div", { id: "bounds" });
    const settings = html("details", { class: "fold" }, html("summary", {}, say("settings")));
    this.body = html("div", { id: "problem-body" }, ...(this.isOwn ? [] : [this.bounds, settings]));
    (this.isOwn ? this.body : settings).append(form);
    this.toggle = action(
      say(this.isOwn ? "setup" : "bounds"),
      () => this.unfold(this.body.hidden),
      {
        id: "unfold",
        look: "quiet",
      },
    );
    this.toggle.append(icon("down"));
    this.toggle.setAttribute("aria-controls", this.body.id);
    this.node = html(
      "section",
      { id: "problem", class: "card", "aria-labelledby": this.title.id },
      html("div", { class: "problem-head" }, this.title, this.toggle),
      this.chips,
      this.body,
    );
    this.unfold(true);
  }

  /** @param {boolean} isOpen */
  unfold(isOpen) {
    if (!isOpen && this.body.contains(document.activeElement)) this.toggle.focus();
    this.body.hidden = !isOpen;
    this.toggle.ariaExpanded = String(isOpen);
  }

  /**
   * @param {Listed} listed
   * @param {OwnParts} own
   */
  show(listed, own) {
    const { facts } = this;
    const shown = JSON.stringify([listed, facts, this.trouble, !own.reference.code, own.tolerance]);
    if (shown === this.shown) return;
    this.shown = shown;

    this.title.textContent = listed.title || listed.number;
    const plain = [
      listed.site && `${say(listed.site)} ${listed.number}`,
      listed.level !== undefined && `Lv.${listed.level}`,
      listed.set,
      facts && say("limits", facts.seconds, facts.megabytes),
    ];
    // These change what counts as right, so they are never out of sight.
    const unusual = [
      !this.isOwn && own.reference.code && say("usesOwnReference"),
      own.tolerance.trim() && `${say("tolerance")} ${own.tolerance}`,
    ];
    this.chips.replaceChildren(
      ...plain.flatMap((text) => (text ? html("span", {}, text) : [])),
      ...unusual.flatMap((text) => (text ? html("span", { class: "unusual" }, text) : [])),
    );
    const href = linkOf(listed);
    const link = { href, target: "_blank", rel: "noopener noreferrer" };
    if (href) this.chips.append(html("a", link, say("statementLink"), icon("away")));

    const { rules = "", bounds = "" } = facts ?? {};
    const remark = this.trouble || (facts ? say("noBounds") : say("loadingProblem"));
    this.bounds.replaceChildren(
      ...(rules
        ? [html("p", {}, rules), html("p", {}, bounds)]
        : [
            bounds
              ? html("pre", { class: "source", tabindex: 0 }, bounds)
              : html("p", { class: "aside" }, remark),
          ]),
    );
  }
}
