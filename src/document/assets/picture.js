// A picture in its figure: films with a player, or single frames side by side.
import { fitToWidth, html, legend } from "./dom.js";
import { drawFrame, drawSample } from "./draw.js";
import { Extent, Layout } from "./layout.js";
import { Player } from "./player.js";

/** @import { Words } from "./figures.js" */
/** @import { Picture } from "./layout.js" */
/** @typedef {(width: number) => Layout} LayOut */

const BETWEEN_SIDES = 16;

/** @type {(figure: HTMLElement, picture: Picture, layOut: LayOut, words: Words) => void} */
function playFilms(figure, { films, opensAtEnd }, layOut, words) {
  const select = html("select", {}, ...films.map((film) => html("option", {}, film.label)));
  const film = () => films[select.selectedIndex];
  if (films.length > 1) figure.append(html("label", { class: "picker" }, `${words.show} `, select));
  /** @type {Layout} */
  let layout;
  const player = new Player(figure, words, (stage, index) => {
    stage.replaceChildren(drawFrame(layout, film(), index));
    return film().frames[index].caption;
  });
  select.addEventListener("change", () => player.go(0, film().frames.length - 1));
  player.last = film().frames.length - 1;
  player.index = opensAtEnd ? player.last : 0;
  fitToWidth(player.stage, (width) => {
    layout = layOut(width);
    player.show(player.index);
  });
}

/** @type {(figure: HTMLElement, extent: Extent, layOut: LayOut) => void} */
function showAbreast(figure, { picture: { films }, easyWidth }, layOut) {
  const place = html("div", { class: "abreast", style: `column-gap: ${BETWEEN_SIDES}px` });
  figure.append(place);
  fitToWidth(place, (width) => {
    const fitting = Math.floor((width + BETWEEN_SIDES) / (easyWidth + BETWEEN_SIDES));
    const count = Math.ceil(films.length / Math.ceil(films.length / Math.max(1, fitting)));
    const each = Math.floor((width + BETWEEN_SIDES) / count) - BETWEEN_SIDES;
    const layout = layOut(each);
    const sides = films.map((film) =>
      html(
        "div",
        { style: `width: ${each}px` },
        html("div", { class: "stage" }, drawFrame(layout, film, 0)),
        html("p", { class: "caption" }, film.frames[0].caption),
      ),
    );
    place.replaceChildren(...sides);
  });
}

/** @type {(figure: HTMLElement, picture: Picture, words: Words) => void} */
export function showPicture(figure, picture, words) {
  const extent = new Extent(picture);
  const folded = html("p", { class: "remark" }, words.folded);
  /** @type {LayOut} */
  const layOut = (width) => {
    const layout = new Layout(extent, width);
    folded.hidden = layout.bands.length < 2;
    return layout;
  };
  const moves = picture.films.some((film) => film.frames.length > 1);
  figure.append(folded);
  if (moves) playFilms(figure, picture, layOut, words);
  else showAbreast(figure, extent, layOut);
  if (picture.legend.length > 0)
    figure.append(legend(picture.legend.map(({ look, text }) => [drawSample(look), text])));
  if (moves) figure.append(html("p", { class: "hint" }, words.hint));
}
