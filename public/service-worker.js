// Keeps one whole build for offline play. scripts/finish-site fills in the first two constants,
// and leaves the list empty for the development server, which must never serve a stale build.
const BUILD = "BUILD_ID";
const FILES = "BUILD_FILES".split(" ").filter(Boolean);

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other copies of the game may share this origin, so the path is part of the name.
const OWN_CACHES = `mastermind:v1:${new URL(worker.registration.scope).pathname}:`;
const CACHE = OWN_CACHES + BUILD;

async function install() {
  if (FILES.length === 0) return worker.skipWaiting();
  const cache = await caches.open(CACHE);
  // The host's own caching could hand back files of the build before.
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  // The page names the other files by their contents, so if it is of this build, all are.
  const page = await (await cache.match("./"))?.text();
  if (!page?.includes(BUILD)) {
    await caches.delete(CACHE);
    throw new Error("The host is between two builds; the next visit will try again.");
  }
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(OWN_CACHES) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  return (await caches.match(url, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
if (FILES.length > 0) worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
