// The pictures to read, each with what it shows, and whether it was kept out of tuning.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runShudu } from "../command.js";
import { listPath } from "../lists.js";
import { seededRandom } from "../measure.js";
import { play, screenshot } from "./screenshots.js";
import { HELD_OUT, TUNING } from "./styles.js";

/**
 * @typedef {object} Sample
 * @property {string} name
 * @property {string} kind
 * @property {boolean} heldOut
 * @property {Buffer} bytes
 * @property {string} givens
 * @property {string} [digits] the givens and the player's digits together, where they are known
 */

/** How much of each style's puzzles is filled in. */
const STAGES = [0, 0.1, 0.4, 0.8];

/**
 * The public pictures beside the puzzle lists, or none. Half of their puzzles were held out.
 * @returns {Sample[]}
 */
export function publicPictures() {
  const folder = listPath("../pictures");
  if (!folder) return [];
  const [header, ...rows] = readFileSync(join(folder, "expected.tsv"), "utf8")
    .trimEnd()
    .split("\n")
    .map((row) => row.split("\t"));
  return rows.map((row) => {
    const field = (/** @type {string} */ name) => row[header.indexOf(name)];
    return {
      name: field("file"),
      kind: field("kind"),
      heldOut: createHash("sha256").update(field("line")).digest()[0] % 2 === 1,
      bytes: readFileSync(join(folder, field("file"))),
      givens: field("line"),
      digits: field("with_pen") || undefined,
    };
  });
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
