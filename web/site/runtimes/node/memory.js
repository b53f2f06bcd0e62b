// A guess at the memory that a value holds. A worker is not told how much it uses, and where it
// shares its process with the page, one that runs out takes the page down with it.

const SLOT = 8;
const HEADER = 24;
const DEEPEST = 5;
/** An object with more values than this is a table, whose values are much alike. */
const MOST_FIELDS = 12;

/** @type {(value: object) => ArrayLike<unknown>} */
const itemsOf = (value) => (Array.isArray(value) ? value : Object.values(value));

/**
 * How many nodes follow `node` by the same link, as in a linked list. A ring counts as none.
 * @param {Record<string, any>} node
 */
function chainAfter(node) {
  let longest = 0;
  for (const link of Object.keys(node)) {
    let [count, slow, fast] = [0, node, node[link]];
    for (; typeof fast === "object" && fast !== null && fast !== slow; fast = fast[link])
      if (++count % 2 === 0) slow = slow[link];
    if (fast !== slow) longest = Math.max(longest, count);
  }
  return longest;
}

/**
 * One item of a collection stands for all. What it shares with the item before it, its `twin`, is
 * held only once and so not counted.
 * @type {(value: unknown, twin: unknown, depth: number) => number}
 */
function bytesBeside(value, twin, depth) {
  if (value === twin || depth > DEEPEST) return 0;
  if (typeof value === "string") return HEADER + value.length;
  if (typeof value !== "object" || value === null) return 0;
  // These lie outside the heap, and asking for too much of them is an ordinary error.
  if (ArrayBuffer.isView(value)) return value.byteLength / 4;
  if (value instanceof Map || value instanceof Set) {
    const [second, first] = value.entries();
    return value.size * (HEADER + bytesBeside(first?.[1], second?.[1], depth + 1));
  }
  const items = itemsOf(value);
  const count = items.length;
  if (count > MOST_FIELDS)
    return count * (SLOT + bytesBeside(items[count - 1], items[count - 2], depth + 1));
  const twins = typeof twin === "object" && twin !== null ? itemsOf(twin) : [];
  // Within a collection, the nodes of a chain are mostly its other items.
  const nodes = twin === undefined && depth <= 1 ? 1 + chainAfter(value) : 1;
  let bytes = nodes * (HEADER + SLOT * count);
  for (let at = 0; at < count; ++at) bytes += bytesBeside(items[at], twins[at], depth + 1);
  return bytes;
}

/**
 * A string in a variable may have been built by +=, which keeps a node for every piece.
 * @param {unknown} value
 */
export function bytesHeldBy(value) {
  return typeof value === "string" ? HEADER * value.length : bytesBeside(value, undefined, 0);
}
