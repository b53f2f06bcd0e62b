// How much room a text takes. Drawings are laid out in real pixels, so that no text is scaled until
// it cannot be read.

/** @type {CanvasRenderingContext2D | undefined} */
let ruler;
let family = "";
/** @type {Map<string, number>} */
const known = new Map();

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** @type {(values: number[], least?: number) => number} */
export const greatest = (values, least = 0) => values.reduce((a, b) => Math.max(a, b), least);

/** @type {(text: string, size: number, weight?: number) => number} */
export function textWidth(text, size, weight = 400) {
  const key = `${weight} ${size} ${text}`;
  let width = known.get(key);
  if (width === undefined) {
    ruler ??= /** @type {CanvasRenderingContext2D} */ (
      document.createElement("canvas").getContext("2d")
    );
    family ||= getComputedStyle(document.body).fontFamily;
    ruler.font = `${weight} ${size}px ${family}`;
    known.set(key, (width = ruler.measureText(text).width));
  }
  return width;
}

/**
 * Breaks after a blank where it can, and otherwise anywhere.
 * @type {(text: string, room: number, size: number, weight?: number) => string[]}
 */
export function brokenToFit(text, room, size, weight) {
  const fits = (/** @type {string} */ line) => textWidth(line.trimEnd(), size, weight) <= room;
  if (fits(text)) return [text];
  const lines = [""];
  for (const piece of text.split(/(?<= )/).flatMap((word) => (fits(word) ? [word] : [...word]))) {
    if (lines.at(-1) && !fits(lines.at(-1) + piece)) lines.push("");
    lines[lines.length - 1] += piece;
  }
  return lines.map((line) => line.trimEnd());
}
