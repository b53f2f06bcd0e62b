// Turns the data in each figure into a picture with its controls.
import { element, html } from "./dom.js";
import { drawFrame, drawOverview, drawSample, leastWidth, measure } from "./draw.js";
import { bringIntoView, Player } from "./player.js";

/** @import { Overview, Picture } from "./draw.js" */
/** @typedef {Record<"play"|"pause"|"back"|"next"|"step"|"show"|"hint"|"theme", string>} Words */
/** @typedef {{line: number, caption: string, values: [string, string][]}} Step */
/** @typedef {{lines: string[], steps: Step[]}} Walkthrough */

/** @type {(entries: [SVGElement, string][]) => HTMLElement} */
function legend(entries) {
  return html("ul", { class: "legend" }, ...entries.map((entry) => html("li", {}, ...entry)));
}

/** What a frame is about, the most telling first. */
const SUBJECTS = [".cursor", ".piece.changed", ".piece.bad", ".piece.good", ".piece.focus"];

/** @type {(figure: HTMLElement, picture: Picture, words: Words) => void} */
function playFilms(figure, picture, words) {
  const { films } = picture;
  const grid = measure(picture);
  const select = html("select", {}, ...films.map((film) => html("option", {}, film.label)));
  const film = () => films[select.selectedIndex];
  if (films.length > 1) figure.append(html("label", { class: "picker" }, `${words.show} `, select));
  const player = new Player(figure, words, (stage, index) => {
    const { scrollLeft } = stage;
    stage.replaceChildren(drawFrame(picture, grid, film(), index));
    stage.scrollLeft = scrollLeft;
    bringIntoView(stage, SUBJECTS);
    return film().frames[index].caption;
  });
  select.addEventListener("change", () => player.go(0, film().frames.length - 1));
  player.go(picture.opensAtEnd ? Infinity : 0, film().frames.length - 1);
}

/** @type {(figure: HTMLElement, picture: Picture, words: Words) => void} */
function showPicture(figure, picture, words) {
  const moves = picture.films.some((film) => film.frames.length > 1);
  if (moves) {
    playFilms(figure, picture, words);
  } else {
    const grid = measure(picture);
    const sides = picture.films.map((film) =>
      html(
        "div",
        // Two that do not fit side by side stand one above the other.
        { style: `flex-basis: max(17rem, ${leastWidth(picture, grid)}px)` },
        html("div", { class: "stage" }, drawFrame(picture, grid, film, 0)),
        html("p", { class: "caption" }, film.frames[0].caption),
      ),
    );
    figure.style.setProperty("--wanted", `${sides.length * (leastWidth(picture, grid) + 32)}px`);
    figure.append(html("div", { class: "abreast" }, ...sides));
    for (const stage of figure.querySelectorAll(".stage")) bringIntoView(stage, SUBJECTS);
  }
  figure.append(legend(picture.legend.map(({ look, text }) => [drawSample(look), text])));
  if (moves) figure.append(html("p", { class: "hint" }, words.hint));
}

/** @type {(figure: HTMLElement, overview: Overview) => void} */
function showOverview(figure, { rows, blank, shaded, marked }) {
  const picture = element(drawOverview(rows), { role: "img", "aria-label": marked }, []);
  figure.append(
    html("div", { class: "stage" }, picture),
    legend([
      [drawOverview(["#  ", "## ", " ##"]), marked],
      [drawOverview(["059", "059", "059"]), shaded],
      [drawOverview(["   ", "   ", "   "]), blank],
    ]),
  );
}

/** @type {(figure: HTMLElement, walkthrough: Walkthrough, words: Words) => void} */
function showWalkthrough(figure, { lines, steps }, words) {
  const code = html("ol", { class: "code" }, ...lines.map((line) => html("li", {}, line)));
  const values = html("dl", { class: "values" });
  const player = new Player(figure, words, (_, index) => {
    const step = steps[index];
    code.querySelector("[aria-current]")?.removeAttribute("aria-current");
    code.children[step.line - 1]?.setAttribute("aria-current", "step");
    bringIntoView(code, ["[aria-current]"]);
    const before = new Map(steps[index - 1]?.values);
    values.replaceChildren(
      ...step.values.flatMap(([name, value]) => [
        html("dt", {}, name),
        html("dd", before.get(name) === value ? {} : { class: "changed" }, value),
      ]),
    );
    bringIntoView(values, [".changed"]);
    return step.caption;
  });
  player.stage.append(code, values);
  player.go(0, steps.length - 1);
  figure.append(html("p", { class: "hint" }, words.hint));
}

/** @type {(root: ParentNode, words: Words) => void} */
export function showFigures(root, words) {
  for (const figure of root.querySelectorAll("figure")) {
    const text = figure.querySelector("script")?.textContent;
    if (!text) continue;
    const data = JSON.parse(text);
    if (figure.matches(".overview")) showOverview(figure, data);
    else (figure.matches(".walkthrough") ? showWalkthrough : showPicture)(figure, data, words);
  }
}
