// The probe of a JavaScript program; languages/diagnostics.hpp says what it does. It is put at the
// end of the source, so it has only what is hoisted, and every name starts with "puli_".
/* exported puli_is, puli_at, puli_drop, puli_update */

/**
 * @typedef {object} PuliState
 * @property {number} edit
 * @property {number} meter
 * @property {number} steps
 * @property {number} end
 * @property {Float64Array} cells
 * @property {number} line
 * @property {number} reading
 * @property {boolean} [hasOverflowed]
 */

/** @type {PuliState | undefined} */
var puli_known;

/** @param {number} meter */
function puli_reading(meter) {
  return meter === 3 ? process.resourceUsage().maxRSS * 1024 : process.uptime();
}

function puli_state() {
  if (puli_known) return puli_known;
  const files = require("fs");
  const order = files.existsSync("puli_order") ? files.readFileSync("puli_order", "utf8") : "0 0";
  const [edit, meter, steps, seconds] = order.split(" ").map(Number);
  const cells = new Float64Array(meter ? files.statSync("puli_probe").size / 8 : 0);
  if (meter) process.on("exit", () => files.writeFileSync("puli_probe", Buffer.from(cells.buffer)));
  const reading = meter && puli_reading(meter);
  return (puli_known = {
    edit,
    meter,
    steps,
    end: Date.now() + 1000 * seconds,
    cells,
    line: 0,
    reading,
  });
}

/** @param {number} wanted */
function puli_is(wanted) {
  return puli_state().edit === wanted;
}

/** @param {number} line */
function puli_at(line) {
  const state = puli_state();
  if (--state.steps < 0 || (state.steps % 16 === 0 && state.meter && Date.now() > state.end))
    throw new Error("too many steps");
  if (state.meter) ++state.cells[2 * line];
  if (state.meter > 1) {
    const now = puli_reading(state.meter);
    state.cells[2 * state.line + 1] += now - state.reading;
    state.line = line;
    state.reading = now;
  }
  return true;
}

function puli_drop() {
  return 0;
}

/**
 * @param {number} line
 * @param {string} sign
 * @param {number} a
 * @param {number} b
 */
function puli_calculate(line, sign, a, b) {
  const result = sign === "+" ? a + b : sign === "-" ? a - b : a * b;
  if (!Number.isSafeInteger(a) || !Number.isSafeInteger(b) || Number.isSafeInteger(result))
    return result;
  const [left, right] = [BigInt(a), BigInt(b)];
  const exact = sign === "+" ? left + right : sign === "-" ? left - right : left * right;
  if (exact !== BigInt(result) && !puli_state().hasOverflowed) {
    puli_state().hasOverflowed = true;
    console.error(`\npuli overflow ${line} ${a} ${sign} ${b}`);
  }
  return result;
}

/** @type {typeof puli_calculate} */
function puli_update(line, sign, a, b) {
  puli_calculate(line, sign, a, b);
  return b;
}
