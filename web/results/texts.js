// Inputs, outputs, code and the back end's own sections, as the results show them.
import { showFigures } from "../../src/document/assets/figures.js";
import { commonEnds } from "../parts/common_ends.js";
import { html } from "../parts/controls.js";
import { locale } from "../words.js";

/** @import { Edit, Start } from "../backend.js" */

/** Those that the eye would miss: at the ends of a line, and in a run. */
const HIDDEN_BLANKS = /(^ +| +$| {2,})/m;

/**
 * The blanks that match `which`, its one group, get a dot each, and are still copied as blanks.
 * @param {string} text
 */
export const withBlanksShown = (text, which = HIDDEN_BLANKS) =>
  text
    .split(which)
    .map((piece, place) => (place % 2 ? html("span", { class: "blanks" }, piece) : piece));

/** @param {(Node | string)[]} children */
export const listing = (...children) => html("pre", { class: "source", tabindex: 0 }, ...children);

/**
 * The back end has made every text in `markup` harmless. Its figures come to life only in the page,
 * where they can measure themselves.
 * @type {(markup: string, start: Start) => HTMLElement}
 */
export function sections(markup, start) {
  const parsed = new DOMParser().parseFromString(markup, "text/html");
  const node = html("div", { class: "sections" }, ...parsed.body.children);
  queueMicrotask(() => showFigures(node, start.playerWords[locale]));
  return node;
}

/** @param {string} line */
const indentOf = (line) => line.slice(0, line.length - line.trimStart().length);

/** @type {(tag: "del" | "ins" | "span", line: string, other: string, showsIndent: boolean) => HTMLElement} */
function changedLine(tag, line, other, showsIndent) {
  const [start, end] = commonEnds(line, other);
  const cuts = [0, start, line.length - end, line.length];
  const [before, changed, after] = [0, 1, 2].map((piece) => {
    const text = line.slice(cuts[piece], cuts[piece + 1]);
    const startsInIndent = cuts[piece] < indentOf(line).length;
    return showsIndent && startsInIndent ? withBlanksShown(text, /^(\s+)/) : [text];
  });
  return html(tag, {}, ...before, html("mark", {}, ...changed), ...after);
}

/**
 * Whole lines with their indentation, which gets dots where it is what changes.
 * @param {Edit[]} edits
 */
export function difference(edits) {
  const lines = edits.flatMap(({ before, after }) => {
    const added = after.split("\n").filter((line) => line.trim());
    const showsIndent = added.some((line) => indentOf(line) !== indentOf(before));
    // Only a line that takes the place of one other has a part that changes.
    const replacement = added.length === 1 ? added[0] : undefined;
    return [
      ...(added.includes(before)
        ? []
        : [changedLine("del", before, replacement ?? before, showsIndent)]),
      ...added.map((line) =>
        changedLine(
          line === before ? "span" : "ins",
          line,
          replacement ? before : line,
          showsIndent,
        ),
      ),
    ];
  });
  return html("div", { class: "difference" }, ...lines);
}
