// Modal dialogs. Each is made when it opens, and gone when it closes.
import { say } from "../words.js";
import { action, html, iconButton, row } from "./controls.js";

/** @type {(id: string, title: string, ...children: Node[]) => HTMLDialogElement} */
export function showDialog(id, title, ...children) {
  const dialog = html(
    "dialog",
    { id, "aria-labelledby": `${id}-title` },
    html(
      "div",
      { class: "dialog-head" },
      html("h2", { id: `${id}-title` }, title),
      iconButton("cross", say("close"), () => dialog.close()),
    ),
    ...children,
  );
  dialog.addEventListener("close", () => dialog.remove());
  // Only the backdrop is the dialog's own.
  dialog.addEventListener("mousedown", ({ target }) => target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Resolves to whether the user agreed.
 * @type {(title: string, text: string, yes: string) => Promise<boolean>}
 */
export function ask(title, text, yes) {
  const agree = action(yes, () => dialog.close("yes"), { look: "primary" });
  agree.autofocus = true;
  const decline = action(say("cancel"), () => dialog.close());
  const dialog = showDialog(
    "question",
    title,
    html("div", { class: "dialog-body" }, html("p", {}, text), row(agree, decline)),
  );
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}
