// The three wasm builds. Each is a binary in src/wasm/parts/, and gets a folder in target/bindings/.
import { execFile, spawnSync } from "node:child_process";
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { fingerprint } from "./output.js";

/** What the build makes for the scripts to import, as `#built/…`. */
export const BUILT = resolve("target/bindings");

/** The builds besides `first`, which index.html asks Trunk for. */
const LATER = ["rest", "scan"];

export const TARGET = "wasm32-unknown-unknown";

/** The same as Trunk's, so that the library is compiled once. */
export const CARGO_FLAGS = ["--locked", "--features", "wasm"];

/** For wasm-opt. index.html has the same for the first build, which is too small to gain by sorting. */
const OPTIMISER_FLAGS = [
  "-Os",
  ...["bulk-memory", "nontrapping-float-to-int", "sign-ext", "simd"].map((it) => `--enable-${it}`),
  // The lowest kilobyte is the far end of the stack, so constant offsets can fold into loads.
  "--low-memory-unused",
  // Browsers swap in optimised code only between calls. A large function that is inlined into its
  // one caller's search loop would run unoptimised to the end, at half the speed.
  "--one-caller-inline-max-function-size=100",
  // Functions with like names have like code, which gzip can only share between neighbours.
  "--reorder-functions-by-name",
  "--strip-debug",
];

const run = promisify(execFile);

/**
 * A file of a wasm build: `shudu.js` is its glue, and `shudu_bg.wasm` the wasm.
 * @param {string} name
 * @param {string} file
 */
export const binding = (name, file) => join(BUILT, name, file);

/**
 * Takes Trunk's build out of the site, and makes the others.
 * @param {string} staging
 * @param {boolean} isRelease
 */
export async function buildWasm(staging, isRelease) {
  await mkdir(join(BUILT, "first"), { recursive: true });
  for (const ending of [".js", ".d.ts", "_bg.wasm"]) {
    const built = join(staging, `part-first${ending}`);
    await copyFile(built, binding("first", `shudu${ending}`));
    await rm(built);
  }
  const args = [
    "build",
    ...CARGO_FLAGS,
    "--target",
    TARGET,
    "--profile",
    isRelease ? "small" : "dev",
  ];
  args.push(...LATER.map((name) => `--bin=part-${name}`));
  if (spawnSync("cargo", args, { stdio: "inherit" }).status !== 0) {
    throw new Error("The wasm did not compile.");
  }
  await Promise.all(LATER.map((name) => bind(name, isRelease)));
}

/**
 * Does a step, unless its input is as it was last time.
 * @param {string} stamp The file in which that is noted.
 * @param {string} input
 * @param {(bytes: Buffer) => Promise<void>} step
 */
async function onChange(stamp, input, step) {
  const bytes = await readFile(input);
  if (fingerprint(bytes) === (await readFile(stamp, "utf8").catch(() => ""))) return;
  await rm(stamp, { force: true });
  await step(bytes);
  await writeFile(stamp, fingerprint(bytes));
}

/**
 * Makes a build's glue, and optimises its wasm.
 * @param {string} name
 * @param {boolean} isRelease
 */
function bind(name, isRelease) {
  const folder = join(process.env.CARGO_TARGET_DIR ?? "target", TARGET);
  const built = join(folder, isRelease ? "small" : "debug", `part-${name}.wasm`);
  return onChange(binding(name, "bound"), built, async () => {
    await run("wasm-bindgen", [
      ...["--target", "web", "--out-name", "shudu", "--out-dir", join(BUILT, name), built],
      "--remove-producers-section",
      // wasm-opt sorts by the names, and then removes them.
      ...(isRelease ? [] : ["--remove-name-section", "--no-demangle"]),
      // The module has no worker to replace after a trap, so it replaces its instance.
      "--experimental-reset-state-function",
    ]);
    const wasm = binding(name, "shudu_bg.wasm");
    if (isRelease) await run("wasm-opt", [...OPTIMISER_FLAGS, wasm, "-o", wasm]);
  });
}

/**
 * Writes each wasm as a script carries it. Gzip before base 64 keeps the script, once the host has
 * compressed it, as small as the compressed wasm.
 * @param {boolean} isRelease
 */
export function packWasm(isRelease) {
  const pack = (/** @type {string} */ name) =>
    onChange(binding(name, "zipped"), binding(name, "shudu_bg.wasm"), async (wasm) => {
      const packed = isRelease ? await zopfli(wasm) : gzipSync(wasm, { level: 1 });
      await writeFile(binding(name, "packed.txt"), Buffer.from(packed).toString("base64"));
    });
  return Promise.all(["first", ...LATER].map(pack));
}

/**
 * A gzip that is some 4% smaller than zlib's, but takes seconds.
 * @param {Buffer} bytes
 */
async function zopfli(bytes) {
  const { gzipAsync } = await import("@gfx/zopfli");
  // Its own handlers would bury any error of the build under a page of its source.
  process.removeAllListeners("uncaughtException").removeAllListeners("unhandledRejection");
  return gzipAsync(bytes, { numiterations: 1, blocksplittingmax: 0 });
}
