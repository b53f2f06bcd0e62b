// Keeps the site's files for use offline, and adds the headers that shared memory needs and that a
// plain host does not send.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Several copies of the site may share an origin. */
const CACHE = `puli ${scope}`;
/**
 * The build puts in the addresses of this version's files. Each has a hash in its name, and so never
 * changes.
 * @type {string[]}
 */
const FILES = PULI_FILES.map((address) => new URL(address, scope).href);
const MILLISECONDS_FOR_NEW_PAGE = 3000;

/** @param {Response} response */
function isolated(response) {
  if (!response.ok) return response;
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { headers });
}

/**
 * Fetches what the event asks for, and keeps it as `address`.
 * @type {(address: string, event: FetchEvent, options?: RequestInit) => Promise<Response>}
 */
async function fetchAndKeep(address, event, options) {
  // Some hosts give the page only by its own name, and not by its folder's.
  const response = await fetch(event.request.url, options);
  const copy = response.clone();
  // Where the storage is full, the site still works online.
  if (response.ok) event.waitUntil(caches.open(CACHE).then((cache) => cache.put(address, copy)));
  return response;
}

/** @param {string} address */
const kept = (address) => caches.match(address, { cacheName: CACHE, ignoreVary: true });

/** The page names the other files, so a new one is asked for first. @param {FetchEvent} event */
async function page(event) {
  const old = await kept(scope);
  const signal = old && AbortSignal.timeout(MILLISECONDS_FOR_NEW_PAGE);
  const fresh = fetchAndKeep(scope, event, { cache: "no-cache", signal });
  return old
    ? fresh.then(
        (response) => (response.ok ? response : old),
        () => old,
      )
    : fresh;
}

/** @type {(address: string, event: FetchEvent) => Promise<Response>} */
async function file(address, event) {
  return (await kept(address)) ?? fetchAndKeep(address, event);
}

async function dropOtherVersions() {
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys())
    if (request.url !== scope && !FILES.includes(request.url)) await cache.delete(request);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([worker.clients.claim(), dropOtherVersions()])),
);
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (address === scope || address === `${scope}index.html`)
    event.respondWith(page(event).then(isolated));
  else if (address.startsWith(`${scope}files/`))
    event.respondWith(file(address, event).then(isolated));
});
