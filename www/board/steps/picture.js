// What to draw of a step, whole or at one line of its proof, as plain data.
import { casesInside, linesInForce, linesInside } from "./proof.js";

/** @import { Link, Shape, DrawnStep as Step } from "#wasm" */
/** @import { Candidate } from "../../game/game.js" */
/** @import { Tint } from "../grid/scene.js" */

/**
 * How a candidate is picked out, which is also its CSS class.
 * @typedef {"on" | "denied" | "off" | "pattern" | "fin" | "pivot" | "broken"} Look
 */

/**
 * @typedef {object} Picture
 * @property {(Candidate & { look: Look, style: string })[]} marks A later one hides an earlier.
 * @property {(Link & { style: string })[]} links
 * @property {Shape[]} shapes
 * @property {[Tint, number[]][]} tints
 * @property {boolean} [isUndirected] Its links join two colours, and are no inferences.
 */

/** How many colours steps.css has for cases and sets. */
export const HUES = 4;
/** With more arrows than this, the whole step shows only their outline. */
const MOST_BRIGHT_LINKS = 12;
const TWO_COLOURS = ["simple-colouring", "remote-pairs"];
const LOOK_OF_KIND = /** @type {const} */ ({ on: "on", off: "denied", impossible: "broken" });

/**
 * @param {Candidate[]} candidates
 * @param {Look} look
 * @param {string} [style]
 */
const marked = (candidates, look, style = "") =>
  candidates.map(({ cell, digit }) => ({ cell, digit, look, style }));

/**
 * @param {Candidate} one
 * @param {Candidate} other
 */
export const isSameCandidate = (one, other) => one.cell === other.cell && one.digit === other.digit;

/**
 * @param {Link} one
 * @param {Link} other
 */
const isSameLink = (one, other) =>
  isSameCandidate(one.from, other.from) && isSameCandidate(one.to, other.to);

/**
 * Where the digits on the board are the whole argument, candidates would only be clutter.
 * @param {Step} step
 */
export const needsCandidates = ({ marks, remove, proof, pencilled, why }) =>
  marks.length + remove.length + proof.length > 0 ||
  pencilled.length > 1 ||
  why.code === "step_why_after_removals";

/**
 * The candidates that a step is about.
 * @param {Step} step
 * @param {number[]} candidates As masks.
 */
export const pencilledFor = ({ pencilled }, candidates) =>
  candidates.map((mask, cell) => (pencilled.length && !pencilled.includes(cell) ? 0 : mask));

/**
 * The class that colours a line: by its case, or as part of a nested proof.
 * @param {Step} step
 * @param {number} index
 */
export function hueOf({ proof }, index) {
  const { depth, branch } = proof[index];
  if (depth > 1) return `nested-${depth % 2}`;
  return depth ? `hue-${casesInside(proof, null).indexOf(Number(branch)) % HUES}` : "";
}

/**
 * @param {Step} step
 * @returns {Picture}
 */
export function wholePicture(step) {
  const { area, blockers, cells, links, marks, place, proof, remove, shapes } = step;
  const isUndirected = TWO_COLOURS.includes(step.technique);
  const lines = isUndirected ? [] : linesInside(proof, null).filter((index) => proof[index].depth);
  /** @param {(line: Step["proof"][number]) => boolean} has */
  const firstHue = (has) => {
    const index = lines.find((each) => has(proof[each]));
    return index === undefined ? "" : hueOf(step, index);
  };
  const weight = links.length > MOST_BRIGHT_LINKS && !isUndirected ? "faint" : "";
  const placed = place.map(({ cell }) => cell);
  // Shading every cell of a long chain would pick out nothing.
  const pattern = weight ? [] : cells.filter((cell) => !placed.includes(cell));
  return {
    marks: [
      ...marks.flatMap((mark) => {
        const hue = firstHue(({ candidates }) =>
          candidates.some((it) => isSameCandidate(it, mark)),
        );
        return marked([mark], mark.role === "off" ? "denied" : mark.role, hue);
      }),
      ...marked(remove, "off"),
      ...marked(place, "on"),
    ],
    links: links.map((link) => ({
      ...link,
      style: `${firstHue((line) => line.links.some((it) => isSameLink(it, link)))} ${weight}`,
    })),
    shapes,
    tints: [
      ["area", area],
      ["pattern", pattern],
      ["blocker", blockers],
      ["target", placed],
    ],
    isUndirected,
  };
}

/**
 * One line bright, with what it rests on, and the rest of what holds there faint.
 * @param {Step} step
 * @param {number} at
 * @returns {Picture}
 */
export function linePicture(step, at) {
  const { proof, place, remove } = step;
  const line = proof[at];
  const shown = linesInForce(proof, at);
  const isEnd = at === proof.length - 1;
  /** @param {number} index */
  const marksOf = (index) => {
    const { candidates, kind, depth } = proof[index];
    const weight = index === at ? "now" : line.restsOn.includes(index) ? "" : "faint";
    const look = kind === "off" && !depth ? "off" : LOOK_OF_KIND[kind];
    return marked(candidates, look, `${hueOf(step, index)} ${weight}`);
  };
  const premises = shown.filter((index) => line.restsOn.includes(index));
  const marks = [...shown, ...premises, at].flatMap(marksOf);
  /** @param {Shape} shape */
  const isReached = ({ role, cells, digits }) =>
    ["base", "cover"].includes(role) ||
    marks.some(({ cell, digit }) => cells.includes(cell) && digits.includes(digit));
  return {
    marks: isEnd
      ? [...marks, ...marked(remove, "off", "now"), ...marked(place, "on", "now")]
      : marks,
    links: shown.flatMap((index) =>
      proof[index].links.map((link) => ({
        ...link,
        style: `${hueOf(step, index)} ${index === at ? "now" : "faint"}`,
      })),
    ),
    shapes: step.shapes.filter(isReached),
    tints: [["area", line.area]],
  };
}
