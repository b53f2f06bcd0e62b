// Short news in a corner of the page, and sentences for screen readers.
import { say } from "../words.js";
import { action, html, iconButton } from "./controls.js";

export const toasts = html("div", { id: "toasts", role: "status" });
export const announcer = html("div", { class: "unseen", role: "status" });

let timer = 0;

export function clearToast() {
  clearTimeout(timer);
  toasts.replaceChildren();
}

/**
 * It replaces the last one, and never takes the keyboard. One with an offer stays much longer.
 * @param {string} text
 * @param {{label: string, act: () => void}} [offer]
 */
export function toast(text, offer, stays = Boolean(offer)) {
  clearToast();
  const node = html("div", { class: "toast" }, html("span", {}, text));
  if (offer) {
    const take = () => {
      clearToast();
      offer.act();
    };
    node.append(action(offer.label, take));
  }
  node.append(iconButton("cross", say("close"), clearToast));
  toasts.append(node);
  timer = window.setTimeout(clearToast, stays ? 30000 : 6000);
}

/** @type {(text: string, undo: () => void) => void} */
export const offerUndo = (text, undo) => toast(text, { label: say("undo"), act: undo });

/** @param {string} text */
export const announce = (text) => announcer.replaceChildren(html("p", {}, text));
