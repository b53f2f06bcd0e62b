// The ways of a graph's edges between nodes that have their places. No edge passes through a node
// or a label: what finds no room is left for the caller to list.

/** @import { Link, Spot } from "./graph_nodes.js" */
/** @typedef {Spot & {width: number, height: number}} Box By its middle. */
/** @typedef {{way: Spot[], label?: Box}} Route `way` is empty where there was no room. */

const LABEL_HEIGHT = 16;
/** Along an edge, where its label is tried. */
const SHARES = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82, 0.1, 0.9];

/** @type {(spot: Spot, box: Box, margin?: number) => boolean} */
export const isIn = (spot, box, margin = 0) =>
  Math.abs(spot.x - box.x) < box.width / 2 + margin &&
  Math.abs(spot.y - box.y) < box.height / 2 + margin;

/**
 * A node's ends are round.
 * @type {(spot: Spot, node: Box, margin: number) => boolean}
 */
function isInNode(spot, { x, y, width, height }, margin) {
  const across = Math.max(0, Math.abs(spot.x - x) - (width - height) / 2);
  return across ** 2 + (spot.y - y) ** 2 < (height / 2 + margin) ** 2;
}

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) =>
  isIn(a, { ...b, width: a.width + b.width, height: a.height + b.height }, 1);

/**
 * Points of a cubic Bézier curve, a pixel or two apart.
 * @type {(a: Spot, b: Spot, c: Spot, d: Spot) => Spot[]}
 */
function curve(a, b, c, d) {
  const length = [
    [a, b],
    [b, c],
    [c, d],
  ].reduce((sum, [p, q]) => sum + Math.hypot(p.x - q.x, p.y - q.y), 2);
  const count = Math.ceil(length / 1.5);
  return Array.from({ length: count + 1 }, (_, i) => {
    const [t, s] = [i / count, 1 - i / count];
    const mix = (/** @type {"x" | "y"} */ axis) =>
      s ** 3 * a[axis] + 3 * s * t * (s * b[axis] + t * c[axis]) + t ** 3 * d[axis];
    return { x: mix("x"), y: mix("y") };
  });
}

/**
 * `bow` is how far its middle lies to one side.
 * @type {(a: Spot, b: Spot, bow: number) => Spot[]}
 */
function arc(a, b, bow) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const side = bow / 0.75 / (Math.hypot(dx, dy) || 1);
  const at = (/** @type {number} */ t) => ({
    x: a.x + t * dx - side * dy,
    y: a.y + t * dy + side * dx,
  });
  return curve(a, at(1 / 3), at(2 / 3), b);
}

/** @type {(node: Box, angle: number, size: number) => Spot[]} */
function loop(node, angle, size) {
  const at = (/** @type {number} */ turned) => ({
    x: node.x + (size + (node.width - node.height) / 2) * Math.cos(turned),
    y: node.y + size * Math.sin(turned),
  });
  return curve(node, at(angle - 0.55), at(angle + 0.55), node);
}

/**
 * The ways that an edge may take, the best first. Edges between the same nodes fan out.
 * @type {(link: Link, links: Link[], nodes: Box[], apart: number) => Spot[][]}
 */
function waysFor(link, links, nodes, apart) {
  const { from, to } = link;
  const ends = (/** @type {Link} */ one) =>
    `${Math.min(one.from, one.to)} ${Math.max(one.from, one.to)}`;
  const twins = links.filter((one) => ends(one) === ends(link));
  const rank = twins.indexOf(link);
  if (from === to) {
    // A loop turns away from the node's other edges.
    const headings = links
      .filter((one) => (one.from === from) !== (one.to === from))
      .map((one) => nodes[one.from + one.to - from])
      .map(({ x, y }) => Math.atan2(y - nodes[from].y, x - nodes[from].x));
    const nearness = (/** @type {number} */ angle) =>
      Math.max(-1, ...headings.map((heading) => Math.cos(angle - heading)));
    const angles = [-2, 2, 0, 4, -1, 1, -3, 3].map((eighths) => (eighths * Math.PI) / 4);
    angles.sort((a, b) => nearness(a) - nearness(b));
    return angles.map((_, i) => loop(nodes[from], angles[(i + rank) % 8], 74 + 30 * (rank >> 3)));
  }
  const bow = (rank - (twins.length - 1) / 2) * apart * (from < to ? 1 : -1);
  const detours = twins.length > 1 ? [0] : [0, 12, -12, 24, -24, 40, -40, 60, -60];
  return detours.map((detour) => arc(nodes[from], nodes[to], bow + detour));
}

/**
 * Nothing reaches further than `limit` to either side of x = 0.
 * @type {(nodes: Box[], links: (Link & {labelWidth: number})[], limit: number) => Route[]}
 */
export function routesOf(nodes, links, limit) {
  /** @type {Route[]} */
  const routes = links.map((link) => {
    const [tail, head] = [nodes[link.from], nodes[link.to]];
    const others = nodes.filter((node) => node !== tail && node !== head);
    const isClear = (/** @type {Spot} */ spot) =>
      Math.abs(spot.x) < limit && !others.some((node) => isInNode(spot, node, 4));
    const way = waysFor(link, links, nodes, Math.max(20, link.labelWidth / 2 + 14)).find((one) =>
      one.every(isClear),
    );
    return {
      way: (way ?? []).filter((spot) => !isInNode(spot, tail, 0) && !isInNode(spot, head, 0)),
    };
  });
  // The ends of the edges, where their arrowheads are, are kept free too.
  const taken = [
    ...nodes,
    ...routes.flatMap(({ way }) =>
      way.slice(-4, -3).map((end) => ({ ...end, width: 10, height: 10 })),
    ),
  ];
  routes.forEach((route, i) => {
    const { way } = route;
    const width = links[i].labelWidth;
    if (width === 0 || way.length === 0) return;
    const isFree = (/** @type {Box} */ box) =>
      Math.abs(box.x) + width / 2 < limit &&
      !taken.some((other) => overlap(box, other)) &&
      routes.every((other) => other === route || !other.way.some((spot) => isIn(spot, box, 1)));
    route.label = SHARES.map((share) => ({
      ...way[Math.floor(share * way.length)],
      width,
      height: LABEL_HEIGHT,
    })).find(isFree);
    if (route.label) taken.push(route.label);
  });
  return routes;
}
