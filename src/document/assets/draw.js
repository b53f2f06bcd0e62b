// Pieces, arrows and overviews as SVG.
import { shape } from "./dom.js";

/** @typedef {[row: number, column: number]} Point */
/** @typedef {{shape: string, text: string, tone: string, note?: string, shade?: number}} Look */
/** @typedef {{at: Point, look: Look, span: number, name: string}} Piece */
/** @typedef {{from: Point, to: Point, jump: boolean, tone: string}} Arrow */
/** @typedef {{piece: number, look: Look}} Change */
/** @typedef {{caption: string, changes: Change[], arrows: Arrow[], cursor?: Point}} Frame */
/** @typedef {{label: string, frames: Frame[]}} Film */
/**
 * @typedef {{pieces: Piece[], films: Film[], legend: {look: Look, text: string}[],
 *   opensAtEnd: boolean, numbered: boolean}} Picture
 */
/** @typedef {{rows: string[], blank: string, shaded: string, marked: string}} Overview */
/** @typedef {{rows: number, columns: number, width: number, height: number}} Grid */

const CELL = 48;
/** Round each piece, so that arrows fit between them. */
const INSET = 5;
/** The strip at the foot of a piece, for its name and note. */
const FOOT = 14;
/** The places of the pips on a half, in a square of three by three. */
const PIPS = "|4|26|246|0268|02468|023568|0234568|01235678|012345678".split("|");

/**
 * One grid for all frames, so that nothing shifts while a film plays.
 * @param {Picture} picture
 * @returns {Grid}
 */
export function measure({ pieces, films }) {
  const changes = films.flatMap((film) => film.frames.flatMap((frame) => frame.changes));
  const shown = [
    ...pieces,
    ...changes.map((change) => ({ ...pieces[change.piece], look: change.look })),
  ].filter((piece) => piece.look.shape !== "none");
  const hasFeet = shown.some((piece) => piece.name || piece.look.note);
  return {
    rows: shown.reduce((most, piece) => Math.max(most, piece.at[0] + 1), 1),
    columns: shown.reduce((most, piece) => Math.max(most, piece.at[1] + piece.span), 1),
    width: CELL,
    height: CELL + (hasFeet ? FOOT : 0),
  };
}

/** @type {(digit: string, x: number, y: number) => SVGElement} */
function drawHalf(digit, x, y) {
  const pips = [...PIPS[Number(digit)]].map(Number).map((place) => {
    const [across, down] = [(place % 3) - 1, Math.floor(place / 3) - 1];
    return shape("circle", { class: "pip", cx: x + 8.5 * across, cy: y + 8.5 * down, r: 3.2 });
  });
  return shape("g", { class: "half" }, shape("title", {}, digit), ...pips);
}

/**
 * Long text is set smaller, and broken at a comma before a capital.
 * @type {(text: string, x: number, y: number, room: number) => SVGElement}
 */
function drawText(text, x, y, room) {
  const lines = text.replace(",…", "…").split(/(?<=,)(?=[A-Z])/);
  const longest = Math.max(...lines.map((line) => line.length));
  const size = Math.min(lines.length > 1 || longest > 2 ? 15 : 22, (1.6 * room) / longest);
  const spans = lines.map((line, i) =>
    shape("tspan", { x, y: y + size * (i - (lines.length - 1) / 2) }, line),
  );
  return shape("text", { class: "text", "font-size": size }, ...spans);
}

/** @type {(tone: string, x: number, y: number) => SVGElement} */
function drawBadge(tone, x, y) {
  const d = tone === "good" ? "M-4 0l3 3 5-6" : "M-3-3l6 6m0-6l-6 6";
  return shape(
    "g",
    { transform: `translate(${x} ${y})` },
    shape("circle", { class: "badge", r: 8 }),
    shape("path", { class: "sign", d }),
  );
}

/** @type {(piece: Piece, grid: Grid) => SVGElement} */
function drawPiece({ at, look, span, name }, grid) {
  const [width, height] = [span * grid.width, grid.height];
  const note = look.note ?? "";
  const middle = name || note || look.shape === "text" ? CELL / 2 : height / 2;
  const group = shape("g", {
    class: `piece ${look.shape}-shape ${look.tone}${look.shade ? " shaded" : ""}`,
    transform: `translate(${at[1] * grid.width} ${at[0] * height})`,
    "data-at": at.join(),
    style: `--depth: ${look.shade ? 8 + 72 * look.shade : 0}%`,
  });
  if (look.shape === "rule") {
    group.append(shape("line", { x1: INSET, x2: width - INSET, y1: middle, y2: middle }));
    return group;
  }
  if (look.shape !== "text" || !["plain", "faint"].includes(look.tone)) {
    const size = { width: width - 2 * INSET, height: height - 2 * INSET };
    group.append(shape("rect", { class: "box", x: INSET, y: INSET, ...size, rx: 6 }));
  }
  if (look.shape === "domino" && look.text) {
    group.append(
      drawHalf(look.text[0], CELL / 2 + 2, middle),
      shape("line", { x1: CELL, x2: CELL, y1: 2 * INSET, y2: CELL - 2 * INSET }),
      drawHalf(look.text[1], 1.5 * CELL - 2, middle),
    );
  } else if (look.text) {
    group.append(drawText(look.text, width / 2, middle, width - 3 * INSET));
  }
  const labels = Object.entries({ name, note }).filter(([, text]) => text);
  const size = Math.min(11, (1.6 * (width - 4 * INSET)) / (name.length + note.length + 1));
  const spans = labels.map(([kind, text], i) =>
    shape("tspan", { class: kind, dx: i * 0.6 * size, style: `font-size: ${size}px` }, text),
  );
  group.append(shape("text", { x: width / 2, y: height - INSET - 9 }, ...spans));
  if (["good", "bad"].includes(look.tone)) group.append(drawBadge(look.tone, width - 8, 8));
  return group;
}

/**
 * From the rim of one cell to the rim of another. A jump bows to one side, so that it clears the
 * cells between and a step back along the same line.
 * @type {(arrow: Arrow, grid: Grid) => SVGElement}
 */
function drawArrow({ from, to, jump, tone }, grid) {
  const [dx, dy] = [(to[1] - from[1]) * grid.width, (to[0] - from[0]) * grid.height];
  const rim = (dx === 0 ? grid.height : grid.width) / 2 - 8;
  const tip = Math.hypot(dx, dy) - rim;
  const bow = jump ? Math.min(22, (tip - rim) / 3) : 0;
  const bend = (Math.atan2(bow, (tip - rim) / 2) * 180) / Math.PI;
  const [x, y] = [(from[1] + 0.5) * grid.width, (from[0] + 0.5) * grid.height];
  return shape(
    "g",
    {
      class: `arrow ${tone}${jump ? " jump" : ""}`,
      transform: `translate(${x} ${y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`,
      "data-from": from.join(),
      "data-to": to.join(),
    },
    shape("path", {
      class: "shaft",
      d: `M${rim} 0Q${(rim + tip) / 2} ${-bow} ${tip - 5} ${-bow / 8}`,
    }),
    shape("path", {
      class: "head",
      d: "M2 0l-13-7.5v15z",
      transform: `translate(${tip}) rotate(${bend})`,
    }),
  );
}

/** @type {(at: Point, grid: Grid) => SVGElement} */
function drawCursor(at, { width, height }) {
  const [right, bottom] = [width - 1, height - 1];
  return shape("path", {
    class: "cursor",
    transform: `translate(${at[1] * width} ${at[0] * height})`,
    "data-at": at.join(),
    d: `M1 12V1h11M${right} 12V1h-11M1 ${bottom - 11}v11h11M${right} ${bottom - 11}v11h-11`,
  });
}

/** @type {(grid: Grid) => SVGElement[]} */
function drawAxes({ rows, columns, width, height }) {
  /** @type {(i: number, x: number, y: number) => SVGElement} */
  const label = (i, x, y) => shape("text", { class: "axis", x, y }, String(i));
  return [
    ...Array.from({ length: rows }, (_, i) => label(i, -10, (i + 0.5) * height)),
    ...Array.from({ length: columns }, (_, i) => label(i, (i + 0.5) * width, -10)),
  ];
}

/**
 * Below this its text could not be read. The names and notes at a piece's foot are the smallest.
 * @type {(picture: Picture, grid: Grid) => number}
 */
export function leastWidth(picture, grid) {
  const scale = grid.height > CELL ? 0.82 : 0.53;
  return scale * (grid.columns * grid.width + (picture.numbered ? 40 : 6));
}

/** @type {(picture: Picture, grid: Grid, film: Film, index: number) => SVGElement} */
export function drawFrame(picture, grid, film, index) {
  const pieces = picture.pieces.map((piece) => ({ ...piece }));
  for (const frame of film.frames.slice(0, index + 1)) {
    for (const change of frame.changes) pieces[change.piece].look = change.look;
  }
  const { caption, changes, arrows, cursor } = film.frames[index];
  const drawn = pieces.map((piece) =>
    piece.look.shape === "none" ? [] : [drawPiece(piece, grid)],
  );
  // A step's last change is the one that it is about.
  if (index > 0) drawn[changes.at(-1)?.piece ?? -1]?.[0]?.classList.add("changed");
  const margin = picture.numbered ? 20 : 3;
  const width = grid.columns * grid.width + 2 * margin;
  const height = grid.rows * grid.height + margin + 3;
  // A small picture grows, unless it is tall. A wide one shrinks while it can be read, then scrolls.
  const largest = Math.max(0.9, Math.min(picture.numbered ? 1.5 : 1.2, 480 / height));
  return shape(
    "svg",
    {
      viewBox: `${-margin} ${-margin} ${width} ${height}`,
      role: "img",
      "aria-label": caption,
      style: `max-width: ${largest * width}px; min-width: ${leastWidth(picture, grid)}px`,
    },
    ...(picture.numbered ? drawAxes(grid) : []),
    ...drawn.flat(),
    ...arrows.map((arrow) => drawArrow(arrow, grid)),
    ...(cursor ? [drawCursor(cursor, grid)] : []),
  );
}

/** @type {(look: Look) => SVGElement} */
export function drawSample(look) {
  const grid = { rows: 1, columns: 1, width: CELL, height: CELL };
  const sample = shape("svg", { viewBox: `0 0 ${CELL} ${CELL}`, "aria-hidden": "true" });
  if (look.shape === "cursor") {
    sample.append(drawCursor([0, 0], grid));
  } else if (look.shape === "step" || look.shape === "jump") {
    const jump = look.shape === "jump";
    sample.append(drawArrow({ from: [0, -0.7], to: [0, 0.7], jump, tone: look.tone }, grid));
  } else {
    const plain = { ...look, text: look.note ?? look.text, note: "" };
    sample.append(drawPiece({ at: [0, 0], look: plain, span: 1, name: "" }, grid));
  }
  return sample;
}

/**
 * @param {string[]} rows A patch is " " for blank, "#" for marked, or a digit for a shade.
 * @returns {SVGElement}
 */
export function drawOverview(rows) {
  const side = 10;
  const [width, height] = [side * rows[0].length, side * rows.length];
  const picture = shape("svg", { viewBox: `-1 -1 ${width + 2} ${height + 2}` });
  rows.forEach((row, down) => {
    [...row].forEach((patch, across) => {
      const [x, y] = [across * side, down * side];
      if (patch === "#") {
        picture.append(shape("circle", { class: "mark", cx: x + 5, cy: y + 5, r: 4 }));
      } else if (patch !== " ") {
        const style = `--depth: ${20 + 8 * Number(patch)}%`;
        picture.append(shape("rect", { class: "patch", x, y, width: side, height: side, style }));
      }
    });
  });
  picture.append(shape("rect", { class: "outline", width, height }));
  return picture;
}
