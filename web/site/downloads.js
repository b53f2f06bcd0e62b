// The site's large files. They are stored compressed, since a plain host may compress nothing.

/**
 * The build puts this in: for each file, its address within the site and its compressed size.
 * @type {Record<string, {address: string, bytes: number}>}
 */
const PACKED = PULI_PACKED;

/** @type {Map<string, {arrived: number, bytes: Promise<Blob>}>} */
const started = new Map();

/** @param {string} name */
function start(name) {
  const { address } = PACKED[name];
  const download = { arrived: 0, bytes: Promise.resolve(new Blob()) };
  const counter = new TransformStream({
    transform(chunk, next) {
      download.arrived += chunk.length;
      next.enqueue(chunk);
    },
  });
  download.bytes = fetch(address).then((response) => {
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    return new Response(response.body?.pipeThrough(counter)).blob();
  });
  // The next click tries again.
  download.bytes.catch(() => started.delete(name));
  started.set(name, download);
  return download;
}

/** Fetches it once, however often it is asked for. @param {string} name */
export function fetchPacked(name) {
  return (started.get(name) ?? start(name)).bytes;
}

/** @param {string} name */
export async function unpacked(name) {
  const packed = await fetchPacked(name);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Of the downloads that are under way, in bytes; nothing when none is. */
export function downloadProgress() {
  const open = [...started].filter(([name, { arrived }]) => arrived < PACKED[name].bytes);
  if (open.length === 0) return undefined;
  return {
    arrived: open.reduce((sum, [, { arrived }]) => sum + arrived, 0),
    all: open.reduce((sum, [name]) => sum + PACKED[name].bytes, 0),
  };
}

/** How much of `names` this browser does not have yet. @param {string[]} names */
export async function bytesMissing(names) {
  let bytes = 0;
  for (const name of names) {
    if (!started.has(name) && !(await globalThis.caches?.match(PACKED[name].address)))
      bytes += PACKED[name].bytes;
  }
  return bytes;
}
