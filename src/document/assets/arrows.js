// A picture's arrows. They keep to the gaps between the pieces, so that they cross no text.
import { shape } from "./dom.js";
import { clamp } from "./text.js";

/** @import { Arrow, Layout, Point } from "./layout.js" */

/** @type {(size: number, transform: string) => SVGElement} */
const drawHead = (size, transform) =>
  shape("path", { class: "head", d: `M0 0l${-size} ${-0.6 * size}v${1.2 * size}z`, transform });

/** @type {(at: Point, layout: Layout) => {x: number, y: number}} */
function middleOf(at, layout) {
  const { x, y } = layout.placeOf(at);
  return { x: x + layout.pitch / 2, y: y + layout.rowPitch / 2 };
}

/**
 * A step crosses the gap to the next cell. A jump runs along the gap on its left.
 * @type {(arrow: Arrow, all: Arrow[], layout: Layout) => SVGElement}
 */
export function drawArrow({ from, to, jump, tone }, all, layout) {
  const { pitch, rowPitch, gap, rowGap, body, footLines } = layout;
  const [down, right] = [Math.sign(to[0] - from[0]), Math.sign(to[1] - from[1])];
  const isLevel = down === 0;
  const [along, beside] = isLevel ? [pitch, rowPitch] : [rowPitch, pitch];
  const [crossed, lane] = isLevel ? [gap, rowGap] : [rowGap, gap];
  const cells = Math.abs(to[0] - from[0] + to[1] - from[1]);
  const isJump = jump || cells > 1;
  const size = clamp(crossed + 1, 5, 11);

  /** Draws in a frame in which the arrow points right, from the middle of this cell. */
  const startingAt = (/** @type {Point} */ at, /** @type {SVGElement[]} */ ...parts) => {
    const { x, y } = middleOf(at, layout);
    const lift = isLevel && !isJump && footLines > 0 ? (rowPitch - rowGap - body) / 2 : 0;
    const angle = (Math.atan2(down, right) * 180) / Math.PI;
    return shape("g", { transform: `translate(${x} ${y - lift}) rotate(${angle})` }, ...parts);
  };
  const shaft = (/** @type {string} */ d) => shape("path", { class: "shaft", d });
  const group = shape("g", {
    class: `arrow ${tone}${jump ? " jump" : ""}`,
    "data-from": from.join(),
    "data-to": to.join(),
  });

  if (!isJump) {
    // A step and the step back lie side by side.
    const hasReturn = all.some((one) => `${one.from},${one.to}` === `${to},${from}` && !one.jump);
    const side = hasReturn ? -0.6 * size : 0;
    const [tail, tip] = [(along - crossed) / 2, (along + crossed) / 2 + 1];
    const line = shaft(`M${tail} ${side}H${Math.max(tail, tip - size)}`);
    group.append(startingAt(from, line, drawHead(size, `translate(${tip} ${side})`)));
    return group;
  }

  const [rim, top] = [(lane - beside) / 2, -beside / 2 - 1];
  const bend = Math.min(along / 3, 14);
  const head = clamp(lane, 5, 10);
  const leaving = `M0 ${rim}Q0 ${top} ${bend} ${top}`;
  const arriving = (/** @type {number} */ end) =>
    `H${end - bend}Q${end - 5} ${top} ${end - 4} ${rim - 3}`;
  const landing = (/** @type {number} */ end) =>
    drawHead(head, `translate(${end} ${rim + 2}) rotate(50)`);
  const [start, end] = [middleOf(from, layout), middleOf(to, layout)];
  if (!isLevel || start.y === end.y) {
    const length = cells * along;
    group.append(startingAt(from, shaft(leaving + arriving(length)), landing(length)));
    return group;
  }
  // It leaves one band at its edge, and comes into another.
  const edges = [layout.extent.margin, layout.width - 4];
  const [exit, entry] = right > 0 ? edges.toReversed() : edges;
  group.append(
    startingAt(from, shaft(`${leaving}H${Math.abs(exit - start.x)}`)),
    startingAt(to, shaft(`M${-Math.abs(entry - end.x)} ${top}${arriving(0)}`), landing(0)),
  );
  return group;
}
