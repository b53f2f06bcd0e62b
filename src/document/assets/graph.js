// A graph in its figure. Each connected part is a drawing of its own, and they wrap like words.
import { drawing, fitToWidth, html, legend, shape } from "./dom.js";
import { drawBadge } from "./draw.js";
import { isIn, routesOf } from "./graph_edges.js";
import { arrangements, neighboursIn, stepsFrom } from "./graph_nodes.js";
import { greatest, textWidth } from "./text.js";

/** @import { Words } from "./figures.js" */
/** @import { Box, Route } from "./graph_edges.js" */
/** @typedef {{name: string, isStart?: boolean, isGoal?: boolean}} Vertex */
/** @typedef {{from: number, to: number, label: string, isMarked: boolean}} Edge */
/** @typedef {{nodes: Vertex[], edges: Edge[], isDirected: boolean}} Part */
/** @typedef {Part & {labelsMean: string, marksMean: string, leftOut: string}} Graph */

const NODE_SIZE = 32;
const NODE_FONT = 14;
const LABEL_FONT = 12;
/** Round a drawing, for the badges and the thickness of lines. */
const MARGIN = 6;

const nodeWidth = (/** @type {Vertex} */ { name }) =>
  Math.max(NODE_SIZE, textWidth(name, NODE_FONT, 600) + 12);

/** @type {(graph: Graph) => Part[]} */
function partsOf({ nodes, edges, isDirected }) {
  const neighbours = neighboursIn({ count: nodes.length, links: edges });
  const left = new Set(nodes.keys());
  const parts = [];
  for (const first of left) {
    const steps = stepsFrom(neighbours, first);
    const members = [...left].filter((node) => steps[node] < Infinity);
    members.forEach((node) => left.delete(node));
    const own = edges
      .filter(({ from }) => members.includes(from))
      .map((edge) => ({ ...edge, from: members.indexOf(edge.from), to: members.indexOf(edge.to) }));
    parts.push({ nodes: members.map((node) => nodes[node]), edges: own, isDirected });
  }
  return parts.sort((a, b) => b.edges.length - a.edges.length);
}

/**
 * The first arrangement in which everything finds room, or else the one that leaves out least.
 * @type {(part: Part, width: number) => {boxes: Box[], routes: Route[], crowded: Edge[]}}
 */
function arranged({ nodes, edges, isDirected }, width) {
  const links = edges.map((edge) => ({
    ...edge,
    labelWidth: edge.label ? textWidth(edge.label, LABEL_FONT) + 6 : 0,
  }));
  const widestNode = greatest(nodes.map(nodeWidth));
  const widestLabel = greatest(links.map(({ labelWidth }) => labelWidth));
  const isRoot = (/** @type {Vertex} */ node, /** @type {number} */ i) =>
    isDirected ? edges.every(({ to }) => to !== i) : node.isStart;
  const form = {
    count: nodes.length,
    links,
    root: Math.max(0, nodes.findIndex(isRoot)),
    reach: Math.min(widestNode + (widestLabel ? widestLabel + 32 : 30), 130),
    pitch: Math.max(widestNode + 8, widestLabel + 14),
  };
  let best;
  for (const spots of arrangements(form, width - widestNode - 2 * MARGIN - 4)) {
    const xs = spots.map(({ x }) => x);
    const middle = (Math.min(...xs) + Math.max(...xs)) / 2;
    const boxes = spots.map(({ x, y }, i) => ({
      x: x - middle,
      y,
      width: nodeWidth(nodes[i]),
      height: NODE_SIZE,
    }));
    const routes = routesOf(boxes, links, width / 2 - MARGIN);
    const crowded = edges.filter(
      ({ label }, i) => routes[i].way.length < 2 || (label && !routes[i].label),
    );
    if (!best || crowded.length < best.crowded.length) best = { boxes, routes, crowded };
    if (crowded.length === 0) break;
  }
  return /** @type {NonNullable<typeof best>} */ (best);
}

/** @type {(node: Vertex, box: Box) => SVGElement} */
function drawNode({ name, isStart, isGoal }, { x, y, width, height }) {
  return shape(
    "g",
    { class: "node", transform: `translate(${x} ${y})` },
    shape("rect", { x: -width / 2, y: -height / 2, width, height, rx: height / 2 }),
    shape("text", { "font-size": NODE_FONT }, name),
    ...(isStart ? [drawBadge("start", 2 - width / 2, 2 - height / 2, 7)] : []),
    ...(isGoal ? [drawBadge("goal", width / 2 - 2, 2 - height / 2, 7)] : []),
  );
}

/**
 * The line breaks off round its label.
 * @type {(edge: {label: string, isMarked: boolean}, route: Route, isDirected: boolean) => SVGElement}
 */
function drawEdge({ label: text, isMarked }, { way, label }, isDirected) {
  const tip = way[way.length - 1];
  const shaft = isDirected ? way.filter(({ x, y }) => Math.hypot(x - tip.x, y - tip.y) > 7) : way;
  let d = "";
  let isDown = false;
  for (const spot of shaft) {
    const isHidden = Boolean(label && isIn(spot, label));
    if (!isHidden) d += `${isDown ? "L" : "M"}${spot.x.toFixed(1)} ${spot.y.toFixed(1)}`;
    isDown = !isHidden;
  }
  const group = shape("g", { class: `edge${isMarked ? " marked" : ""}` }, shape("path", { d }));
  if (isDirected) {
    const base = shaft.at(-1) ?? way[0];
    const angle = (Math.atan2(tip.y - base.y, tip.x - base.x) * 180) / Math.PI;
    const transform = `translate(${tip.x} ${tip.y}) rotate(${angle})`;
    group.append(shape("path", { class: "head", d: "M0 0l-10-5v10z", transform }));
  }
  if (label) group.append(shape("text", { x: label.x, y: label.y, "font-size": LABEL_FONT }, text));
  return group;
}

/** @type {(edge: Edge, part: Part) => string} */
const edgeInWords = ({ from, to, label }, { nodes, isDirected }) =>
  `${nodes[from].name} ${isDirected ? "→" : "–"} ${nodes[to].name}${label && ` (${label})`}`;

/** @type {(part: Part, width: number) => {svg: SVGElement, crowded: HTMLElement[]}} */
function drawPart(part, width) {
  const { boxes, routes, crowded } = arranged(part, width);
  const corners = [...boxes, ...routes.flatMap(({ label }) => label ?? [])].flatMap((box) =>
    [-0.5, 0.5].map((side) => ({ x: box.x + side * box.width, y: box.y + side * box.height })),
  );
  const spots = [...corners, ...routes.flatMap(({ way }) => way)];
  /** @type {(axis: "x" | "y", sign: number) => number} */
  const reach = (axis, sign) =>
    MARGIN +
    greatest(
      spots.map((spot) => sign * spot[axis]),
      -Infinity,
    );
  const [left, top] = [reach("x", -1), reach("y", -1)];
  const svg = drawing(
    [-left, -top, left + reach("x", 1), top + reach("y", 1)],
    part.edges.map((edge) => edgeInWords(edge, part)).join(", ") || part.nodes[0].name || '""',
    ...part.edges.flatMap((edge, i) =>
      routes[i].way.length < 2 ? [] : drawEdge(edge, routes[i], part.isDirected),
    ),
    ...part.nodes.map((node, i) => drawNode(node, boxes[i])),
  );
  const listed = crowded.map((edge) =>
    html("span", edge.isMarked ? { class: "marked" } : {}, edgeInWords(edge, part)),
  );
  return { svg, crowded: listed };
}

/** @type {(graph: Graph, words: Words) => HTMLElement} */
function legendOf({ nodes, edges, isDirected, labelsMean, marksMean }, words) {
  /** @type {(isMarked: boolean, label?: string) => SVGElement} */
  const edgeSample = (isMarked, label = "") => {
    const width = label ? textWidth(label, LABEL_FONT) + 6 : 0;
    const way = Array.from({ length: 15 + width / 2 }, (_, i) => ({ x: 2 * i, y: 0 }));
    const box = label ? { x: 11 + width / 2, y: 0, width, height: 16 } : undefined;
    const edge = drawEdge({ label, isMarked }, { way, label: box }, isDirected);
    return drawing([-1, -10, 32 + width, 20], "", edge);
  };
  const badge = (/** @type {"start" | "goal"} */ kind) =>
    drawing([-9, -9, 18, 18], "", drawBadge(kind, 0, 0, 8));
  const circle = drawNode({ name: "" }, { x: 0, y: 0, width: 18, height: 18 });
  const label = edges.find((edge) => edge.label)?.label;
  /** @type {[boolean, SVGElement, string][]} */
  const entries = [
    [true, drawing([-10, -10, 20, 20], "", circle), words.node],
    [edges.length > 0, edgeSample(false, label), label ? labelsMean : words.edge],
    [edges.some((edge) => edge.isMarked), edgeSample(true), marksMean],
    [nodes.some((node) => node.isStart), badge("start"), words.start],
    [nodes.some((node) => node.isGoal), badge("goal"), words.goal],
  ];
  return legend(entries.filter(([isThere]) => isThere).map(([, sample, text]) => [sample, text]));
}

/** @type {(figure: HTMLElement, graph: Graph, words: Words) => void} */
export function showGraph(figure, graph, words) {
  const parts = partsOf(graph);
  const stage = html("div", { class: "stage" });
  const remark = html("p", { class: "remark crowded" });
  figure.append(stage, remark, legendOf(graph, words));
  if (graph.leftOut) figure.append(html("p", { class: "remark" }, graph.leftOut));
  fitToWidth(stage, (width) => {
    const drawn = parts.map((part) => drawPart(part, width));
    const crowded = drawn.flatMap((one) => one.crowded);
    stage.replaceChildren(...drawn.map(({ svg }) => svg));
    remark.replaceChildren(words.crowded, ...crowded);
    remark.hidden = crowded.length === 0;
  });
}
