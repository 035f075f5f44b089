// Keeps one whole build for offline play. scripts/finish-site fills in the first two constants for
// a release. With no files listed, it caches nothing and clears what an earlier build cached.
const BUILD = "BUILD_ID";
/** @type {string[]} */
const FILES = [];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other copies of the game may share this origin, so the path is part of the name.
const OWN_CACHES = `mastermind:v1:${new URL(worker.registration.scope).pathname}:`;
const CACHE = OWN_CACHES + BUILD;

async function fill() {
  const cache = await caches.open(CACHE);
  // The host's own caching could hand back files of the build before.
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" }))).catch(async (error) => {
    // Opening made the cache, which a newer build may just have dropped.
    if ((await cache.keys()).length === 0) await caches.delete(CACHE);
    throw error;
  });
  // The page names the other files by their contents, so if it is of this build, all are.
  const page = await (await cache.match("./"))?.text();
  if (!page?.includes(BUILD)) {
    await caches.delete(CACHE);
    throw new Error("The host has another build; the next visit will try again.");
  }
}

/** The browser may evict a cache and keep its service worker. */
async function refill() {
  const kept = await Promise.all(FILES.map((file) => caches.match(file, { cacheName: CACHE, ignoreVary: true })));
  // With no network, or a newer build on the host, a later visit mends it.
  if (kept.includes(undefined)) await fill().catch(() => undefined);
}

const otherBuilds = async () => (await caches.keys()).filter((name) => name.startsWith(OWN_CACHES) && name !== CACHE);

async function dropOtherBuilds() {
  await Promise.all((await otherBuilds()).map((name) => caches.delete(name)));
}

/**
 * A page has loaded. Other builds must stay while another tab may run one, or one is being installed.
 * @param {string} build
 */
async function tidy(build) {
  const tabs = await worker.clients.matchAll({ type: "window" });
  const { installing, waiting } = worker.registration;
  if (build === BUILD && tabs.length === 1 && !installing && !waiting) await dropOtherBuilds();
  await refill();
}

/** @param {Request} request */
async function respond(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  // A tab that is still on an older build asks for that build's files, which have names of their own.
  for (const cacheName of [CACHE, ...(request.mode === "navigate" ? [] : await otherBuilds())]) {
    const response = await caches.match(url, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return fetch(request);
}

if (FILES.length === 0) {
  worker.addEventListener("install", () => worker.skipWaiting());
  worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
} else {
  worker.addEventListener("install", (event) => event.waitUntil(fill()));
  worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
  worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
  worker.addEventListener("message", (event) =>
    event.waitUntil(event.data === "take over" ? worker.skipWaiting() : tidy(event.data.build)),
  );
}
