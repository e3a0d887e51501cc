// The notices of everything that is linked into the wasm or bundled with it.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { CARGO_FLAGS, TARGET } from "./wasm.js";

/** @typedef {{ name: string, version: string, license: string, folder: string }} Library */

const BUNDLED_PACKAGES = ["lit-html"];

/** @param {string[]} args */
const cargo = (...args) => execFileSync("cargo", args, { encoding: "utf8", maxBuffer: 2 ** 26 });

/** @returns {Library[]} */
function crates() {
  const tree = cargo(
    "tree",
    ...CARGO_FLAGS,
    "--target",
    TARGET,
    "--edges",
    "normal,no-proc-macro",
    "--prefix",
    "none",
  );
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const metadata = cargo(
    "metadata",
    ...CARGO_FLAGS,
    "--filter-platform",
    TARGET,
    "--format-version",
    "1",
  );
  /** @type {(Library & { manifest_path: string })[]} */
  const packages = JSON.parse(metadata).packages;
  return packages
    .filter(({ name, version }) => !name.startsWith("shudu") && linked.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/**
 * @param {string} name
 * @returns {Library}
 */
function npmPackage(name) {
  const folder = join("node_modules", name);
  return { ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder };
}

/**
 * A library's licence files. Where there is a choice that includes MIT, that is the one taken.
 * @param {Library} library
 */
function noticeOf({ folder, license }) {
  const names = readdirSync(folder).filter((name) => /^(licen[cs]e|copying|notice)/i.test(name));
  const mit = license.includes(" AND ") ? [] : names.filter((name) => /mit|notice/i.test(name));
  const texts = (mit.length ? mit : names).map((name) =>
    readFileSync(join(folder, name), "utf8").trim(),
  );
  return texts.join("\n\n") || `Published under ${license}, with no licence file of its own.`;
}

/** The text of licences.txt. */
export function licences() {
  /** @type {Map<string, string[]>} */
  const users = new Map();
  for (const library of [...crates(), ...BUNDLED_PACKAGES.map(npmPackage)]) {
    const notice = noticeOf(library);
    const title = `${library.name} ${library.version} (${library.license})`;
    users.set(notice, [...(users.get(notice) ?? []), title]);
  }
  const sections = [
    `Shudu (MIT OR Apache-2.0)\n\n${readFileSync("LICENSE-MIT", "utf8").trim()}`,
    "Shudu's WebAssembly and scripts include parts of Rust's standard library (MIT OR Apache-2.0,\ncopyright The Rust Project Contributors), and of the libraries below.",
    ...[...users].map(([notice, titles]) => `${titles.join("\n")}\n\n${notice}`),
  ];
  return `${sections.join(`\n\n${"=".repeat(80)}\n\n`)}\n`;
}
