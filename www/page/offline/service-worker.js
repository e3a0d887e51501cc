// sw.js: keeps one whole build of the site in a cache. The build fills in its list of files.
import precache from "built:precache";

const { hashes, isLive, version } = precache;
const files = Object.keys(hashes);
/** The DOM's types leave out a service worker's. @type {any} */
const worker = self;
const { scope } = worker.registration;
/** Other sites may share the origin, and so may other copies of this one. */
const OURS = `shudu ${scope} `;
const CACHE = OURS + version;

const HASHED_NAME = /^(parts\/)?[\w.-]+-[\da-f]{10}\.\w+$/;

/**
 * Whether the host sent this build's file. During a deploy it may send an older one.
 * @param {string} file
 * @param {Blob} content
 */
async function isOfThisBuild(file, content) {
  // Some hosts add to pages, so a page is known by the files that it loads.
  if (file.endsWith(".html")) {
    const loaded = (await content.text()).matchAll(/ (?:src|href)="?(?:\.\/)?([^" >]+)/g);
    return [...loaded].every(([, name]) => !HASHED_NAME.test(name) || name in hashes);
  }
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.startsWith(hashes[file]);
}

/** @param {string} file */
async function fetchChecked(file) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file}: HTTP ${response.status}`);
  const content = await response.blob();
  if (!(await isOfThisBuild(file, content))) throw new Error(`${file} is of another build`);
  // A copy forgets the host's redirects, which a navigation would refuse.
  return new Response(content, response);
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
