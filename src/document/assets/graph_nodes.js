// Where the nodes of a connected graph might stand. Libraries for this draw as wide as they like,
// and a phone has some 320 pixels.
import { clamp, greatest } from "./text.js";

/** @typedef {{x: number, y: number}} Spot */
/** @typedef {{from: number, to: number}} Link */
/**
 * `reach` is the length that an edge wants, and `pitch` what two neighbours in a tree need.
 * @typedef {{count: number, links: Link[], root: number, reach: number, pitch: number}} Shape
 */

/** @type {(shape: {count: number, links: Link[]}) => number[][]} */
export function neighboursIn({ count, links }) {
  const sets = Array.from({ length: count }, () => new Set());
  for (const { from, to } of links.filter(({ from, to }) => from !== to)) {
    sets[from].add(to);
    sets[to].add(from);
  }
  return sets.map((set) => [...set]);
}

/**
 * How many edges away each node is; Infinity for one out of reach.
 * @type {(neighbours: number[][], start: number) => number[]}
 */
export function stepsFrom(neighbours, start) {
  const steps = neighbours.map((_, node) => (node === start ? 0 : Infinity));
  const queue = [start];
  for (const node of queue) {
    for (const other of neighbours[node].filter((one) => steps[one] === Infinity)) {
      steps[other] = steps[node] + 1;
      queue.push(other);
    }
  }
  return steps;
}

/**
 * Leaves stand side by side, and each parent above the middle of its children, in units of 1.
 * @type {(neighbours: number[][], root: number) => Spot[]}
 */
function asTree(neighbours, root) {
  /** @type {Spot[]} */
  const spots = [];
  let leaves = 0;
  /** @type {(node: number, parent: number, y: number) => number} */
  const place = (node, parent, y) => {
    const xs = neighbours[node]
      .filter((one) => one !== parent)
      .map((one) => place(one, node, y + 1));
    spots[node] = { x: xs.length > 0 ? (xs[0] + xs[xs.length - 1]) / 2 : leaves++, y };
    return spots[node].x;
  };
  place(root, -1, 0);
  return spots;
}

/** @type {(count: number, across: number, down: number) => Spot[]} */
const onRing = (count, across, down) =>
  Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * (i - (count % 2 === 0 ? 0.5 : 0))) / count;
    return { x: across * Math.sin(angle), y: -down * Math.cos(angle) };
  });

/** @type {(spot: Spot, a: Spot, b: Spot) => number} */
function distanceToLine({ x, y }, a, b) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const share = clamp(((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return Math.sqrt((a.x + share * dx - x) ** 2 + (a.y + share * dy - y) ** 2);
}

/** @type {(a: Spot, b: Spot, c: Spot) => number} */
const turn = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

/**
 * Simulated annealing within a width: nodes want to be as far apart as their edges say, and to keep
 * clear of edges, and edges want not to cross. The same graph always gives the same picture.
 * @type {(shape: Shape, neighbours: number[][], width: number, reach: number) => Spot[]}
 */
function annealed({ count, links, pitch }, neighbours, width, reach) {
  const steps = neighbours.map((_, node) => stepsFrom(neighbours, node));
  const radius = (reach * count) / 6;
  const spots = onRing(count, Math.min(radius, width / 2), radius);
  const clearance = pitch / 2 + 8;
  /** @type {(spot: Spot, a: Spot, b: Spot) => number} */
  const grazing = (spot, a, b) => 12 * Math.max(0, 1 - distanceToLine(spot, a, b) / clearance);

  /** @type {(node: number, spot: Spot) => number} */
  function costOf(node, spot) {
    let cost = 0;
    spots.forEach((other, i) => {
      if (i === node) return;
      const distance = Math.sqrt((spot.x - other.x) ** 2 + (spot.y - other.y) ** 2);
      cost += (distance / (reach * steps[node][i]) - 1) ** 2;
      cost += 40 * Math.max(0, 1 - distance / (steps[node][i] === 1 ? 0.85 * reach : pitch + 6));
      for (const end of neighbours[node]) if (end !== i) cost += grazing(other, spot, spots[end]);
    });
    for (const { from, to } of links) {
      if (from === node || to === node) continue;
      const [a, b] = [spots[from], spots[to]];
      cost += grazing(spot, a, b);
      for (const end of neighbours[node]) {
        const far = spots[end];
        if (turn(a, b, spot) * turn(a, b, far) < 0 && turn(spot, far, a) * turn(spot, far, b) < 0)
          cost += 0.8;
      }
    }
    return cost;
  }

  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const moves = 400 * count;
  for (let move = 0; move < moves; ++move) {
    const heat = (1 - move / moves) ** 3;
    const node = move % count;
    // On a lattice, nodes that are nearly level become level.
    const near = (/** @type {number} */ value) =>
      12 * Math.round((value + (random() - 0.5) * (40 + 6 * reach * heat)) / 12);
    const spot = { x: clamp(near(spots[node].x), -width / 2, width / 2), y: near(spots[node].y) };
    if (costOf(node, spot) - costOf(node, spots[node]) < -1.5 * heat * Math.log(random()))
      spots[node] = spot;
  }
  return spots;
}

/**
 * Arrangements whose nodes' middles span at most `width`, the plainest first.
 * @param {Shape} shape
 * @param {number} width
 * @returns {Generator<Spot[]>}
 */
export function* arrangements(shape, width) {
  const { count, root, reach, pitch } = shape;
  const neighbours = neighboursIn(shape);
  if (neighbours.flat().length === 2 * (count - 1)) {
    const tree = asTree(neighbours, root);
    const [leaves, depth] = [greatest(tree.map(({ x }) => x)), greatest(tree.map(({ y }) => y))];
    const apart = Math.min(1.4 * pitch, width / leaves);
    const deeper = Math.min(1.2 * reach, width / depth);
    const hanging =
      apart >= pitch ? [tree.map(({ x, y }) => ({ x: x * apart, y: y * reach }))] : [];
    const lying =
      deeper >= pitch + 6 ? [tree.map(({ x, y }) => ({ x: y * deeper, y: x * 52 }))] : [];
    yield* depth > leaves + 2 || depth + leaves === 1
      ? [...lying, ...hanging]
      : [...hanging, ...lying];
  } else if (count <= 5) {
    const radius = (0.55 * reach) / Math.sin(Math.PI / count);
    yield onRing(count, Math.min(radius, width / 2), radius);
  }
  for (const stretch of [1.1, 1.4, 1.8, 2.3])
    yield annealed(shape, neighbours, width, stretch * reach);
}
