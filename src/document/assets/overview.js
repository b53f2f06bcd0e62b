// Something too large for a picture, seen from afar. It has no text, so it is simply scaled.
import { drawing, html, legend, shape } from "./dom.js";

/** @typedef {{rows: string[], blank: string, shaded: string, marked: string}} Overview */

const SIDE = 10;

/**
 * A patch is " " for blank, "#" for marked, or a digit for a shade.
 * @type {(rows: string[], label?: string) => SVGElement}
 */
function drawPatches(rows, label = "") {
  const [width, height] = [SIDE * rows[0].length, SIDE * rows.length];
  const picture = drawing([-1, -1, width + 2, height + 2], label);
  rows.forEach((row, down) => {
    [...row].forEach((patch, across) => {
      const [x, y] = [across * SIDE, down * SIDE];
      if (patch === "#") {
        picture.append(shape("circle", { class: "mark", cx: x + 5, cy: y + 5, r: 4 }));
      } else if (patch !== " ") {
        const style = `--depth: ${20 + 8 * Number(patch)}%`;
        picture.append(shape("rect", { class: "patch", x, y, width: SIDE, height: SIDE, style }));
      }
    });
  });
  picture.append(shape("rect", { class: "outline", width, height }));
  return picture;
}

/** @type {(figure: HTMLElement, overview: Overview) => void} */
export function showOverview(figure, { rows, blank, shaded, marked }) {
  figure.append(
    html("div", { class: "stage" }, drawPatches(rows, marked)),
    legend([
      [drawPatches(["#  ", "## ", " ##"]), marked],
      [drawPatches(["059", "059", "059"]), shaded],
      [drawPatches(["   ", "   ", "   "]), blank],
    ]),
  );
}
