// The service worker, which keeps one version of the app for use offline.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Several copies may be published on one host. */
const PREFIX = `stackmate ${worker.registration.scope} `;
const CACHE = `${PREFIX}$APP`;
const FILES = "$FILES".split(" ");
/** How long a bad connection may keep the stored page waiting, in milliseconds. */
const PATIENCE = 3000;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});

async function install() {
  // Files in the version's own folder never change, and the page has just fetched most of them.
  const requests = FILES.map(
    (file) => new Request(file, { cache: file.startsWith("$APP/") ? "force-cache" : "no-cache" }),
  );
  try {
    await (await caches.open(CACHE)).addAll(requests);
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

/** The version before this one stays, as a tab that still runs it will need its engine. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * What names a version comes from the network if it can, so that a new one is taken at once.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  if (request.url.startsWith(`${worker.registration.scope}app-`)) {
    return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
  }
  const address = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  const stored = await caches.match(address, {
    cacheName: CACHE,
    ignoreSearch: true,
    ignoreVary: true,
  });
  if (!stored) return fetch(request);
  const fresh = fetch(request, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE) });
  return fresh.then((response) => (response.status < 500 ? response : stored)).catch(() => stored);
}
