// Keeps one whole version of the site in one cache. A version that lacks a file never installs.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Caches belong to the origin, which other copies of the game and other sites may share.
const CACHE_PREFIX = `lucas ${scope} `;
const CACHE_NAME = CACHE_PREFIX + RELEASE.version;
const GAME_URL = `${scope}index.html`;
const PAGE_URLS = RELEASE.pages.map((page) => scope + page);

/** @param {string} url */
function isNamedByContent(url) {
  return url.startsWith(`${scope}assets/`);
}

/** This copy's caches, oldest first. */
async function ownCacheNames() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

/**
 * Any version's copy will do for a file that is named by its content.
 * @param {string} url
 */
async function findCached(url) {
  const names = isNamedByContent(url) ? (await ownCacheNames()).reverse() : [CACHE_NAME];
  for (const cacheName of names) {
    const response = await caches.match(url, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

/**
 * @param {string} url
 * @param {string} integrity
 */
async function fetchVerified(url, integrity) {
  // On a first visit the page has just put the large files in the HTTP cache.
  return fetch(url, { integrity, cache: "force-cache" }).catch(() =>
    fetch(url, { integrity, cache: "reload" }),
  );
}

/**
 * Some hosts add to HTML, so a page is known by the version it names, not by a hash.
 * @param {string} url
 */
async function fetchPage(url) {
  const response = await fetch(url, { cache: "no-cache" });
  const html = await response.text();
  if (!html.includes(RELEASE.version)) throw new Error(`${url} is from another version`);
  // A new response, because a navigation refuses one that was redirected.
  return new Response(html, { headers: response.headers });
}

async function stock() {
  const cache = await caches.open(CACHE_NAME);
  const held = new Set((await cache.keys()).map((request) => request.url));
  await Promise.all(
    Object.entries(RELEASE.files).map(async ([path, integrity]) => {
      const url = scope + path;
      if (held.has(url)) return;
      await cache.put(url, (await findCached(url)) ?? (await fetchVerified(url, integrity)));
    }),
  );
  const storePage = async (/** @type {string} */ url) =>
    held.has(url) || cache.put(url, await fetchPage(url));
  await Promise.all(PAGE_URLS.filter((url) => url !== GAME_URL).map(storePage));
  // The game's page goes in last: if it is in the cache, so is all that it needs.
  await storePage(GAME_URL);
}

async function takeOver() {
  // A second tab still runs the old version, and needs its files to restart the engine.
  if ((await worker.clients.matchAll()).length <= 1) {
    const names = await ownCacheNames();
    const older = names.slice(0, Math.max(0, names.indexOf(CACHE_NAME)));
    await Promise.all(older.map((name) => caches.delete(name)));
  }
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(stock()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("message", (event) => {
  if (event.data === "activate") event.waitUntil(worker.skipWaiting());
  if (event.data === "restock") {
    const reply = (/** @type {boolean} */ stocked) => () => event.ports[0]?.postMessage(stocked);
    event.waitUntil(stock().then(reply(true), reply(false)));
  }
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const asked = origin + pathname;
  // Some hosts take ".html" off a page's address.
  const url =
    asked === scope ? GAME_URL : (PAGE_URLS.find((one) => one === `${asked}.html`) ?? asked);
  const isOurs =
    PAGE_URLS.includes(url) ||
    isNamedByContent(url) ||
    (url.startsWith(scope) && url.slice(scope.length) in RELEASE.files);
  if (event.request.method !== "GET" || !isOurs) return;
  const cached = findCached(url).catch(() => undefined);
  event.respondWith(cached.then((response) => response ?? fetch(event.request)));
});
