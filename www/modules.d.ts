// Modules that scripts/site/ makes during the build.

/** What the script that is running knows of its build. A single file has no `files` to fetch. */
declare module "built:site" {
  const site: {
    /** Each part's file, from the script's own folder. */
    files?: Record<string, string>;
    /** In an app, its own bundler fetches the parts. */
    imports?: Record<string, () => Promise<unknown>>;
    /** The page starts its workers from files, and all else from blobs. */
    workers?: Record<string, string>;
    /** The name of the widget's element. */
    tag: string;
    /** Tells one shudu-board.js from another. */
    version?: string;
  };
  export default site;
}

/** The glue of the wasm that a worker is built for. */
declare module "built:glue" {
  export * from "#wasm";
  export * from "#wasm/scan";
}

/** The files that the service worker caches, and whether they come from `trunk serve`. */
declare const PRECACHE: {
  hashes: Record<string, string>;
  version: string;
  /** The files that this build's index.html names. */
  marks: string[];
  isLive: boolean;
};

// What Rspack lets a program set: https://rspack.rs/api/runtime-api/module-variables
declare let __webpack_nonce__: string | undefined;
declare let __webpack_get_script_filename__: (id: string) => string;
declare let __webpack_chunk_load__: (id: string) => Promise<unknown>;

/** A wasm, gzipped and in base 64, or a worker's source. */
declare module "*.txt" {
  const text: string;
  export default text;
}

/** A style sheet's minified text. */
declare module "*.css" {
  const styles: string;
  export default styles;
}
