// From a source to the function that loads it as a CommonJS module.
import { parse } from "acorn";
import { ancestor, simple as walk } from "acorn-walk";

/** @import { AnyNode, CallExpression, NewExpression, Node, Program } from "acorn" */

const PARAMETERS = "exports, require, module, __filename, __dirname";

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
 * The variables that code within `scope` adds to or assigns, and so may make grow.
 * @param {Node} scope
 */
function changedIn(scope) {
  /** @type {Set<string>} */
  const names = new Set();
  /** @param {AnyNode} target */
  const addRootOf = (target) => {
    while (target.type === "MemberExpression") target = target.object;
    if (target.type === "Identifier") names.add(target.name);
    if (target.type === "ThisExpression") names.add("this");
  };
  walk(scope, {
    AssignmentExpression: ({ left }) => addRootOf(left),
    CallExpression: ({ callee }) => callee.type === "MemberExpression" && addRootOf(callee),
  });
  return [...names].filter((name) => !/^([A-Z][a-z]+|console|process|JSON)$/.test(name));
}

/**
 * A browser takes seconds to end a busy worker, and does not survive one that is out of memory. So
 * every loop and function calls the Watch now and then. No line changes its number.
 * @param {string} source
 */
function withWatch(source) {
  const LOOK = "--puli$steps<0&&puli$look()";
  /** A variable may be out of reach at that place. @param {Node} scope */
  const step = (scope) =>
    `if(${LOOK}){${changedIn(scope)
      .map((name) => `try{puli$.weigh(${name})}catch{}`)
      .join("")}}`;
  /** @type {{at: number, order: number, text: string, skipped?: number}[]} */
  const insertions = [];
  // The walk meets a node after those within it, whose insertions must lie inside its own.
  /** @type {(node: Node, before: string, after: string) => void} */
  const surround = ({ start, end }, before, after) => {
    const order = insertions.length + 1;
    insertions.push({ at: start, order: 2 * source.length - order, text: before });
    insertions.push({ at: end, order, text: after });
  };
  /** @type {(loop: Node & {body: Node}, _: unknown, above: Node[]) => void} */
  const inLoop = (loop, _, above) => {
    // An inner loop takes most of the steps, while an outer one adds to the variable.
    const outermost = above.find(({ type }) => /^(For|While|DoWhile)/.test(type)) ?? loop;
    surround(loop.body, `{${step(outermost)}`, "}");
  };
  /** @type {(call: CallExpression | NewExpression, _: unknown, above: Node[]) => void} */
  const inArrayMaker = ({ callee, arguments: [size, ...others] }, _, above) => {
    const name = source.slice(callee.start, callee.end);
    const makesArray = name === "Array.from" || (name === "Array" && others.length === 0);
    if (!makesArray || !size || size.type === "SpreadElement") return;
    // What a callback makes is mostly a row of a table that has no name yet.
    const maker = above.findLastIndex(({ type }) => type.includes("Function"));
    surround(size, "puli$.sized((", `),${above[maker - 1]?.type === "CallExpression"})`);
  };
  ancestor(treeOf(source), {
    NewExpression: inArrayMaker,
    ForStatement: inLoop,
    ForInStatement: inLoop,
    ForOfStatement: inLoop,
    WhileStatement: inLoop,
    DoWhileStatement: inLoop,
    Function({ body }) {
      if (body.type !== "BlockStatement") return surround(body, `(${LOOK},`, ")");
      const first = body.body.find((statement) => !("directive" in statement));
      if (first) surround(first, `;${step(body)}`, "");
    },
    CallExpression(call, state, above) {
      inArrayMaker(call, state, above);
      const { callee, arguments: values, start, end } = call;
      const opening = /^Math\.(max|min)\($/.test(source.slice(start, callee.end + 1));
      if (!opening || !values.some(({ type }) => type === "SpreadElement")) return;
      surround(callee, "puli$.spread(", "");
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

/** @typedef {(watch: import("./watch.js").Watch) => (...parameters: unknown[]) => void} Script */

const MOST_KEPT = 16;
/** @type {Map<string, Script>} */
const scripts = new Map();

/** @type {(source: string, path: string) => Script} */
export function scriptOf(source, path) {
  const key = `${path}\n${source}`;
  let script = scripts.get(key);
  if (script) return script;
  const plain = source.replace(/^#!/, "//");
  const body = /\/puli_(driver|imports)\.cjs$/.test(path) ? plain : withWatch(plain);
  const head = `var puli$steps = 0;
    const puli$look = () => { const weighs = puli$.look(); puli$steps = puli$.steps; return weighs; };
    return function (${PARAMETERS}) {`.replaceAll("\n", "");
  script = /** @type {Script} */ (
    (0, eval)(`(puli$) => { ${head}${body}\n}}\n//# sourceURL=${path}`)
  );
  if (scripts.size === MOST_KEPT) scripts.clear();
  scripts.set(key, script);
  return script;
}
