// The script of a page that stands alone.
import { button, element, html } from "./dom.js";
import { showFigures } from "./figures.js";
import { showMatrix } from "./matrix.js";
import { switchTheme } from "./theme.js";

// The workbench's modules take these as globals.
Object.assign(globalThis, { html, button, showFigures, switchTheme });

// The workbench has no such element, and shows figures as they arrive.
const savedWords = document.getElementById("words")?.textContent;
if (savedWords) {
  const words = JSON.parse(savedWords);
  const theme = button("theme", "◐", switchTheme);
  document
    .querySelector("header")
    ?.append(element(theme, { "aria-label": words.theme, title: words.theme }, []));
  showFigures(document, words);
  for (const section of document.querySelectorAll(".matrix")) showMatrix(section, words);
}
