// The pictures to read, each with what it shows, and whether it was kept out of tuning.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runShudu } from "../command.js";
import { listPath } from "../lists.js";
import { seededRandom } from "../measure.js";
import { play, screenshot } from "./screenshots.js";
import { HELD_OUT, TUNING } from "./styles.js";
import * as variantStyles from "./variant-styles.js";
import { variantPicture } from "./variants.js";

/**
 * @typedef {object} Sample
 * @property {string} name
 * @property {string} kind
 * @property {boolean} heldOut
 * @property {Buffer} bytes
 * @property {string} [givens] of a classic
 * @property {string} [solution] of a variant
 * @property {string} [digits] the givens and the player's digits together, where they are known
 */

/** How much of each style's puzzles is filled in. */
const STAGES = [0, 0.1, 0.4, 0.8];

/**
 * The rows of a table among the public pictures, which lie beside the puzzle lists.
 * @param {string} folder
 */
function rowsIn(folder) {
  const path = listPath(folder);
  if (!path) return [];
  const [header, ...rows] = readFileSync(join(path, "expected.tsv"), "utf8")
    .trimEnd()
    .split("\n")
    .map((row) => row.split("\t"));
  return rows.map((row) => {
    const fields = Object.fromEntries(header.map((name, index) => [name, row[index]]));
    return { fields, bytes: readFileSync(join(path, fields.file)) };
  });
}

/**
 * The public pictures, or none. Half of their puzzles were held out.
 * @returns {Sample[]}
 */
export function publicPictures() {
  return [...rowsIn("../pictures"), ...rowsIn("../pictures/variants")].map(({ fields, bytes }) => ({
    name: fields.file,
    kind: fields.kind,
    heldOut:
      createHash("sha256")
        .update(fields.line ?? fields.solution)
        .digest()[0] %
        2 ===
      1,
    bytes,
    givens: fields.line,
    digits: fields.with_pen || (fields.kind === "photo" ? fields.line : undefined),
    solution: fields.solution,
  }));
}

/** The public pictures that are no classic 9×9, and have no labels. */
export function otherPictures() {
  const path = listPath("../pictures/other");
  const names = path ? readdirSync(path).filter((name) => !name.endsWith(".tsv")) : [];
  return names.map((name) => ({
    name,
    kind: "other",
    heldOut: true,
    bytes: readFileSync(join(`${path}`, name)),
  }));
}

/**
 * An untouched and a half-done puzzle in each style.
 * @param {import("playwright-core").Browser} browser
 * @param {boolean} heldOut Which of the styles.
 */
export async function drawnVariants(browser, heldOut) {
  /** @type {Sample[]} */
  const samples = [];
  const styles = Object.entries(heldOut ? variantStyles.HELD_OUT : variantStyles.TUNING);
  for (const [index, [name, [rules, size, style]]] of styles.entries()) {
    for (const [stage, share] of [0, 0.45].entries()) {
      const seed = 100 * Number(heldOut) + 2 * index + stage;
      const wish = ["--seed", `${seed}`, "--size", `${size}`, ...(rules ? ["--rules", rules] : [])];
      const puzzle = runShudu(["generate", "--level", "medium", ...wish], {}).text;
      const document = JSON.parse(runShudu(["convert", "--to", "json"], { input: puzzle }).text);
      const solution = runShudu(["solve"], { input: puzzle }).text.trim();
      const position = play(document.givens, solution, share, seededRandom(seed));
      const bytes = await variantPicture(browser, document, position, style);
      samples.push({
        name: `${name} ${stage + 1}`,
        kind: rules || "large",
        heldOut,
        bytes,
        solution,
      });
    }
  }
  return samples;
}

/**
 * A few games in each style. Every other puzzle has no symmetry to give its givens away.
 * @param {import("playwright-core").Browser} browser
 * @param {boolean} heldOut Which of the styles.
 */
export async function drawnScreenshots(browser, heldOut) {
  /** @type {Sample[]} */
  const samples = [];
  for (const [index, [name, style]] of Object.entries({ ...TUNING, ...HELD_OUT }).entries()) {
    if (name in HELD_OUT !== heldOut) continue;
    const random = seededRandom(index);
    for (const [stage, share] of STAGES.entries()) {
      const wish = [
        "--seed",
        `${index * STAGES.length + stage}`,
        "--level",
        stage % 2 ? "easy" : "medium",
      ];
      if ((index + stage) % 2) wish.push("--asymmetric");
      const givens = runShudu(["generate", ...wish], {}).text.trim();
      const position = play(givens, runShudu(["solve"], { input: givens }).text, share, random);
      samples.push({
        name: `${name} ${stage + 1}`,
        kind: "screenshot",
        heldOut,
        bytes: await screenshot(browser, position, style),
        givens,
        digits: position.givens
          .map((given, cell) => given || position.entries[cell] || ".")
          .join(""),
      });
    }
  }
  return samples;
}
