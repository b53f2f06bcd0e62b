// The controls of anything that has steps.
import { button, html } from "./dom.js";

/** @import { Words } from "./figures.js" */

/** Steps through anything that has numbered frames. */
export class Player {
  /**
   * @param {HTMLElement} figure
   * @param {Words} words
   * @param {(stage: HTMLElement, index: number) => string} draw Returns the frame's caption.
   */
  constructor(figure, words, draw) {
    this.words = words;
    this.draw = draw;
    this.index = 0;
    this.last = 0;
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
    const controls = [this.play, this.back, this.next, this.slider, this.counter];
    figure.append(this.stage, this.caption, html("div", { class: "controls" }, ...controls));
  }

  /** @param {number} index */
  show(index) {
    this.index = Math.max(0, Math.min(index, this.last));
    this.caption.textContent = this.draw(this.stage, this.index);
    this.slider.max = String(this.last);
    this.slider.value = String(this.index);
    this.counter.textContent = `${this.index} / ${this.last}`;
    // A disabled button would lose the keyboard's focus.
    this.back.ariaDisabled = String(this.index === 0);
    this.next.ariaDisabled = String(this.index === this.last);
  }

  /**
   * @param {number} index
   * @param {number} last
   */
  go(index, last = this.last) {
    this.last = last;
    this.pause();
    this.show(index);
  }

  pause() {
    clearInterval(this.timer);
    this.timer = 0;
    this.play.textContent = this.words.play;
  }

  toggle() {
    if (this.timer !== 0) {
      this.pause();
      return;
    }
    if (this.index === this.last) this.show(0);
    this.play.textContent = this.words.pause;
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
