// A report: its verdict, each counterexample with its witness, and what was not checked.
import { html, toneMark } from "../parts/controls.js";
import { say } from "../words.js";
import { listing, sections, withBlanksShown } from "./texts.js";

/** @import { Case, Field, Report, Start } from "../backend.js" */

/** @type {(label: string, ...children: (Node | string)[]) => HTMLElement} */
const tile = (label, ...children) =>
  html("div", { class: "tile" }, html("h3", {}, label), ...children);

/** @param {Case["examples"][number]} example */
function tilesOf({ texts }) {
  return texts.map(({ label, text, shape = [] }, place) => {
    const body = text
      ? listing(...withBlanksShown(text))
      : html("p", { class: "aside" }, say("empty"));
    const node = tile(label, ...shape.map((fact) => html("p", { class: "shape" }, fact)), body);
    node.classList.add(place === 0 ? "given" : "answer");
    return node;
  });
}

/** @type {(field: Field) => HTMLElement} */
function fieldView({ label, text, isListing }) {
  const body = isListing ? listing(text) : html("p", {}, text);
  return html("div", { class: "finding" }, label && html("h3", {}, label), body);
}

/**
 * @param {Case} one
 * @param {Start} start
 * @param {Node | string} actions
 */
export function caseView({ examples, fields, witness, html: picture }, start, actions) {
  const [first, ...others] = examples.map((example) =>
    html(
      "div",
      { class: "example" },
      example.introduction && html("p", { class: "doubt" }, example.introduction),
      html("div", { class: "tiles" }, ...tilesOf(example)),
    ),
  );
  const how = witness ? tile(witness.label, listing(witness.text)) : "";
  if (how) how.classList.add("witness");
  const pictures = [witness?.html, picture].flatMap((one) => (one ? sections(one, start) : []));
  return html(
    "div",
    { class: "case" },
    first ? html("div", { class: "beside" }, first, how) : "",
    ...others,
    ...fields.map(fieldView),
    ...pictures,
    actions,
  );
}

/**
 * @param {Pick<Report, "tone" | "title" | "summary">} report
 * @param {Node | string} beside
 */
export const verdictView = ({ tone, title, summary = "" }, beside = "") =>
  html(
    "div",
    { class: "verdict", "data-tone": tone },
    toneMark(tone),
    html("div", {}, html("h2", {}, title), summary && html("p", {}, summary)),
    beside,
  );

/** @type {(title: string, sentences: string[] | undefined) => HTMLElement | string} */
export const remarksView = (title, sentences) =>
  sentences?.length
    ? html(
        "div",
        { class: "remarks" },
        title && html("h3", {}, title),
        html("ul", {}, ...sentences.map((text) => html("li", {}, text))),
      )
    : "";
