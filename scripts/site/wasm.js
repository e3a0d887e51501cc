// The wasm parts: each is a binary in src/wasm/parts/, and gets a folder in target/bindings/.
import { execFile, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { gzipAsync as zopfli } from "@gfx/zopfli";

/**
 * Smallest first: a call goes to the first part that has its function and can take its puzzle.
 * `profile` is the Cargo profile of a release. `plainUpTo` marks a part with no variant rules.
 * @type {Record<string, { profile: "small" | "release", plainUpTo?: number }>}
 */
export const WASM_PARTS = {
  verdict: { profile: "small", plainUpTo: 9 },
  hints: { profile: "release", plainUpTo: 25 },
  reader: { profile: "small" },
  variants: { profile: "release" },
  whole: { profile: "release" },
  scan: { profile: "release" },
  widget: { profile: "small" },
};
/** The one that index.html asks Trunk for. */
const TRUNKS = "verdict";

const TARGET = "wasm32-unknown-unknown";
const WASM_FEATURES = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "simd"];

/**
 * Lets constant offsets fold into loads and stores. The lowest kilobyte of memory is the far end of
 * the stack, so nothing lives there.
 */
const FOLD_OFFSETS = "--low-memory-unused";

/**
 * Browsers swap in optimised code only between calls. A large function that is inlined into its one
 * caller's search loop would run unoptimised to the end, at half the speed.
 */
const FOR_SPEED = ["-O3", "--one-caller-inline-max-function-size=100"];

const FOR_SIZE = [
  // Gzip does best when alike functions stay whole and side by side.
  "--no-inline=*",
  "--skip-pass=merge-similar-functions",
  // Control flow is rebuilt from scratch, and takes two rounds to tidy.
  "--flatten",
  "--rereloop",
  "-Oz",
  "-Oz",
  "--reorder-functions-by-name",
];

/** Even at its smallest, LLVM gives loops extra counters and writes short copies out in full. */
const LLVM_FOR_SIZE = "-Cllvm-args=-disable-lsr -max-store-memcpy=1";

const run = promisify(execFile);

// Zopfli's own handlers would bury any error of the build under a page of its source.
process.removeAllListeners("uncaughtException").removeAllListeners("unhandledRejection");

/**
 * The file of a part with this ending: `.js` is its glue, and `_bg.wasm` the wasm.
 * @param {string} name
 * @param {string} ending
 */
export const binding = (name, ending) => resolve("target/bindings", name, `shudu${ending}`);

/**
 * The names that a part's glue exports: its functions and classes.
 * @param {string} name
 */
export async function exportsOf(name) {
  const types = await readFile(binding(name, ".d.ts"), "utf8");
  const names = [...types.matchAll(/^export (?:function|class) (\w+)/gm)].map((match) => match[1]);
  return names.filter((each) => each !== "initSync");
}

/**
 * Takes Trunk's part out of the site, and builds the others.
 * @param {string} staging
 * @param {boolean} isRelease
 */
export async function buildWasm(staging, isRelease) {
  await mkdir(join("target/bindings", TRUNKS), { recursive: true });
  for (const ending of [".js", ".d.ts", "_bg.wasm"]) {
    const built = join(staging, `part-${TRUNKS}${ending}`);
    await copyFile(built, binding(TRUNKS, ending));
    await rm(built);
  }
  const steps = [pack(TRUNKS, isRelease)];
  const others = Object.keys(WASM_PARTS).filter((name) => name !== TRUNKS);
  for (const profile of isRelease ? ["small", "release"] : ["dev"]) {
    const names = others.filter((name) => !isRelease || WASM_PARTS[name].profile === profile);
    compile(names, profile);
    steps.push(...names.map((name) => bind(name, profile)));
  }
  await Promise.all(steps);
}

/**
 * Compiles the library once, and links each part against it.
 * @param {string[]} names
 * @param {string} profile
 */
function compile(names, profile) {
  const args = ["--locked", "--target", TARGET, "--profile", profile];
  args.push("--no-default-features", "--features", "wasm");
  const bins = names.map((name) => `--bin=part-${name}`);
  // A profile cannot hold flags for rustc, and `cargo rustc` takes one binary at a time.
  const commands =
    profile === "small"
      ? bins.map((bin) => ["rustc", ...args, bin, "--", LLVM_FOR_SIZE])
      : [["build", ...args, ...bins]];
  for (const command of commands) {
    if (spawnSync("cargo", command, { stdio: "inherit" }).status !== 0) {
      throw new Error("The wasm parts did not compile.");
    }
  }
}

/**
 * Makes a part's glue and optimises its wasm, unless the binary is as it was last time.
 * @param {string} name
 * @param {string} profile
 */
async function bind(name, profile) {
  const folder = join(process.env.CARGO_TARGET_DIR ?? "target", TARGET);
  const built = join(folder, profile === "dev" ? "debug" : profile, `part-${name}.wasm`);
  const hash = createHash("sha256")
    .update(await readFile(built))
    .digest("hex");
  if (hash === (await readFile(binding(name, ".hash"), "utf8").catch(() => ""))) return;
  await rm(binding(name, ".hash"), { force: true });
  const where = ["--out-name", "shudu", "--out-dir", join("target/bindings", name)];
  // The module has no worker to replace after a trap, so it replaces its instance.
  const reset = name === "whole" ? ["--experimental-reset-state-function"] : [];
  const flags = ["--target", "web", "--remove-producers-section", ...reset];
  await run("wasm-bindgen", [...flags, ...where, built]);
  if (profile !== "dev") {
    const wasm = binding(name, "_bg.wasm");
    const features = WASM_FEATURES.map((feature) => `--enable-${feature}`);
    await run("wasm-opt", [
      ...(profile === "small" ? FOR_SIZE : FOR_SPEED),
      FOLD_OFFSETS,
      ...features,
      wasm,
      "-o",
      wasm,
    ]);
  }
  await pack(name, profile !== "dev");
  await writeFile(binding(name, ".hash"), hash);
}

/**
 * Writes the wasm as a script carries it. Gzip before base 64 keeps the script, once the host has
 * compressed it, as small as the compressed wasm.
 * @param {string} name
 * @param {boolean} isRelease
 */
async function pack(name, isRelease) {
  const wasm = await readFile(binding(name, "_bg.wasm"));
  // Zopfli's gzip is 5% smaller than zlib's, but takes seconds.
  const packed =
    isRelease && WASM_PARTS[name].profile === "small"
      ? await zopfli(wasm, { numiterations: 3, blocksplittingmax: 0 })
      : gzipSync(wasm, { level: isRelease ? 9 : 1 });
  await writeFile(binding(name, ".base64"), Buffer.from(packed).toString("base64"));
}
