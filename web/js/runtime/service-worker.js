// The service worker. Each version of the site has one cache, and installs only if it is complete.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Caches belong to the origin, which other copies of the game and other sites may share.
const CACHE_PREFIX = `lucas ${scope} `;
const CACHE_NAME = CACHE_PREFIX + RELEASE.version;
const GAME_URL = `${scope}index.html`;
const PAGE_URLS = RELEASE.pages.map((page) => scope + page);

/** @param {string} url */
function isHashedAsset(url) {
  return url.startsWith(`${scope}assets/`);
}

/** The caches of this copy of the game, oldest first. */
async function ownCacheNames() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

/**
 * Looks in this version's cache, or in every version's if the file's name has a content hash.
 * @param {string} url
 */
async function findCached(url) {
  const names = isHashedAsset(url) ? (await ownCacheNames()).reverse() : [CACHE_NAME];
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
 * Some hosts inject HTML, so a page is verified by the version that it names, not by a hash.
 * @param {string} url
 */
async function fetchPage(url) {
  const response = await fetch(url, { cache: "no-cache" });
  const html = await response.text();
  if (!html.includes(RELEASE.version)) throw new Error(`${url} is from another version`);
  // A new response, because a navigation refuses one that was redirected.
  return new Response(html, { headers: response.headers });
}

async function fillCache() {
  const cache = await caches.open(CACHE_NAME);
  const cached = new Set((await cache.keys()).map((request) => request.url));
  await Promise.all(
    Object.entries(RELEASE.files).map(async ([path, integrity]) => {
      const url = scope + path;
      if (cached.has(url)) return;
      await cache.put(url, (await findCached(url)) ?? (await fetchVerified(url, integrity)));
    }),
  );
  const storePage = async (/** @type {string} */ url) =>
    cached.has(url) || cache.put(url, await fetchPage(url));
  await Promise.all(PAGE_URLS.filter((url) => url !== GAME_URL).map(storePage));
  // The game's page goes in last: if it is in the cache, so is all that it needs.
  await storePage(GAME_URL);
}

async function activate() {
  // Any other open tab runs the previous version, and needs its files to restart its engine.
  if ((await worker.clients.matchAll()).length <= 1) {
    const names = await ownCacheNames();
    const older = names.slice(0, Math.max(0, names.indexOf(CACHE_NAME)));
    await Promise.all(older.map((name) => caches.delete(name)));
  }
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(fillCache()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("message", (event) => {
  if (event.data === "activate") event.waitUntil(worker.skipWaiting());
  if (event.data === "restock") {
    const reply = (/** @type {boolean} */ isComplete) => () =>
      event.ports[0]?.postMessage(isComplete);
    event.waitUntil(fillCache().then(reply(true), reply(false)));
  }
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const requested = origin + pathname;
  // Some hosts strip ".html" from a page's address.
  const url =
    requested === scope
      ? GAME_URL
      : (PAGE_URLS.find((one) => one === `${requested}.html`) ?? requested);
  const isOurs =
    PAGE_URLS.includes(url) ||
    isHashedAsset(url) ||
    (url.startsWith(scope) && url.slice(scope.length) in RELEASE.files);
  if (event.request.method !== "GET" || !isOurs) return;
  const cached = findCached(url).catch(() => undefined);
  event.respondWith(cached.then((response) => response ?? fetch(event.request)));
});
