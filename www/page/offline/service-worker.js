// sw.js: keeps one whole build of the site in a cache. The build fills in its list of files.
import precache from "built:precache";

const { files, isLive, version } = precache;
/** The DOM's types leave out a service worker's. @type {any} */
const worker = self;
const { scope } = worker.registration;
/** Other sites may share the origin, and so may other copies of this one. */
const OURS = `shudu ${scope} `;
const CACHE = OURS + version;

/** Caches every file or none. */
async function install() {
  const responses = await Promise.all(
    files.map(async (file) => {
      const response = await fetch(file, { cache: "no-cache" });
      if (!response.ok) throw new Error(`${file}: HTTP ${response.status}`);
      // A copy forgets the host's redirects, which a navigation would refuse.
      return new Response(await response.blob(), response);
    }),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((file, index) => cache.put(file, responses[index])));
  if (isLive) await worker.skipWaiting();
}

async function activate() {
  await worker.clients.claim();
  // Another tab may still be running an older build, and start that build's worker later.
  if ((await worker.clients.matchAll()).length > 1 && !isLive) return;
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @param {string} file
 */
async function answer(request, file) {
  const cached = () => caches.match(file, files.includes(file) ? { cacheName: CACHE } : {});
  // Under `trunk serve`, each rebuild must show at once.
  if (isLive) return fetch(request).catch(async () => (await cached()) ?? Response.error());
  return (await cached()) ?? fetch(request);
}

/** @param {{ request: Request, respondWith: (response: Promise<Response>) => void }} event */
function intercept(event) {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !address.startsWith(scope)) return;
  const file = address.slice(scope.length) || "index.html";
  const isOfAnyBuild = /^\w+-[\da-f]{10}\.\w+$/.test(file);
  if (files.includes(file) || isOfAnyBuild) event.respondWith(answer(request, file));
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = intercept;
// A page sends this when its user has accepted the update.
worker.onmessage = (/** @type {MessageEvent} */ { data }) =>
  data === "update" && worker.skipWaiting();
