// What "why" found. The line is no spoiler once it is asked for, but its edit waits for a click.
import { action, html, row } from "../parts/controls.js";
import { say } from "../words.js";
import { difference, sections } from "./texts.js";

/** @import { Diagnosis, Edit, Start } from "../backend.js" */

/**
 * @param {Diagnosis} diagnosis
 * @param {Start} start
 * @param {{goTo: (line: number) => void, apply: (edits: Edit[]) => void}} code
 */
export function diagnosisView({ suspects, fix, html: rest }, start, code) {
  const lines = suspects.map(({ line, code: text, reason, tried }) => {
    const showsTried = fix.length === 0 && tried.length > 0;
    return html(
      "div",
      { class: "suspect" },
      row(
        action(say("line", line), () => code.goTo(line)),
        html("code", {}, text.trim()),
      ),
      html("p", {}, reason),
      ...(showsTried ? [html("h3", {}, say("tried")), difference(tried)] : []),
    );
  });
  const apply = action(say("applyFix"), () => code.apply(fix), { id: "apply", look: "primary" });
  apply.classList.add("needs-fresh");
  const edit = html(
    "details",
    { id: "fix", class: "fold" },
    html("summary", {}, say("showFix")),
    difference(fix),
    apply,
  );
  return [
    html("h2", {}, say("whereWrong")),
    ...lines,
    fix.length > 0 ? edit : "",
    sections(rest, start),
  ];
}
