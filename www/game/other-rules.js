// The rules that a puzzle may have been meant for, when it fails under its own.
import { canonical, inspect } from "#wasm";
import { solver } from "../engine/index.js";
import { say } from "../messages/index.js";
import { UNDRAWN_RULES, withUsualBoxes } from "../rules/common/names.js";
import { isSame } from "./game.js";

/** @import { Message, ReadOptions, PuzzleDocument } from "#wasm" */
/** @typedef {{ label: Message, document: PuzzleDocument }} Alternative */

const TIMEOUT_SECONDS = 1;

/**
 * The puzzle under these named rules, or nothing if it cannot have them.
 * @param {PuzzleDocument} document
 * @param {string[]} rules
 * @param {ReadOptions} [options]
 * @returns {Alternative[]}
 */
function underRules(document, rules, options) {
  const names = (rules.length ? rules : ["classic"]).map((name) => ({
    code: `rules_${name}`,
    args: {},
  }));
  const label = options?.boxes
    ? say("use_boxes", { shape: options.boxes.replace("x", "×") })
    : say("use_rules", { names });
  try {
    return [{ label, document: canonical({ ...document, rules }, options ?? {}) }];
  } catch {
    return [];
  }
}

/**
 * The puzzle with the rule that its verdict suggests, if any.
 * @param {PuzzleDocument} document
 * @param {string | null} [rule]
 */
export const underSuggestion = (document, rule) =>
  rule ? underRules(withUsualBoxes(document), [rule, ...(document.rules ?? [])]) : [];

/**
 * The puzzle with one rule more or less, with one rule alone or none, and with its boxes turned.
 * @param {PuzzleDocument} document
 */
function neighbours(document) {
  const { houses, size } = inspect(document, {});
  const own = document.rules ?? [];
  /** @type {number[]} */
  const box = houses.find(({ kind }) => kind === "box")?.cells ?? [];
  const width = box.filter((cell) => cell < size).length;
  const plain = withUsualBoxes(document);
  const all = [
    ...underRules(plain, []),
    ...(width ? underRules(document, own, { boxes: `${width}x${size / width}` }) : []),
    ...own.flatMap((name) => underRules(document, own.toSpliced(own.indexOf(name), 1))),
    ...UNDRAWN_RULES.filter((name) => !own.includes(name)).flatMap((name) => [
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
 * @param {AbortSignal} signal
 */
export async function* findOtherRules(document, signal) {
  for (const alternative of neighbours(document)) {
    const reply = await solver
      .callWhenIdle(
        "solutions",
        [alternative.document, { limit: 1, timeout: TIMEOUT_SECONDS }],
        signal,
      )
      // Rules that do not suit the size are refused.
      .catch(() => undefined);
    if (signal.aborted) return;
    if (reply?.complete && reply.solutions.length) yield alternative;
  }
}
