// Text on its way between the page and the user's files or clipboard.
import { say } from "../words.js";
import { html } from "./controls.js";
import { showDialog } from "./dialog.js";
import { toast } from "./notices.js";

/** @type {(name: string, text: string) => void} */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** @param {(file: File) => void} onChoice */
export function chooseFile(onChoice) {
  const input = html("input", { type: "file" });
  input.addEventListener("change", () => input.files?.[0] && onChoice(input.files[0]));
  input.click();
}

/**
 * Null for what is no text. Korean Windows saves as CP949, which browsers call EUC-KR.
 * @param {ArrayBuffer} bytes
 */
export function decodeText(bytes) {
  const [first] = new Uint8Array(bytes);
  const wide = first === 0xff ? "utf-16le" : first === 0xfe ? "utf-16be" : "";
  for (const encoding of wide ? [wide] : ["utf-8", "euc-kr"]) {
    try {
      const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
      return text.includes("\0") ? null : text;
    } catch {
      continue;
    }
  }
  return null;
}

/**
 * Where the browser refuses, the text is shown selected.
 * @type {(text: string, done: string) => Promise<void>}
 */
export async function copyText(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    const box = html("textarea", { rows: 8, readonly: "", "aria-label": say("copy") }, text);
    const hint = html("p", {}, say("copyByHand"));
    showDialog("copy-by-hand", say("copy"), html("div", { class: "dialog-body" }, hint, box));
    box.select();
  }
}
