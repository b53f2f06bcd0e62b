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
