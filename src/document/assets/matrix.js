// Sorts and filters the table of matrix.cpp.
import { button } from "./dom.js";
import { stackIfTooWide } from "./table.js";

/** @import { Words } from "./figures.js" */

const byName = new Intl.Collator(document.documentElement.lang, { numeric: true }).compare;

/** @type {(parent: Element) => HTMLElement[]} */
const entriesIn = (parent) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(".entry")]);

/** Names on a Mac have their Hangul in parts. */
const plain = (/** @type {string} */ text) => text.normalize().toLowerCase();

/**
 * What a cell sorts by: its worst entry, or its share of good ones. An empty one has nothing.
 * @type {(cell: HTMLTableCellElement) => number}
 */
function rankOf(cell) {
  if (!cell.matches(".tally"))
    return Math.min(...entriesIn(cell).map(({ dataset }) => Number(dataset.kind)));
  const [good, all] = (cell.textContent ?? "").split("/").map(Number);
  return good / all;
}

/** @type {(table: HTMLTableElement, heading: HTMLTableCellElement) => void} */
function sortBy(table, heading) {
  const sign = heading.ariaSort === "ascending" ? -1 : 1;
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  heading.ariaSort = sign > 0 ? "ascending" : "descending";
  const column = heading.cellIndex;
  const rows = [...table.tBodies[0].rows].sort((a, b) => {
    const names = byName(a.cells[0].textContent ?? "", b.cells[0].textContent ?? "");
    if (column === 0) return sign * names;
    const [one, other] = [rankOf(a.cells[column]), rankOf(b.cells[column])];
    // Empty cells come last in both directions.
    return one === other ? names : (one + other === Infinity ? 1 : sign) * (one - other);
  });
  table.tBodies[0].append(...rows);
}

/**
 * Hides the entries that do not match, with their details, and the rows and columns that are left
 * empty. Returns how many are shown.
 * @type {(table: HTMLTableElement, search: string, kind: string) => number}
 */
function filter(table, search, kind) {
  const wanted = plain(search).split(/\s+/);
  const [headings, ...rows] = table.rows;
  const used = new Set();
  let count = 0;
  for (const row of rows) {
    for (const cell of row.cells) {
      for (const entry of entriesIn(cell)) {
        const text = plain(
          `${row.cells[0].textContent} ${cell.dataset.heading} ${entry.textContent}`,
        );
        entry.hidden =
          (kind !== "" && entry.dataset.kind !== kind) ||
          !wanted.every((word) => text.includes(word));
        const link = entry.querySelector("a");
        if (link) document.querySelector(link.hash)?.toggleAttribute("hidden", entry.hidden);
        if (entry.hidden) continue;
        used.add(row).add(cell.cellIndex);
        ++count;
      }
    }
    row.hidden = !used.has(row);
  }
  for (const { cellIndex } of /** @type {NodeListOf<HTMLTableCellElement>} */ (
    rows[0].querySelectorAll(".entries")
  )) {
    for (const row of [headings, ...rows]) row.cells[cellIndex].hidden = !used.has(cellIndex);
  }
  return count;
}

/** @type {(section: Element, words: Words) => void} */
export function showMatrix(section, words) {
  const table = /** @type {HTMLTableElement} */ (section.querySelector("table"));
  const search = /** @type {HTMLInputElement} */ (section.querySelector("input"));
  const kind = /** @type {HTMLSelectElement} */ (section.querySelector("select"));
  const status = /** @type {HTMLElement} */ (section.querySelector("[role=status]"));
  for (const heading of table.rows[0].cells) {
    const sorter = button("sort", "", () => sortBy(table, heading));
    sorter.append(...heading.childNodes);
    heading.append(sorter);
  }
  const all = String(entriesIn(table).length);
  const update = () => {
    const shown = String(filter(table, search.value, kind.value));
    status.textContent = words.shown.replace("{shown}", shown).replace("{all}", all);
    stackIfTooWide(/** @type {Element} */ (table.parentElement));
  };
  section.addEventListener("input", update);
  section.querySelector(".filters")?.removeAttribute("hidden");
  update();
}
