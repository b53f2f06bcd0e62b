// Someone else's code, or the example. It lives in drafts of its own, which nothing stores.
import { Drafts } from "./drafts/drafts.js";
import { codePart, isOwn, newId } from "./drafts/records.js";
import { languageNamed, tellLanguage } from "./editor/languages.js";

/** @import { Language } from "./backend.js" */
/** @import { Shared } from "./share.js" */

export class Guest {
  drafts = new Drafts();
  /** The page has this address whenever it shows the guest. A back end tells by it whose code runs. */
  address = location.href;
  /** Whether the user has typed anything that would go with it. */
  isEdited = false;

  /**
   * @param {Shared} shared
   * @param {Language[]} languages
   * @param {"sharedCode" | "exampleCode"} words What the banner says of it.
   */
  constructor({ problem, language, code, setup }, languages, words) {
    this.words = words;
    // A key of its own keeps it apart from every problem that the user has.
    this.problem = isOwn(problem) ? `own:${newId()}` : problem;
    const { name } =
      languages.find((one) => one.name === language) ??
      tellLanguage(code, languages, languageNamed(languages, undefined));
    this.drafts.write(this.problem, "language", name);
    this.drafts.write(this.problem, codePart(name), code);
    if (setup) this.drafts.write(this.problem, "setup", setup);
    this.drafts.listeners.add((changed) => {
      this.isEdited ||= Object.values(changed).some(({ part }) => part.startsWith("code:"));
    });
  }

  /**
   * Each part becomes the latest version of the user's own, whose earlier ones stay.
   * @param {Drafts} drafts
   */
  keepIn(drafts) {
    for (const { part, value } of this.drafts.versionsOf(this.problem).reverse())
      drafts.write(this.problem, part, value, true);
  }
}
