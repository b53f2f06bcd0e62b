// Makes elements. No text ever becomes markup.

/** @typedef {Record<string, string | number>} Attributes */

/**
 * Strings among the children become text, never markup.
 * @template {Element} E
 * @param {E} node
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function element(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/** @type {(tag: string, attributes: Attributes, ...children: (Node | string)[]) => SVGElement} */
export function shape(tag, attributes, ...children) {
  return element(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes, ...children) {
  return element(document.createElement(tag), attributes, children);
}

/** @type {(name: string, text: string, action: () => void) => HTMLButtonElement} */
export function button(name, text, action) {
  const node = html("button", { type: "button", class: name }, text);
  node.addEventListener("click", action);
  return node;
}

/**
 * Calls `draw` with the width that `place` has, now and whenever that changes.
 * @type {(place: Element, draw: (width: number) => void) => void}
 */
export function fitToWidth(place, draw) {
  // One that is not shown yet has no width, and gets a phone's.
  let width = place.clientWidth || 320;
  draw(width);
  const redraw = () => {
    if (place.clientWidth > 0 && place.clientWidth !== width) draw((width = place.clientWidth));
  };
  // Drawing changes the height, which an observer may not do in its own turn.
  new ResizeObserver(() => requestAnimationFrame(redraw)).observe(place);
}

/**
 * An SVG in which a unit is a pixel. With a `label` it is an image, and without one mere ornament.
 * @type {(box: number[], label: string, ...children: SVGElement[]) => SVGElement}
 */
export function drawing([left, top, width, height], label, ...children) {
  /** @type {Attributes} */
  const role = label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" };
  const viewBox = [left, top, width, height].join(" ");
  return shape("svg", { viewBox, width, height, ...role }, ...children);
}

/** @type {(entries: [SVGElement, string][]) => HTMLElement} */
export function legend(entries) {
  const items = entries.map(([sample, text]) => html("li", {}, sample, html("span", {}, text)));
  return html("ul", { class: "legend" }, ...items);
}
