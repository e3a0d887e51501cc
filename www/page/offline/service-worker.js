// sw.js: keeps all that one build of the page runs in a cache. The build fills in its list of files.
const { hashes, isLive, marks, version } = PRECACHE;
const files = Object.keys(hashes);
/** The DOM's types leave out a service worker's. @type {any} */
const worker = self;
const { scope } = worker.registration;
/** Other sites may share the origin, and so may other copies of this one. */
const OURS = `shudu ${scope} `;
const CACHE = OURS + version;

const HASHED_NAME = /^(parts\/)?[\w.-]+-[\da-f]{10}\.\w+$/;

/**
 * A copy of the response if it is this build's file. During a deploy, a host may send an older one,
 * a part of one, or a notice in its place.
 * @param {string} file
 * @param {Response} [response]
 */
async function checked(file, response) {
  if (!response?.ok) return;
  const content = await response.blob();
  // A copy forgets the host's redirects, which a navigation would refuse.
  const copy = new Response(content, response);
  // Some hosts add to pages, so the page is known by the files that it loads.
  if (file === "index.html") {
    const tags = (await content.text()).match(/<(link|script)\b[^>]*>/g)?.join() ?? "";
    return marks.every((name) => tags.includes(name)) ? copy : undefined;
  }
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.startsWith(hashes[file]) ? copy : undefined;
}

/**
 * Takes a file from the last build's cache or the browser's own where it has not changed.
 * @param {string} file
 */
async function fetchChecked(file) {
  const kept = HASHED_NAME.test(file)
    ? await checked(
        file,
        (await caches.match(file)) ?? (await fetch(file, { cache: "force-cache" })),
      )
    : undefined;
  const response = kept ?? (await checked(file, await fetch(file, { cache: "reload" })));
  if (!response) throw new Error(`The host did not send this build's ${file}.`);
  return response;
}

/** Caches every missing file or none. Another app on the origin may have deleted the cache. */
async function fill() {
  const held = await Promise.all(files.map((file) => caches.match(file, { cacheName: CACHE })));
  const missing = files.filter((_, index) => !held[index]);
  const responses = await Promise.all(missing.map(fetchChecked));
  const cache = await caches.open(CACHE);
  await Promise.all(missing.map((file, index) => cache.put(file, responses[index])));
}

async function install() {
  await fill();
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

/**
 * Keeps a picture that another app shares until the page takes it, so that it goes to no server.
 * @param {Request} request
 */
async function keepShared(request) {
  const cache = await caches.open(`shudu-shared ${scope}`);
  await cache.put("shared", new Response(await request.formData()));
  return Response.redirect(`${scope}?shared`, 303);
}

/** @param {{ request: Request, respondWith: (response: Promise<Response>) => void }} event */
function intercept(event) {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.method === "POST" && address === `${scope}share`)
    event.respondWith(keepShared(request));
  if (request.method !== "GET" || !address.startsWith(scope)) return;
  const file = address.slice(scope.length) || "index.html";
  if (files.includes(file) || HASHED_NAME.test(file)) event.respondWith(answer(request, file));
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = intercept;
worker.onmessage = (/** @type {any} */ event) => {
  // The page's user has accepted the update.
  if (event.data === "update") worker.skipWaiting();
  if (event.data !== "fill") return;
  const reply = (/** @type {boolean} */ isWhole) => () => event.ports[0].postMessage(isWhole);
  event.waitUntil(fill().then(reply(true), reply(false)));
};
