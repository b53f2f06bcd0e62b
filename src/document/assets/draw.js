// A picture's pieces as SVG, where its layout puts them.
import { drawArrow } from "./arrows.js";
import { drawing, shape } from "./dom.js";
import { AXIS_SIZE, Extent, Layout } from "./layout.js";
import { clamp } from "./text.js";

/** @import { Film, Look, Piece, Point } from "./layout.js" */

/** The places of the pips on a half, in a square of three by three. */
const PIPS = "|4|26|246|0268|02468|023568|0234568|01235678|012345678".split("|");
/** A tick, a cross, an arrowhead and a flag, for a disc of radius 8. */
const SIGNS = {
  good: "M-4 0l3 3 5-6",
  bad: "M-3-3l6 6m0-6l-6 6",
  start: "M-2-3.2l5.4 3.2-5.4 3.2z",
  goal: "M-2.5 4.5v-9l6.5 2.5-6.5 2.5",
};

/** @type {(kind: keyof SIGNS, x: number, y: number, radius: number) => SVGElement} */
export function drawBadge(kind, x, y, radius) {
  return shape(
    "g",
    { class: `badge ${kind}`, transform: `translate(${x} ${y}) scale(${radius / 8})` },
    shape("circle", { r: 8 }),
    shape("path", { class: "sign", d: SIGNS[kind] }),
  );
}

/** @type {(digit: string, x: number, y: number, side: number) => SVGElement} */
function drawHalf(digit, x, y, side) {
  const pips = [...PIPS[Number(digit)]].map(Number).map((place) => {
    const [across, down] = [(place % 3) - 1, Math.floor(place / 3) - 1];
    const [cx, cy] = [x + 0.25 * side * across, y + 0.25 * side * down];
    return shape("circle", { class: "pip", cx, cy, r: Math.max(1.4, 0.09 * side) });
  });
  return shape("g", { class: "half" }, ...pips);
}

/** @type {(piece: Piece, layout: Layout, width: number, middle: number) => SVGElement[]} */
function drawBody(piece, layout, width, middle) {
  const { look } = piece;
  if (!look.text) return [];
  if (look.shape === "domino") {
    const side = Math.min(width / 2, layout.body);
    const [y1, y2] = [middle - 0.36 * side, middle + 0.36 * side];
    return [
      drawHalf(look.text[0], width / 4, middle, side),
      shape("line", { x1: width / 2, x2: width / 2, y1, y2 }),
      drawHalf(look.text[1], 0.75 * width, middle, side),
    ];
  }
  const isCaption = look.shape === "text" && look.tone === "faint";
  const size = Math.min(layout.textSize, isCaption ? 15 : Infinity);
  const spans = layout.linesOf(piece).map((line, i, { length }) => {
    const y = middle + 1.2 * size * (i - (length - 1) / 2);
    return shape("tspan", { x: width / 2, y }, line);
  });
  return [shape("text", { class: "text", "font-size": size }, ...spans)];
}

/** @type {(piece: Piece, layout: Layout, width: number) => SVGElement} */
function drawFoot({ name, look }, { body, footSize, footLines }, width) {
  const labels = Object.entries({ name, note: look.note ?? "" }).filter(([, text]) => text);
  const y = body + footSize / 2;
  const spans = labels.map(([kind, text], i) =>
    footLines > 1
      ? shape("tspan", { class: kind, x: width / 2, y: y + i * (footSize + 3) }, text)
      : shape("tspan", { class: kind, dx: (i * footSize) / 2 }, text),
  );
  return shape("text", { class: "foot", x: width / 2, y, "font-size": footSize }, ...spans);
}

/** @type {(piece: Piece, layout: Layout) => SVGElement} */
function drawPiece(piece, layout) {
  const { at, look, name } = piece;
  const { x, y, span } = layout.placeOf(at);
  const [width, height] = [span * layout.pitch - layout.gap, layout.rowPitch - layout.rowGap];
  const hasFoot = Boolean(name || look.note);
  const middle = hasFoot || look.shape === "text" ? layout.body / 2 : height / 2;
  const group = shape("g", {
    class: `piece ${look.shape}-shape ${look.tone}${look.shade ? " shaded" : ""}`,
    transform: `translate(${x + layout.gap / 2} ${y + layout.rowGap / 2})`,
    "data-at": at.join(),
    style: `--depth: ${look.shade ? 8 + 72 * look.shade : 0}%`,
  });
  if (look.shape === "rule") {
    group.append(shape("line", { x2: width, y1: middle, y2: middle }));
    return group;
  }
  if (look.shape !== "text" || !["plain", "faint"].includes(look.tone))
    group.append(shape("rect", { class: "box", width, height, rx: clamp(width / 8, 2, 6) }));
  group.append(...drawBody(piece, layout, width, middle));
  if (hasFoot) group.append(drawFoot(piece, layout, width));
  const radius = clamp(0.2 * Math.min(layout.pitch, layout.body + 4), 4, 8);
  // A badge hangs over the corner, as far as the gap lets it.
  const inset = Math.max(radius / 4, radius - 2 - layout.gap / 2);
  if (look.tone === "good" || look.tone === "bad")
    group.append(drawBadge(look.tone, width - inset, inset, radius));
  if (look.isStart) group.append(drawBadge("start", inset, inset, radius + 1));
  if (look.isGoal) group.append(drawBadge("goal", width - inset, inset, radius + 1));
  return group;
}

/**
 * Round the whole piece that has this cell.
 * @type {(at: Point, layout: Layout) => SVGElement}
 */
function drawCursor(at, layout) {
  const holder = layout.extent.shown.find(
    ({ at: [row, column], span }) => row === at[0] && column <= at[1] && at[1] < column + span,
  );
  const { x, y, span } = layout.placeOf(holder?.at ?? at);
  const [right, bottom] = [span * layout.pitch, layout.rowPitch];
  const arm = Math.min(11, layout.pitch / 4);
  const [lower, inner] = [bottom - arm, right - arm];
  return shape("path", {
    class: "cursor",
    transform: `translate(${x} ${y})`,
    "data-at": at.join(),
    d: `M0 ${arm}V0h${arm}M${inner} 0h${arm}v${arm}M0 ${lower}v${arm}h${arm}M${right} ${lower}v${arm}h${-arm}`,
  });
}

/** @type {(layout: Layout) => SVGElement[]} */
function drawAxes({ extent: { picture, rows, margin }, bands, pitch, rowPitch }) {
  /** @type {(i: number, x: number, y: number) => SVGElement} */
  const label = (i, x, y) =>
    shape(
      "text",
      { class: "axis", x, y, "font-size": AXIS_SIZE },
      `${i + (picture.firstNumber ?? 0)}`,
    );
  return bands.flatMap(({ first, count, top }) => [
    ...Array.from({ length: rows }, (_, i) => label(i, 8, top + (i + 0.5) * rowPitch)),
    ...Array.from({ length: count }, (_, i) =>
      label(first + i, margin + (i + 0.5) * pitch, top - 12),
    ),
  ]);
}

/** @type {(layout: Layout, film: Film, index: number) => SVGElement} */
export function drawFrame(layout, film, index) {
  const { picture } = layout.extent;
  const { spare } = layout;
  const pieces = picture.pieces.map((piece) => ({ ...piece }));
  for (const frame of film.frames.slice(0, index + 1)) {
    for (const change of frame.changes) pieces[change.piece].look = change.look;
  }
  const { caption, changes, arrows, cursor } = film.frames[index];
  const drawn = pieces.map((piece) =>
    piece.look.shape === "none" ? [] : [drawPiece(piece, layout)],
  );
  // A step's last change is the one that it is about.
  if (index > 0) drawn[changes.at(-1)?.piece ?? -1]?.[0]?.classList.add("changed");
  const svg = drawing(
    [-spare, -spare, layout.width + 2 * spare, layout.height + 2 * spare],
    caption || pieces.map(({ look }) => look.text).join(" "),
    ...(picture.numbered ? drawAxes(layout) : []),
    ...drawn.flat(),
    ...arrows.map((arrow) => drawArrow(arrow, arrows, layout)),
    ...(cursor ? [drawCursor(cursor, layout)] : []),
  );
  svg.style.setProperty("--bold", `${clamp(layout.pitch / 16, 1.6, 3)}px`);
  return svg;
}

/**
 * For a legend.
 * @type {(look: Look) => SVGElement}
 */
export function drawSample(look) {
  if (look.shape === "step" || look.shape === "jump") {
    const shaft = look.shape === "jump" ? "M2 18Q12 6 22 13" : "M2 14H22";
    return drawing(
      [0, 0, 30, 28],
      "",
      shape(
        "g",
        { class: `arrow ${look.tone} ${look.shape}` },
        shape("path", { class: "shaft", d: shaft }),
        shape("path", { class: "head", d: "M29 14l-9-5v10z" }),
      ),
    );
  }
  const isPiece = look.shape !== "cursor";
  const shown = { ...look, text: look.note ?? look.text, note: "" };
  /** @type {Piece} */
  const piece = { at: [0, 0], look: shown, span: 1, name: "" };
  const layout = new Layout(new Extent({ pieces: [piece], films: [], legend: [] }), 120, 24);
  const sample = isPiece ? drawPiece(piece, layout) : drawCursor(piece.at, layout);
  return drawing([-2, -2, layout.width + 4, layout.height + 4], "", sample);
}
