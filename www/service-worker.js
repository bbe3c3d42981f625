// Serves one whole release from the cache. `scripts/finish-site` fills in the next two values.
const RELEASE = "";
const FILES = /** @type {[file: string, hash: string][]} */ ([]);

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Caches belong to the origin, which other copies of the game on other paths may share.
const PREFIX = `fourfall ${scope} `;
const CACHE = PREFIX + RELEASE;
const CONFIG = `${scope}config.json`;
const CONFIG_PATIENCE_MS = 3000;

/**
 * A file whose bytes have this hash. The browser's own cache may hold a bad copy, which the second try replaces.
 * @param {string} file
 * @param {string} integrity
 */
async function fetchWhole(file, integrity) {
  const fetchBy = (/** @type {RequestCache} */ cache) => fetch(file, { cache, integrity });
  const response = await fetchBy("no-cache").catch(() => fetchBy("reload"));
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return { file, response: new Response(await response.blob(), response) };
}

/** Stores every file or none, so that a half-uploaded site never replaces a whole one. */
async function install() {
  // The page has no hash, since some hosts add to it.
  const responses = await Promise.all([fetchWhole("./", ""), ...FILES.map((entry) => fetchWhole(...entry))]);
  const page = await responses[0].response.clone().text();
  if (!page.includes(RELEASE) || !page.includes("</html>")) throw new Error("the page is not this release's, whole");
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map(({ file, response }) => cache.put(file, response)));
  await cache.add(CONFIG).catch(() => {});
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** Another tab may be in a game, and need the files of its own release. */
async function takeOverIfAlone() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(scope)).length <= 1) await worker.skipWaiting();
}

/**
 * The host edits this file without a rebuild, so the network comes first.
 * @returns {Promise<Response>}
 */
async function config() {
  const cache = await caches.open(CACHE);
  try {
    const signal = AbortSignal.timeout(CONFIG_PATIENCE_MS);
    const response = await fetch(CONFIG, { cache: "no-cache", signal });
    if (response.ok) await cache.put(CONFIG, response.clone());
    return response;
  } catch {
    return (await cache.match(CONFIG)) ?? Response.error();
  }
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const address = request.url.replace(/[?#].*/s, "");
  if (address === CONFIG) return config();
  const file = address === `${scope}index.html` ? scope : address;
  return (await caches.match(file, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  event.waitUntil(event.data === "take-over-now" ? worker.skipWaiting() : takeOverIfAlone());
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope)) event.respondWith(respond(request));
});
