// Pages whose pictures are hard to fit, and a walk through all that they can show.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { findBoxFaults, resize, WIDTHS } from "./boxes.js";
import { puli, scratch } from "./browser.js";

let count = 0;

export function written(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

/** The file of the page that this command writes. */
export function pageOf(words, input = "") {
  const file = join(scratch, `${++count}.html`);
  puli([...words, "--html", file], input);
  return file;
}

export const generated = (problem, shape, size) =>
  puli(["gen", problem, "--shape", shape, "--size", String(size)]);

/** With a method's search, and beside an output whose last word is wrong. */
export function explanation(problem, method, input, lang) {
  const wrong = puli(["solve", problem], input).replace(/\S+\s*$/, "7\n");
  const against = written("against", wrong);
  const options = ["--method", method, "--against", against, "--lang", lang];
  return pageOf(["explain", problem, ...options], input);
}

/** The page of one run, which has the catalogue's witness for that input. */
export function witness(number, input, lang) {
  const source = written("zero.py", "def solution(*arguments):\n    return 0\n");
  return pageOf(["run", String(number), source, "--lang", lang], input);
}

/** Runs in the page. Of a longer film, it takes `most` steps, evenly spread. */
function faultsOfPlayers(most) {
  const faults = [];
  document.querySelectorAll(".player").forEach((player, number) => {
    player.dataset.number = number;
    const [select, slider] = [player.querySelector("select"), player.querySelector("input")];
    for (let film = 0; film < Math.min(select?.length ?? 1, most); ++film) {
      if (select) select.selectedIndex = film;
      select?.dispatchEvent(new Event("change"));
      const last = Number(slider.max);
      const steps = Math.min(last, most - 1);
      for (let step = 0; step <= steps; ++step) {
        slider.value = Math.round((last * step) / (steps || 1));
        slider.dispatchEvent(new Event("input"));
        const found = window.findBoxFaults({ root: `[data-number="${number}"]` });
        faults.push(...found.map((fault) => `step ${slider.value}: ${fault}`));
      }
    }
  });
  return faults;
}

/** The faults of the whole page at every width, and of its players at up to `mostSteps` steps. */
export async function layoutFaults(page, mostSteps, widths = WIDTHS) {
  await page.evaluate(`window.findBoxFaults = ${findBoxFaults}; undefined`);
  const faults = [];
  for (const width of widths) {
    await resize(page, width);
    const found = await page.evaluate(findBoxFaults);
    found.push(...(await page.evaluate(faultsOfPlayers, mostSteps)));
    faults.push(...found.map((fault) => `${width} px: ${fault}`));
  }
  return faults;
}
