// The rules that a puzzle may have been meant for, when it fails under its own.
import { solver } from "../engine/index.js";
import { say } from "../messages/index.js";
import { UNSAID_RULES } from "../rules/common/names.js";
import { isSame } from "./game.js";
import { readPuzzles } from "./opening.js";

/** @import { Inspection, Message, ReadOptions, PuzzleDocument } from "#wasm" */
/** @typedef {{ label: Message, document: PuzzleDocument }} Alternative */

const TIMEOUT_SECONDS = 1;

/**
 * The puzzle under these named rules, or nothing if it cannot have them.
 * @param {PuzzleDocument} document
 * @param {string[]} rules
 * @param {ReadOptions} [options]
 * @returns {Alternative[]}
 */
export function underRules(document, rules, options) {
  const names = (rules.length ? rules : ["classic"]).map((name) => ({
    code: `rules_${name}`,
    args: {},
  }));
  const label = options?.boxes
    ? say("use_boxes", { shape: options.boxes.replace("x", "×") })
    : say("use_rules", { names });
  try {
    const [puzzle] = readPuzzles(JSON.stringify({ ...document, rules }), options).puzzles;
    return [{ label, document: puzzle.document }];
  } catch {
    return [];
  }
}

/**
 * The puzzle with one rule more or less, with one rule alone or none, and with its boxes turned.
 * @param {PuzzleDocument} document
 * @param {Inspection} view
 */
function neighbours(document, { houses, size }) {
  const own = document.rules ?? [];
  /** @type {number[]} */
  const box = houses.find(({ kind }) => kind === "box")?.cells ?? [];
  const width = box.filter((cell) => cell < size).length;
  const plain = { ...document, regions: undefined };
  const all = [
    ...underRules(plain, []),
    ...(width ? underRules(document, own, { boxes: `${width}x${size / width}` }) : []),
    ...own.flatMap((name) => underRules(document, own.toSpliced(own.indexOf(name), 1))),
    ...UNSAID_RULES.filter((name) => !own.includes(name)).flatMap((name) => [
      ...underRules(document, [...own, name]),
      ...underRules(plain, [name]),
    ]),
  ];
  const documents = [document, ...all.map((each) => each.document)];
  return all.filter(
    (each, index) => documents.findIndex((other) => isSame(other, each.document)) === index + 1,
  );
}

/**
 * Yields the other rules under which the puzzle has exactly one solution.
 * @param {PuzzleDocument} document
 * @param {Inspection} view
 * @param {AbortSignal} signal
 */
export async function* findOtherRules(document, view, signal) {
  for (const alternative of neighbours(document, view)) {
    const text = JSON.stringify(alternative.document);
    const reply = await solver
      .callWhenIdle("solve", [text, { timeout: TIMEOUT_SECONDS }], signal)
      // Rules that do not suit the size are refused.
      .catch(() => undefined);
    if (signal.aborted) return;
    if (reply?.verdict === "unique") yield alternative;
  }
}
