// The bar at the top of the page, and the banners below it.
import { exportDrafts, importDrafts } from "./drafts/transfer.js";
import { action, html, icon, iconButton, row, toneMark } from "./parts/controls.js";
import { showDialog } from "./parts/dialog.js";
import { chooseFile } from "./parts/files.js";
import { say } from "./words.js";

/** @import { Drafts } from "./drafts/drafts.js" */

/** @type {(drafts: Drafts, hasSecondCopy: boolean) => void} */
function showBackup(drafts, hasSecondCopy) {
  const outcome = html("p", { id: "import-outcome", role: "status" });
  const takeIn = () =>
    chooseFile(async (file) => (outcome.textContent = await importDrafts(drafts, file)));
  showDialog(
    "backup",
    say("backup"),
    html(
      "div",
      { class: "dialog-body" },
      html("p", {}, say(hasSecondCopy ? "keptTwice" : "keptInBrowser")),
      html("p", { class: "aside" }, say("backupHint")),
      row(
        action(say("export"), () => exportDrafts(drafts), { look: "primary" }),
        action(say("import"), takeIn),
      ),
      outcome,
    ),
  );
}

export class Header {
  /**
   * @param {Drafts} drafts
   * @param {boolean} hasSecondCopy
   * @param {{choose: () => void, switchLocale: () => void, switchTheme: () => void}} page
   */
  constructor(drafts, hasSecondCopy, page) {
    this.drafts = drafts;
    this.name = html("span", {});
    const choose = action("", () => page.choose(), { id: "choose", icon: "search" });
    choose.setAttribute("aria-haspopup", "dialog");
    choose.append(this.name, icon("down"));
    const otherLocale = action(say("otherLocale"), () => page.switchLocale(), {
      id: "locale",
      look: "quiet",
    });
    this.warning = html("div", { id: "warning", class: "banner", role: "alert", hidden: "" });
    this.guest = html("div", { id: "guest", class: "banner", hidden: "" });
    this.node = html(
      "header",
      {},
      html(
        "div",
        { class: "top" },
        html("h1", {}, toneMark("good"), "puli"),
        choose,
        row(
          action(say("backup"), () => showBackup(drafts, hasSecondCopy), {
            id: "show-backup",
            look: "quiet",
          }),
          otherLocale,
          iconButton("theme", say("theme"), () => page.switchTheme(), "theme"),
        ),
      ),
      this.warning,
      this.guest,
    );
  }

  /** @param {string} name Empty for no problem. */
  showName(name) {
    this.name.textContent = name || say("choose");
    document.title = name ? `${name} · puli` : say("pageTitle");
  }

  /** @param {string} text Why the drafts are not safe; empty if they are. */
  warn(text) {
    if (text === (this.warning.firstChild?.textContent ?? "")) return;
    this.warning.hidden = !text;
    const save = action(say("export"), () => exportDrafts(this.drafts));
    this.warning.replaceChildren(html("p", {}, text), save);
  }

  /** @type {(text: string, keep: () => void, leave: () => void) => void} */
  showGuest(text, keep, leave) {
    this.guest.hidden = false;
    this.guest.replaceChildren(
      html("p", {}, text),
      row(
        action(say("keepShared"), keep, { id: "keep" }),
        action(say("close"), leave, { id: "leave" }),
      ),
    );
  }
}
