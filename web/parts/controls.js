// The small things that the page is made of.
import { button, html, shape } from "../../src/document/assets/dom.js";

export { html };

/** Each is a stroke in a square of 24. */
const ICONS = {
  check: "m5 12.5 4.5 4.5L19 7.5",
  cross: "M6 6l12 12M18 6 6 18",
  dash: "M6 12h12",
  down: "m6 9 6 6 6-6",
  search: "M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14zm5 12 4.5 4.5",
  plus: "M12 5v14M5 12h14",
  away: "M14 5h5v5m0-5-8 8m7 1v5H5V6h5",
  theme: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  shape(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    shape("path", { d: ICONS[name] }),
  );

/**
 * @param {string} text
 * @param {() => void} onClick
 * @param {{id?: string, look?: "primary" | "quiet", icon?: keyof typeof ICONS}} options
 */
export function action(text, onClick, { id, look, icon: name } = {}) {
  const node = button(look ?? "", text, onClick);
  if (id) node.id = id;
  if (name) node.prepend(icon(name));
  return node;
}

/** @type {(name: keyof typeof ICONS, label: string, onClick: () => void, id?: string) => HTMLButtonElement} */
export function iconButton(name, label, onClick, id) {
  const node = action("", onClick, { id, look: "quiet", icon: name });
  node.classList.add("square");
  node.ariaLabel = node.title = label;
  return node;
}

/** @type {(label: string, attributes: Record<string, string>, options: string[][]) => HTMLSelectElement} */
export const select = (label, attributes, options) =>
  html(
    "select",
    { "aria-label": label, ...attributes },
    ...options.map(([value, text]) => html("option", { value }, text)),
  );

/** For code and data, which no browser should correct. */
export const VERBATIM = { spellcheck: "false", autocapitalize: "off", autocomplete: "off" };

/** @type {(...children: (Node | string)[]) => HTMLElement} */
export const row = (...children) => html("div", { class: "row" }, ...children);

/**
 * A sign that does not rest on colour alone. Without a tone it is an empty ring.
 * @param {string | undefined} tone
 */
export function toneMark(tone) {
  const mark = html("span", { class: "tone-mark", "data-tone": tone ?? "" });
  if (tone) mark.append(icon(tone === "good" ? "check" : tone === "bad" ? "cross" : "dash"));
  return mark;
}
