// Modules that scripts/site/ makes during the build.

/** What www/loader/start.js gives the parts. */
declare module "built:loader" {
  export interface WasmPart {
    name: string;
    functions: string[];
    /** Where the part knows no variant rule: the largest grid that it should be given. */
    plainUpTo?: number;
  }

  export interface Site {
    /** Ends each part's file name, so that no cache can mix two builds. */
    version: string;
    /** Smallest first. */
    wasm: WasmPart[];
    /** Whether workers start from files beside the parts, and not from blobs. */
    hasWorkerFiles: boolean;
    /** False in shudu-widget.js, which leaves out pictures, editors and lessons. */
    hasExtras: boolean;
  }

  export const registry: import("./loader/registry.js").Registry;
  export const site: Site;
  export function addressOf(part: string): string;
}

/** Importing one waits for that catalogue of www/messages, in the languages in use. */
declare module "#sentences/*" {}

/** A module's wasm, gzipped and in base 64. */
declare module "built:wasm" {
  const packed: string;
  export default packed;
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
