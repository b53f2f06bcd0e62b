// Turns the data in each figure into a picture with its controls.
import { showGraph } from "./graph.js";
import { showOverview } from "./overview.js";
import { showPicture } from "./picture.js";
import { showPlot } from "./plot.js";
import { showTable } from "./table.js";
import { showWalkthrough } from "./walkthrough.js";

/**
 * Those of `words_json` in page_data.cpp.
 * @typedef {Record<"play" | "pause" | "back" | "next" | "step" | "show" | "hint" | "theme" |
 *   "folded" | "node" | "edge" | "start" | "goal" | "crowded" | "measured" | "predicted" |
 *   "limit" | "logarithmic" | "shown", string>} Words
 */

/** @type {Record<string, (figure: HTMLElement, data: any, words: Words) => void>} By its class. */
const SHOWERS = {
  picture: showPicture,
  overview: showOverview,
  graph: showGraph,
  plot: showPlot,
  walkthrough: showWalkthrough,
};

/**
 * Brings to life what `render_sections` wrote under `root`. From then on it fits itself to its width.
 * @type {(root: ParentNode, words: Words) => void}
 */
export function showFigures(root, words) {
  for (const figure of root.querySelectorAll("figure")) {
    const text = figure.querySelector("script")?.textContent;
    if (text) SHOWERS[figure.classList[0]](figure, JSON.parse(text), words);
  }
  root.querySelectorAll(".table").forEach(showTable);
}
