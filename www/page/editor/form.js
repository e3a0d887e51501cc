// The form for a size and its rules, and the words for them.
import { html, nothing } from "lit";
import { captioned, checkbox, dropdown, segments } from "../parts.js";
import { hasWindows, isShape, SIZES, shapesFor, symbolSets } from "./kind.js";

/** @import { Translate } from "../../messages/index.js" */
/** @import { Kind } from "./kind.js" */

/**
 * What sets a kind apart from classic Sudoku.
 * @param {Kind} kind
 */
function traitsOf(kind) {
  const traits = /** @type {const} */ ([
    ["latin", kind.boxes === "latin"],
    ["jigsaw", kind.boxes === "jigsaw"],
    ["diagonal", kind.diagonal],
    ["windoku", kind.windoku],
    ["killer", kind.killer],
  ]);
  return traits.filter(([, applies]) => applies).map(([name]) => name);
}

/**
 * A kind in a few words, such as "9×9 Classic".
 * @param {Kind} kind
 * @param {Translate} t
 */
export function nameKind(kind, t) {
  const names = traitsOf(kind).map((trait) => t(`rules_${trait}`));
  return `${kind.size}×${kind.size} ${names.join(" + ") || t("rules_classic")}`;
}

/**
 * A kind's rules in full, for a reader who has only the paper.
 * @param {Kind} kind
 * @param {Translate} t
 */
export function explainKind(kind, t) {
  const classic = isShape(kind.boxes) ? [t("rules_classic_note")] : [];
  const notes = traitsOf(kind).map((trait) => t(`rules_${trait}_note`));
  return [...classic, ...notes].join(t("sentence_gap"));
}

/**
 * The fields for all of a kind but its cages.
 * @param {Kind} kind
 * @param {(changes: Partial<Kind>) => void} change
 * @param {Translate} t
 */
export function renderKind(kind, change, t) {
  const { size } = kind;
  /** @type {[number, string][]} */
  const sizes = SIZES.map((each) => [each, `${each}×${each}`]);
  const chooseSymbols = () =>
    dropdown(t("rules_symbols"), symbolSets(size), kind.symbols, (symbols) => change({ symbols }));
  return html`
    <div class="pair">
      ${dropdown(t("rules_size"), sizes, size, (chosen) => change({ size: chosen }))}
      ${size > 9 || kind.symbols !== "standard" ? chooseSymbols() : nothing}
    </div>
    ${renderBoxes(kind, change, t)}
    ${renderSwitch("diagonal", kind, change, t)}
    ${hasWindows(size) || kind.windoku ? renderSwitch("windoku", kind, change, t) : nothing}`;
}

/**
 * @param {"diagonal" | "windoku" | "killer"} rule
 * @param {Kind} kind
 * @param {(changes: Partial<Kind>) => void} change
 * @param {Translate} t
 */
export function renderSwitch(rule, kind, change, t) {
  const toggle = (/** @type {boolean} */ isOn) => change({ [rule]: isOn });
  return checkbox(t(`rules_${rule}`), kind[rule], toggle, t(`rules_${rule}_note`));
}

/**
 * @param {Kind} kind
 * @param {(changes: Partial<Kind>) => void} change
 * @param {Translate} t
 */
function renderBoxes(kind, change, t) {
  /** @type {[string, string][]} */
  const choices = shapesFor(kind).map((shape) => [shape, shape.replace("x", "×")]);
  choices.push(["jigsaw", t("rules_jigsaw")], ["latin", t("rules_latin")]);
  const [height, width] = kind.boxes.split("x");
  const boxless = kind.boxes === "latin" ? "rules_latin_note" : "rules_jigsaw_note";
  const note = isShape(kind.boxes) ? t("rules_boxes_note", { height, width }) : t(boxless);
  return captioned(
    t("rules_boxes"),
    html`${segments(t("rules_boxes"), choices, kind.boxes, (boxes) => change({ boxes }))}
      <small>${note}</small>`,
  );
}
