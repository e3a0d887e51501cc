import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = fileURLToPath(new URL("../../../dist/", import.meta.url));

/** The site is always served under a sub-path, as most hosts would. */
export const SUB_PATH = "/games/shudu/";

/** Each later part waits up to this long, which brings out tests that count on a quick network. */
const LAG_MS = Number(process.env.SHUDU_LAG_MS ?? 0);

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/**
 * Serves a folder on loopback, with no CORS headers. `pages` adds files by path, each a text or
 * `{ body, headers }`.
 * @param {{ folder?: string, pages?: Record<string, any>, isGzipped?: boolean }} [options]
 */
export async function serve({ folder = DIST, pages = {}, isGzipped } = {}) {
  const server = createServer(async (request, response) => {
    const path = new URL(`${request.url}`, "http://127.0.0.1").pathname.replace(
      /\/$/,
      "/index.html",
    );
    if (LAG_MS && path.includes("/parts/")) await sleep(Math.random() * LAG_MS);
    const page = typeof pages[path] === "string" ? { body: pages[path] } : pages[path];
    const file = path.startsWith(SUB_PATH) && join(folder, path.slice(SUB_PATH.length));
    const body = page?.body ?? (file && (await readFile(file).catch(() => undefined)));
    const type = TYPES[extname(path)] ?? "text/plain";
    const sent = isGzipped && body ? gzipSync(body) : body || "Not found";
    if (isGzipped && body) response.setHeader("content-encoding", "gzip");
    response.setHeader("content-length", Buffer.byteLength(sent));
    response.writeHead(body ? 200 : 404, { "content-type": type, ...page?.headers });
    response.end(sent);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1").once("listening", resolve));
  const origin = `http://127.0.0.1:${Object(server.address()).port}`;
  const stop = () => {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  };
  return { origin, url: origin + SUB_PATH, stop };
}
