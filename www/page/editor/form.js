// The form for a size and its rules.
import { html, nothing } from "lit";
import { icon } from "../../board/controls/icons.js";
import { MADE_CLUES } from "../../rules/book.js";
import { isShape, sentence } from "../../rules/variants.js";
import { captioned, checkbox, dropdown, segments } from "../forms/controls.js";
import { isPossible } from "./changes.js";
import {
  COMMON_RULES,
  familyOfKind,
  kindOfFamily,
  MADE_RULES,
  SIZES,
  shapesFor,
  standsAlone,
  symbolSets,
} from "./kind.js";

/** @import { Family } from "../../rules/book.js" */
/** @import { Translate } from "../../messages/index.js" */
/** @import { Kind } from "./kind.js" */

/** Each family's icon, on a board of 24 units. @type {Record<string, string>} */
const ICONS = {
  classic: "M3 3h18v18H3zM9 3v18m6-18v18M3 9h18M3 15h18",
  killer: "M3 3h18v18H3zM7 7h2m2 0h2m2 0h2v2m0 2v2m0 2v2h-2m-2 0h-2m-2 0H7v-2m0-2v-2m0-2V7",
  futoshiki: "M1 8.5h7v7H1zM16 8.5h7v7h-7zM10.5 9.5l3 2.5-3 2.5",
  calcudoku: "M3 3h18v18H3zM12 3v9h9M5.5 9h4m-2-2v4M14.5 14.5l4 4m0-4-4 4",
  samurai: "M2 2h8v8H2zM14 2h8v8h-8zM2 14h8v8H2zM14 14h8v8h-8zM7 7h10v10H7z",
};

/** The name that newspapers print it under, in any language. */
const KENKEN = html`<small aria-hidden="true">KenKen</small>`;

/**
 * @param {Family[]} families
 * @param {Family | undefined} chosen
 * @param {(family: Family) => void} choose
 * @param {Translate} t
 */
export function renderFamilies(families, chosen, choose, t) {
  /** @type {[Family | undefined, unknown][]} */
  const choices = families.map((family) => [
    family,
    html`${icon(ICONS[family.name])}<span>${t(sentence([family.name]))}</span>${family.name === "calcudoku" ? KENKEN : nothing}`,
  ]);
  const press = (/** @type {Family | undefined} */ family) => family && choose(family);
  return html`<div class="families">${segments(t("rules_family"), choices, chosen, press)}</div>`;
}

/**
 * @param {Kind} kind
 * @param {(changes: Partial<Kind>) => void} change
 * @param {Translate} t
 */
export function renderSize(kind, change, t) {
  const { size } = kind;
  /** @type {[number, string][]} */
  const sizes = SIZES.map((each) => [each, `${each}×${each}`]);
  const chooseSymbols = () =>
    dropdown(t("rules_symbols"), symbolSets(size), kind.symbols, (symbols) => change({ symbols }));
  return html`
    <div class="pair">
      ${dropdown(t("rules_size"), sizes, size, (chosen) => change({ size: chosen }))}
      ${size > 9 || kind.symbols !== "standard" ? chooseSymbols() : nothing}
    </div>`;
}

/**
 * @param {Kind} kind
 * @param {(changes: Partial<Kind>) => void} change
 * @param {Translate} t
 */
export function renderBoxes(kind, change, t) {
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

/**
 * The fields for a new puzzle's size and rules, within its family.
 * @param {Kind} kind
 * @param {(kind: Kind) => void} order
 * @param {Translate} t
 */
export function renderOrder(kind, order, t) {
  const family = familyOfKind(kind);
  /** @type {(name: string, size: number) => boolean} */
  const suits = (name, size) => !COMMON_RULES.includes(name) || isPossible({ size, rules: [name] });
  /** @param {Partial<Kind>} changes */
  const change = ({ size, ...changes }) => {
    if (!size) return order({ ...kind, ...changes });
    const resized = kindOfFamily(family, size);
    const rules = kind.rules.filter((name) => suits(name, size));
    order({ ...resized, rules, boxes: kind.boxes === "jigsaw" ? kind.boxes : resized.boxes });
  };
  if (standsAlone(family)) return renderSize(kind, change, t);
  const switches = MADE_RULES.filter((name) => suits(name, kind.size)).map((name) => {
    const others = kind.rules.filter((other) => other !== name);
    const toggle = (/** @type {boolean} */ isOn) =>
      change({ rules: isOn ? [...others, name] : others });
    const note = sentence([name, MADE_CLUES.includes(name) ? "made" : "note"]);
    return checkbox(t(sentence([name])), kind.rules.includes(name), toggle, t(note));
  });
  return html`${renderSize(kind, change, t)}${renderBoxes(kind, change, t)}${switches}`;
}
