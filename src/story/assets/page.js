// Turns the data in each figure into a picture with its controls.
/* global element, drawFrame, drawSample, drawOverview, measure */

/** @type {Record<"play"|"pause"|"back"|"next"|"step"|"show"|"hint"|"theme", string>} */
const words = JSON.parse(document.getElementById("words")?.textContent ?? "");

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function html(tag, attributes, ...children) {
  return element(document.createElement(tag), attributes, children);
}

/** @type {(name: string, text: string, action: () => void) => HTMLButtonElement} */
function button(name, text, action) {
  const node = html("button", { type: "button", class: name }, text);
  node.addEventListener("click", action);
  return node;
}

/** @type {(entries: [SVGElement, string][]) => HTMLElement} */
function legend(entries) {
  return html("ul", { class: "legend" }, ...entries.map((entry) => html("li", {}, ...entry)));
}

/** Plays the films of one picture. */
class Player {
  /**
   * @param {HTMLElement} figure
   * @param {Picture} picture
   */
  constructor(figure, picture) {
    this.picture = picture;
    this.grid = measure(picture);
    this.film = picture.films[0];
    this.index = 0;
    this.timer = 0;

    this.stage = html("div", { class: "stage" });
    this.caption = html("p", { class: "caption", "aria-live": "polite" });
    this.play = button("play", words.play, () => this.toggle());
    this.back = button("back", `← ${words.back}`, () => this.go(this.index - 1));
    this.next = button("next", `${words.next} →`, () => this.go(this.index + 1));
    this.slider = html("input", { type: "range", min: 0, "aria-label": words.step });
    this.slider.addEventListener("input", () => this.go(this.slider.valueAsNumber));
    this.counter = html("span", {});

    figure.classList.add("player");
    figure.tabIndex = 0;
    figure.addEventListener("keydown", (event) => this.press(event));
    if (picture.films.length > 1) figure.append(this.picker());
    const controls = [this.play, this.back, this.next, this.slider, this.counter];
    figure.append(this.stage, this.caption, html("div", { class: "controls" }, ...controls));
    this.go(picture.opensAtEnd ? this.last : 0);
  }

  get last() {
    return this.film.frames.length - 1;
  }

  picker() {
    const { films } = this.picture;
    const select = html("select", {}, ...films.map((film) => html("option", {}, film.label)));
    select.addEventListener("change", () => {
      this.film = films[select.selectedIndex];
      this.go(0);
    });
    return html("label", { class: "picker" }, `${words.show} `, select);
  }

  /** @param {number} index */
  show(index) {
    this.index = Math.max(0, Math.min(index, this.last));
    this.stage.replaceChildren(drawFrame(this.picture, this.grid, this.film, this.index));
    this.follow();
    this.caption.textContent = this.film.frames[this.index].caption;
    this.slider.max = String(this.last);
    this.slider.value = String(this.index);
    this.counter.textContent = `${this.index} / ${this.last}`;
    // A disabled button would lose the keyboard's focus.
    this.back.ariaDisabled = String(this.index === 0);
    this.next.ariaDisabled = String(this.index === this.last);
  }

  /** Where the picture is wider than the screen, scrolls to what this frame is about. */
  follow() {
    const subject = [".cursor", ".piece.good", ".piece.focus"]
      .map((selector) => this.stage.querySelector(selector)?.getBoundingClientRect())
      .find(Boolean);
    const view = this.stage.getBoundingClientRect();
    if (!subject || (subject.left >= view.left && subject.right <= view.right)) return;
    this.stage.scrollLeft += (subject.left + subject.right - view.left - view.right) / 2;
  }

  /** @param {number} index */
  go(index) {
    this.pause();
    this.show(index);
  }

  pause() {
    clearInterval(this.timer);
    this.timer = 0;
    this.play.textContent = words.play;
  }

  toggle() {
    if (this.timer !== 0) {
      this.pause();
      return;
    }
    if (this.index === this.last) this.show(0);
    this.play.textContent = words.pause;
    const milliseconds = this.last > 60 ? 300 : 1000;
    this.timer = window.setInterval(() => {
      this.show(this.index + 1);
      if (this.index === this.last) this.pause();
    }, milliseconds);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.target instanceof HTMLSelectElement) return;
    /** @type {Record<string, number | undefined>} */
    const goals = {
      ArrowLeft: this.index - 1,
      ArrowRight: this.index + 1,
      Home: 0,
      End: this.last,
    };
    const goal = goals[event.key];
    if (goal !== undefined) {
      this.go(goal);
    } else if (event.key === " " && !(event.target instanceof HTMLButtonElement)) {
      this.toggle();
    } else {
      return;
    }
    event.preventDefault();
  }
}

/** @type {(figure: HTMLElement, picture: Picture) => void} */
function showPicture(figure, picture) {
  const moves = picture.films.some((film) => film.frames.length > 1);
  if (moves) {
    new Player(figure, picture);
  } else {
    const grid = measure(picture);
    const sides = picture.films.map((film) =>
      html(
        "div",
        {},
        html("div", { class: "stage" }, drawFrame(picture, grid, film, 0)),
        html("p", { class: "caption" }, film.frames[0].caption),
      ),
    );
    figure.append(html("div", { class: "abreast" }, ...sides));
  }
  figure.append(legend(picture.legend.map(({ look, text }) => [drawSample(look), text])));
  if (moves) figure.append(html("p", { class: "hint" }, words.hint));
}

/** @type {(figure: HTMLElement, overview: Overview) => void} */
function showOverview(figure, { rows, blank, shaded, marked }) {
  const picture = element(drawOverview(rows), { role: "img", "aria-label": marked }, []);
  figure.append(
    html("div", { class: "stage" }, picture),
    legend([
      [drawOverview(["#  ", "## ", " ##"]), marked],
      [drawOverview(["059", "059", "059"]), shaded],
      [drawOverview(["   ", "   ", "   "]), blank],
    ]),
  );
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  dataset.theme = (dataset.theme ?? system) === "dark" ? "light" : "dark";
}

document.querySelector("header")?.append(button("theme", words.theme, switchTheme));
for (const figure of document.querySelectorAll("figure")) {
  const data = figure.querySelector("script")?.textContent;
  if (data) (figure.matches(".overview") ? showOverview : showPicture)(figure, JSON.parse(data));
}
