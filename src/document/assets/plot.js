// Measurements on logarithmic axes.
import { drawing, fitToWidth, html, legend, shape } from "./dom.js";
import { clamp, greatest, textWidth } from "./text.js";

/** @import { Words } from "./figures.js" */
/** @typedef {[x: number, y: number]} Dot */
/** @typedef {{xTitle: string, yTitle: string, measured: Dot[], predicted: Dot, limit: number}} Plot */

const TICK_SIZE = 12;
const HEIGHT = 240;

/** Spans whole powers of ten. */
class Axis {
  /** @param {number[]} values */
  constructor(values) {
    const powers = values.map((value) => Math.log10(Math.max(value, 1e-3)));
    this.low = Math.floor(Math.min(...powers));
    this.high = Math.max(this.low + 1, Math.ceil(Math.max(...powers)));
    this.ticks = Array.from({ length: this.high - this.low + 1 }, (_, i) => {
      const power = this.low + i;
      const raised = [...String(power)].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("");
      const value = 10 ** power;
      return { value, label: power > 6 ? `10${raised}` : value.toLocaleString("en") };
    });
    this.widest = greatest(this.ticks.map(({ label }) => textWidth(label, TICK_SIZE)));
  }

  /** @type {(value: number, from: number, to: number) => number} */
  place(value, from, to) {
    const power = clamp(Math.log10(value), this.low, this.high);
    return from + ((to - from) * (power - this.low)) / (this.high - this.low);
  }

  /**
   * As many as have `each` pixels in `length`.
   * @param {number} length
   * @param {number} each
   */
  ticksIn(length, each) {
    const stride = Math.ceil((each * (this.high - this.low)) / length);
    return this.ticks.filter((_, i) => i % stride === 0);
  }
}

/** @type {(plot: Plot, width: number) => SVGElement} */
function drawPlot({ xTitle, yTitle, measured, predicted, limit }, width) {
  const dots = [...measured, predicted];
  const across = new Axis(dots.map(([x]) => x));
  const up = new Axis([...dots.map(([, y]) => y), limit]);
  const [left, right] = [
    Math.max(up.widest + 12, across.widest / 2),
    width - across.widest / 2 - 6,
  ];
  const [top, bottom] = [10, HEIGHT - 26];
  const x = (/** @type {number} */ value) => across.place(value, left, right);
  const y = (/** @type {number} */ value) => up.place(value, bottom, top);
  /** @type {(name: string, ...points: Dot[]) => SVGElement} */
  const line = (name, ...points) => shape("polyline", { class: name, points: points.join(" ") });
  const placed = dots.map((dot) => /** @type {Dot} */ ([x(dot[0]), y(dot[1])]));
  const size = { "font-size": TICK_SIZE };
  return drawing(
    [0, 0, width, HEIGHT],
    `${yTitle}, ${xTitle}`,
    ...across
      .ticksIn(right - left, across.widest + 10)
      .flatMap(({ value, label }) => [
        line("grid", [x(value), top], [x(value), bottom]),
        shape("text", { x: x(value), y: bottom + 16, ...size }, label),
      ]),
    ...up
      .ticksIn(bottom - top, 26)
      .flatMap(({ value, label }) => [
        line("grid", [left, y(value)], [right, y(value)]),
        shape("text", { class: "y", x: left - 9, y: y(value), ...size }, label),
      ]),
    line("limit", [left, y(limit)], [right, y(limit)]),
    line("measured", ...placed.slice(0, -1)),
    line("predicted", ...placed.slice(-2)),
    ...placed.map(([cx, cy], i) =>
      i < measured.length
        ? shape("circle", { cx, cy, r: 3.5 })
        : shape("circle", { class: "predicted", cx, cy, r: 5 }),
    ),
  );
}

/** @type {(figure: HTMLElement, plot: Plot, words: Words) => void} */
export function showPlot(figure, plot, words) {
  const stage = html("div", { class: "stage" });
  /** @type {(name: string, ...more: SVGElement[]) => SVGElement} */
  const sample = (name, ...more) =>
    drawing([0, -8, 28, 16], "", shape("polyline", { class: name, points: "1,0 27,0" }), ...more);
  figure.append(
    html("p", { class: "title y" }, plot.yTitle),
    stage,
    html("p", { class: "title x" }, plot.xTitle),
    legend([
      [sample("measured", shape("circle", { cx: 14, r: 3.5 })), words.measured],
      [sample("predicted", shape("circle", { class: "predicted", cx: 21, r: 5 })), words.predicted],
      [sample("limit"), `${words.limit} (${plot.limit.toLocaleString("en")})`],
    ]),
    html("p", { class: "remark" }, words.logarithmic),
  );
  fitToWidth(stage, (width) => stage.replaceChildren(drawPlot(plot, width)));
}
