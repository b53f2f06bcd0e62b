// A table that is too wide sets each row as a card, in which every cell has its heading beside it.
import { fitToWidth } from "./dom.js";

/**
 * Call it again when the cells that are shown change.
 * @param {Element} frame The element round the table.
 */
export function stackIfTooWide(frame) {
  frame.classList.remove("stacked");
  frame.classList.toggle("stacked", frame.scrollWidth > frame.clientWidth);
}

/** @param {Element} frame */
export function showTable(frame) {
  const [headings, ...rows] = frame.querySelectorAll("tr");
  for (const cell of rows.flatMap((row) => [...row.cells])) {
    const heading = headings.cells[cell.cellIndex];
    cell.dataset.heading = (heading.querySelector("span") ?? heading).textContent ?? "";
  }
  fitToWidth(frame.parentElement ?? frame, () => stackIfTooWide(frame));
}
