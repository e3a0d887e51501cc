// Bundles that stand alone: style sheets, workers and the modules of the npm package.
import { build } from "esbuild";

/** The oldest browsers that docs/hosting.md promises. */
export const BROWSERS = { chrome: "111", firefox: "115", safari: "16.4" };

/**
 * Bundles a script or a style sheet into one minified text.
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 * @returns {Promise<string>}
 */
export async function bundle(entry, options = {}) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "iife",
    target: Object.entries(BROWSERS).map((browser) => browser.join("")),
    legalComments: "eof",
    ...options,
    // The glue's own loader is the only reader of this, and it is never called.
    define: { "import.meta.url": '""', ...options.define },
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * As a loader for Rspack, gives a style sheet's text.
 * @this {{ resourcePath: string }}
 */
export default function styleSheet() {
  return bundle(this.resourcePath);
}
