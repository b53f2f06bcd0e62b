// The script and the styles of a page that stands alone.
import "./page.css";
import "./picture.css";
import "./matrix.css";
import { button, element } from "./dom.js";
import { showFigures } from "./figures.js";
import { showMatrix } from "./matrix.js";
import { switchTheme } from "./theme.js";

const words = JSON.parse(document.getElementById("words")?.textContent ?? "");
const theme = button("theme", "◐", switchTheme);
document
  .querySelector("header")
  ?.append(element(theme, { "aria-label": words.theme, title: words.theme }, []));
showFigures(document, words);
for (const section of document.querySelectorAll(".matrix")) showMatrix(section, words);
