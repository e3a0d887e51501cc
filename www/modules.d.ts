// Modules that scripts/site/bundle.js makes during the build.

/** The wasm, packed and in base 64. */
declare module "built:wasm" {
  const packed: string;
  export default packed;
}

/** The worker's source. */
declare module "built:worker" {
  const source: string;
  export default source;
}

/** The addresses of the site's wasm and worker. */
declare module "built:files" {
  const files: { wasm: string; worker: string };
  export default files;
}

/** The files that the service worker caches, and whether they come from `trunk serve`. */
declare module "built:precache" {
  const precache: { hashes: Record<string, string>; version: string; isLive: boolean };
  export default precache;
}

/** A style sheet's minified text. */
declare module "*.css" {
  const styles: string;
  export default styles;
}
