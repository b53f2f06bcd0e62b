// Fits a picture into a width. Its cells shrink while their texts can be read. Below that, lists
// wrap, and a map is cut into bands of columns that stand one below the other.
import { brokenToFit, clamp, greatest, textWidth } from "./text.js";

/** @typedef {[row: number, column: number]} Point */
/**
 * @typedef {{shape: string, text: string, tone: string, note?: string, shade?: number,
 *   isStart?: boolean, isGoal?: boolean}} Look
 */
/** @typedef {{at: Point, look: Look, span: number, name: string}} Piece */
/** @typedef {{from: Point, to: Point, jump: boolean, tone: string}} Arrow */
/** @typedef {{piece: number, look: Look}} Change */
/** @typedef {{caption: string, changes: Change[], arrows: Arrow[], cursor?: Point}} Frame */
/** @typedef {{label: string, frames: Frame[]}} Film */
/**
 * @typedef {{pieces: Piece[], films: Film[], legend: {look: Look, text: string}[],
 *   opensAtEnd?: boolean, numbered?: boolean, firstNumber?: number, hasLists?: boolean}} Picture
 */
/** @typedef {{x: number, y: number, span: number}} Place The corner of a cell, and its columns. */
/** @typedef {{first: number, count: number, top: number}} Band */

export const TEXT_WEIGHT = 600;
export const AXIS_SIZE = 11;
const LEAST_TEXT = 10;
const LEAST_FOOT = 9;
const LARGEST_CELL = 60;
const MARGIN = 3;
const AXIS_MARGIN = 22;
const SPARE = 6;
const BETWEEN_BANDS = 14;

/** A card's operations each get a line. */
const partsOf = (/** @type {string} */ text) => text.replace(",…", "…").split(/(?<=,)(?=[A-Z])/);

/** What is the same at every width. All frames count, so that nothing shifts while a film plays. */
export class Extent {
  /** @param {Picture} picture */
  constructor(picture) {
    const frames = picture.films.flatMap((film) => film.frames);
    const changed = frames
      .flatMap((frame) => frame.changes)
      .map(({ piece, look }) => ({ ...picture.pieces[piece], look }));
    this.picture = picture;
    /** Each piece with each look that it ever has. */
    this.shown = [...picture.pieces, ...changed].filter(({ look }) => look.shape !== "none");
    const ends = this.shown.map(({ at, span }) => [at[0] + 1, at[1] + span]);
    this.rows = greatest(
      ends.map(([row]) => row),
      1,
    );
    this.columns = greatest(
      ends.map(([, column]) => column),
      1,
    );
    this.hasArrows = frames.some((frame) => frame.arrows.length > 0);
    this.hasJumps = frames.some((frame) => frame.arrows.some((arrow) => arrow.jump));
    this.margin = picture.numbered ? AXIS_MARGIN : MARGIN;
    /** The narrowest column in which every text can be read. */
    this.leastPitch = greatest(
      this.shown.map((piece) => this.leastWidthOf(piece) / piece.span),
      picture.numbered ? 18 : 13,
    );
    /** Below this, pictures stand one above the other rather than side by side. */
    this.easyWidth = this.margin + MARGIN + this.columns * Math.max(1.2 * this.leastPitch, 25);
  }

  /** @param {Piece} piece */
  leastWidthOf({ look, name, span }) {
    // Texts in lists are long, and worth a larger size.
    const size = this.picture.hasLists ? 12 : LEAST_TEXT;
    const texts = look.shape === "domino" ? [] : partsOf(look.text);
    const body = greatest(texts.map((text) => textWidth(text, size, TEXT_WEIGHT)));
    const foot = Math.max(textWidth(name, LEAST_FOOT), textWidth(look.note ?? "", LEAST_FOOT));
    const inner = Math.max(body && body + 4, foot + 2);
    let width = inner;
    while (width - this.gapAt(width / span) < inner) ++width;
    return width;
  }

  /**
   * Between two pieces, and wider where arrows must pass.
   * @param {number} pitch
   */
  gapAt(pitch) {
    return clamp((pitch - 20) * (this.hasArrows ? 0.42 : 0.24), 2, this.hasArrows ? 14 : 8);
  }
}

export class Layout {
  /**
   * @param {Extent} extent
   * @param {number} width
   */
  constructor(extent, width, largest = clamp(480 / extent.rows, 42, LARGEST_CELL)) {
    const { picture, columns, leastPitch, margin, shown } = extent;
    const forJumps = extent.hasJumps ? SPARE : 0;
    const isFolded =
      columns * leastPitch > width - margin - MARGIN - 2 * forJumps && !picture.hasLists;
    /** All round, for a jump along the rim or an arrow that leaves its band. */
    this.spare = isFolded && extent.hasArrows ? SPARE : forJumps;
    const room = width - margin - MARGIN - 2 * this.spare;
    const fitting = Math.max(1, Math.floor(room / leastPitch));
    const widest = greatest(
      shown.map(({ look, span }) => (look.shape === "rule" ? 1 : span)),
      1,
    );
    // A piece that starts in a band's last column hangs over its end.
    const bandCount = Math.ceil(columns / Math.max(1, fitting - widest + 1));
    const perBand = isFolded ? Math.ceil(columns / bandCount) : columns;
    const across = isFolded ? perBand + widest - 1 : Math.min(columns, Math.max(fitting, 3));

    this.extent = extent;
    /** From one column to the next. */
    this.pitch = Math.min(room / across, Math.max(largest, leastPitch));
    this.gap = extent.gapAt(this.pitch);
    this.rowGap = Math.max(this.gap, extent.hasArrows ? 7 : 3);
    this.width = margin + across * this.pitch + MARGIN;
    this.widestSpan = picture.hasLists && across < columns ? across - 1 : across;

    const texts = shown.filter(({ look }) => look.text && look.shape !== "domino");
    this.textSize = Math.floor(clamp(0.5 * Math.min(this.pitch, largest), 12, 22));
    const overflows = (/** @type {Piece} */ { look, span }) =>
      partsOf(look.text).some(
        (part) => textWidth(part, this.textSize, TEXT_WEIGHT) > this.roomIn(span) - 2,
      );
    if (picture.hasLists) this.textSize = Math.min(this.textSize, 15);
    while (this.textSize > LEAST_TEXT && texts.some(overflows)) --this.textSize;
    const lines = greatest(
      texts.map((piece) => this.linesOf(piece).length),
      1,
    );
    const square = Math.min(this.pitch, picture.hasLists ? 40 : largest) - this.gap;
    /** The height of a piece without its foot. */
    this.body = Math.max(square, texts.length ? 1.2 * lines * this.textSize + 8 : 0);

    // A foot has the name and the note, on one line where they fit.
    const feet = shown.filter(({ name, look }) => name || look.note);
    const fit = (/** @type {(piece: Piece) => string[]} */ textsOf) =>
      feet.every((piece) =>
        textsOf(piece).every((text) => textWidth(text, this.footSize) <= this.roomIn(piece.span)),
      );
    this.footSize = Math.floor(clamp(0.3 * this.pitch, 10, 12));
    const isOneLine = fit(({ name, look }) => [`${name}   ${look.note ?? ""}`]);
    while (this.footSize > LEAST_FOOT && !fit(({ name, look }) => [name, look.note ?? ""]))
      --this.footSize;
    const hasBoth = feet.some(({ name, look }) => name && look.note);
    this.footLines = feet.length === 0 ? 0 : hasBoth && !isOneLine ? 2 : 1;
    if (this.footLines > 0 && texts.length > 0)
      this.body = Math.max(
        0.8 * this.body,
        1.2 * lines * this.textSize + (picture.hasLists ? 13 : 6),
      );
    /** From one row to the next. */
    this.rowPitch = this.body + this.footLines * (this.footSize + 3) + this.rowGap;

    /** @type {Band[]} */
    this.bands = [];
    /** @type {Map<string, Place>} By the cell of a piece, and for a map by every cell. */
    this.places = new Map();
    this.height = picture.hasLists && across < columns ? this.wrap(across) : this.fold(perBand);
  }

  /** @param {number} span */
  roomIn(span) {
    return Math.min(span, this.widestSpan) * this.pitch - this.gap - 2;
  }

  /** @param {Piece} piece */
  linesOf({ look, span }) {
    return partsOf(look.text).flatMap((part) =>
      brokenToFit(part, this.roomIn(span) - 2, this.textSize, TEXT_WEIGHT),
    );
  }

  /** @param {Point} at */
  placeOf(at) {
    return /** @type {Place} */ (this.places.get(at.join()));
  }

  /**
   * Places every cell, and returns the height.
   * @param {number} perBand
   */
  fold(perBand) {
    const { rows, columns, margin, shown } = this.extent;
    const bandHeight = margin + rows * this.rowPitch + BETWEEN_BANDS;
    for (let first = 0; first < columns; first += perBand) {
      const top = margin + this.bands.length * bandHeight;
      this.bands.push({ first, count: Math.min(perBand, columns - first), top });
    }
    /** @type {(at: Point, span: number) => void} */
    const place = ([row, column], span) => {
      const { first, top } = this.bands[Math.floor(column / perBand)];
      const fitting = Math.min(span, this.widestSpan - (column - first));
      for (let i = 0; i < fitting; ++i) {
        const [x, y] = [margin + (column - first + i) * this.pitch, top + row * this.rowPitch];
        this.places.set([row, column + i].join(), { x, y, span: i === 0 ? fitting : 1 });
      }
    };
    for (let cell = 0; cell < rows * columns; ++cell)
      place([Math.floor(cell / columns), cell % columns], 1);
    for (const { at, span } of shown) place(at, span);
    return this.bands.length * bandHeight - BETWEEN_BANDS + MARGIN;
  }

  /**
   * Places the pieces of each list after its heading, and returns the height.
   * @param {number} across
   */
  wrap(across) {
    const pieces = this.extent.shown.toSorted((a, b) => a.at[0] - b.at[0] || a.at[1] - b.at[1]);
    let [line, next, indent] = [-1, 0, 0];
    for (const { at, span: wanted } of pieces) {
      if (this.places.has(at.join())) continue;
      const span = Math.min(wanted, this.widestSpan);
      if (at[1] === 0) [line, next, indent] = [line + 1, 0, span];
      if (next + span > across) [line, next] = [line + 1, Math.min(indent, across - span)];
      const [x, y] = [MARGIN + next * this.pitch, MARGIN + line * this.rowPitch];
      this.places.set(at.join(), { x, y, span });
      next += span;
    }
    return (line + 1) * this.rowPitch + 2 * MARGIN;
  }
}
