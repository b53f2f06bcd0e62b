// From a source to the function that loads it as a CommonJS module.
import { parse } from "acorn";
import { simple as walk } from "acorn-walk";

/** @import { Node, Program } from "acorn" */

const PARAMETERS = "exports, require, module, __filename, __dirname";
/** Between two looks at the clock, a program makes this many steps. */
const STEPS = 2000;
/** Node's own stack holds this many arguments, and a worker's about half of them. */
const MOST_SPREAD = 100_000;

/** @type {(source: string) => Program} */
const treeOf = (source) => parse(source, { ecmaVersion: "latest", sourceType: "commonjs" });

/**
 * As `node --check` reports it; empty for a sound source. The browser's words are Node's, and only
 * the parser says where.
 * @type {(source: string, path: string) => string}
 */
export function syntaxErrorIn(source, path) {
  let complaint = "";
  try {
    new Function(PARAMETERS, source.replace(/^#!/, "//"));
  } catch (error) {
    complaint = String(error);
  }
  try {
    treeOf(source);
    return complaint && `${path}:1\n\n${complaint}\n`;
  } catch (error) {
    const { loc, message } = /** @type {any} */ (error);
    const line = source.split("\n")[loc.line - 1];
    const mark = line.slice(0, loc.column).replace(/[^\t]/g, " ");
    return `${path}:${loc.line}\n${line}\n${mark}^\n\n${complaint || `SyntaxError: ${message}`}\n`;
  }
}

/**
 * Math.max or Math.min of as many values as fit on Node's stack.
 * @type {(pick: (...values: number[]) => number, values: number[]) => number}
 */
function spread(pick, values) {
  const AT_ONCE = 10_000;
  if (values.length <= AT_ONCE || values.length > MOST_SPREAD) return pick(...values);
  return pick(pick(...values.slice(0, AT_ONCE)), spread(pick, values.slice(AT_ONCE)));
}

/**
 * A browser takes seconds to end a busy worker, so every loop and function looks at the clock now
 * and then. No line changes its number.
 * @param {string} source
 */
function withSteps(source) {
  const STEP = "--puli$steps<0&&puli$look()";
  /** @type {{at: number, order: number, text: string, skipped?: number}[]} */
  const insertions = [];
  // The walk meets a node after those within it, whose insertions must lie inside its own.
  /** @type {(node: Node, before: string, after: string) => void} */
  const surround = ({ start, end }, before, after) => {
    const order = insertions.length + 1;
    insertions.push({ at: start, order: 2 * source.length - order, text: before });
    insertions.push({ at: end, order, text: after });
  };
  /** @type {(loop: {body: Node}) => void} */
  const inLoop = ({ body }) => surround(body, `{${STEP};`, "}");
  walk(treeOf(source), {
    ForStatement: inLoop,
    ForInStatement: inLoop,
    ForOfStatement: inLoop,
    WhileStatement: inLoop,
    DoWhileStatement: inLoop,
    Function({ body }) {
      if (body.type !== "BlockStatement") return surround(body, `(${STEP},`, ")");
      const first = body.body.find((statement) => !("directive" in statement));
      if (first) surround(first, `${STEP};`, "");
    },
    CallExpression({ callee, arguments: values, start, end }) {
      const opening = /^Math\.(max|min)\($/.test(source.slice(start, callee.end + 1));
      if (!opening || !values.some(({ type }) => type === "SpreadElement")) return;
      surround(callee, "puli$spread(", "");
      insertions.push({ at: callee.end, order: 2 * source.length, text: ",[", skipped: 1 });
      insertions.push({ at: end - 1, order: source.length, text: "]" });
    },
  });
  insertions.sort((a, b) => a.at - b.at || a.order - b.order);
  let text = "";
  let copied = 0;
  for (const { at, text: inserted, skipped = 0 } of insertions) {
    text += source.slice(copied, at) + inserted;
    copied = at + skipped;
  }
  return text + source.slice(copied);
}

/** @typedef {(check: () => void) => (...parameters: unknown[]) => void} Script */

const MOST_KEPT = 16;
/** @type {Map<string, Script>} */
const scripts = new Map();

/**
 * The script takes a function that throws once the program must end.
 * @type {(source: string, path: string) => Script}
 */
export function scriptOf(source, path) {
  const key = `${path}\n${source}`;
  let script = scripts.get(key);
  if (script) return script;
  const plain = source.replace(/^#!/, "//");
  const body = /\/puli_\w+\.cjs$/.test(path) ? plain : withSteps(plain);
  const look = `const puli$look = () => { puli$check(); puli$steps = ${STEPS}; };`;
  const head = `var puli$steps = 0; ${look} return function (${PARAMETERS}) {`;
  const make = (0, eval)(`(puli$spread) => (puli$check) => { ${head}${body}\n}}\n//# sourceURL=${path}`);
  if (scripts.size === MOST_KEPT) scripts.clear();
  scripts.set(key, (script = /** @type {Script} */ (make(spread))));
  return script;
}
