// A program's run, line by line, with its variables.
import { html } from "./dom.js";
import { Player } from "./player.js";

/** @import { Words } from "./figures.js" */
/** @typedef {{line: number, caption: string, values: [string, string][]}} Step */
/** @typedef {{lines: string[], steps: Step[]}} Walkthrough */

/**
 * Scrolls `pane`, and nothing round it.
 * @type {(pane: Element, selector: string) => void}
 */
function bringIntoView(pane, selector) {
  const subject = pane.querySelector(selector)?.getBoundingClientRect();
  const view = pane.getBoundingClientRect();
  if (subject && (subject.top < view.top || subject.bottom > view.bottom))
    pane.scrollTop += (subject.top + subject.bottom - view.top - view.bottom) / 2;
}

/**
 * A line that wraps goes on below its own indentation.
 * @type {(line: string) => HTMLElement}
 */
const codeLine = (line) =>
  html("li", { style: `--indent: ${line.length - line.trimStart().length + 2}ch` }, line);

/** @type {(figure: HTMLElement, walkthrough: Walkthrough, words: Words) => void} */
export function showWalkthrough(figure, { lines, steps }, words) {
  const code = html("ol", { class: "code", tabindex: 0 }, ...lines.map(codeLine));
  const values = html("dl", { class: "values", tabindex: 0 });
  const player = new Player(figure, words, (_, index) => {
    const step = steps[index];
    code.querySelector("[aria-current]")?.removeAttribute("aria-current");
    code.children[step.line - 1]?.setAttribute("aria-current", "step");
    bringIntoView(code, "[aria-current]");
    const before = new Map(steps[index - 1]?.values);
    values.replaceChildren(
      ...step.values.flatMap(([name, value]) => [
        html("dt", {}, name),
        html("dd", before.get(name) === value ? {} : { class: "changed" }, value),
      ]),
    );
    bringIntoView(values, ".changed");
    return step.caption;
  });
  player.stage.append(code, values);
  player.go(0, steps.length - 1);
  figure.append(html("p", { class: "hint" }, words.hint));
}
