// The form for a size and its rules.
import { html, nothing } from "lit";
import { icon } from "../../board/icons.js";
import { FAMILIES } from "../../rules/families.js";
import { cluesOf, sentence } from "../../rules/variants.js";
import { captioned, checkbox, dropdown, segments } from "../form-controls.js";
import {
  hasWindows,
  isShape,
  kindOfFamily,
  MADE_CLUES,
  SIZES,
  shapesFor,
  symbolSets,
} from "./kind.js";

/** @import { PuzzleDocument } from "#wasm" */
/** @import { Family } from "../../rules/families.js" */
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

/**
 * The family that a puzzle is of, if it has no other rule.
 * @param {PuzzleDocument} document
 */
export function familyOf(document) {
  const types = new Set(cluesOf(document).map(({ type }) => type));
  types.delete("classic");
  return FAMILIES.find(({ rules, drawn, grids }) => {
    const members = [...rules, ...(drawn ? [drawn] : [])];
    const isJust = members.length === types.size && members.every((name) => types.has(name));
    return grids ? document.grids : isJust && !document.grids;
  });
}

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
    html`${icon(ICONS[family.name])}<span>${t(sentence([family.name]))}</span>`,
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
 * The fields for a kind's boxes and its other houses.
 * @param {Kind} kind
 * @param {(changes: Partial<Kind>) => void} change
 * @param {Translate} t
 */
export function renderKind(kind, change, t, { hasBoxes = true } = {}) {
  return html`
    ${hasBoxes ? renderBoxes(kind, change, t) : nothing}
    ${renderSwitch("diagonal", kind, change, t)}
    ${hasWindows(kind.size) || kind.windoku ? renderSwitch("windoku", kind, change, t) : nothing}`;
}

/**
 * The fields for the kind of a new puzzle.
 * @param {Kind} kind
 * @param {(kind: Kind) => void} order
 * @param {Translate} t
 */
export function renderOrder(kind, order, t) {
  const name = kind.family ?? (kind.killer ? "killer" : "classic");
  const family = FAMILIES.find((each) => each.name === name) ?? FAMILIES[0];
  /** @param {Partial<Kind>} changes */
  const change = (changes) =>
    order(changes.size ? kindOfFamily(family, changes.size) : { ...kind, ...changes });
  const families = renderFamilies(
    FAMILIES,
    family,
    (each) => order(kindOfFamily(each, each.size)),
    t,
  );
  const size = family.grids ? nothing : renderSize(kind, change, t);
  if (kind.family) return html`${families}${size}`;
  /** @param {string} rule */
  const clueSwitch = (rule) => {
    const others = kind.clues.filter((other) => other !== rule);
    const toggle = (/** @type {boolean} */ isOn) =>
      change({ clues: isOn ? [...others, rule] : others });
    return checkbox(
      t(sentence([rule])),
      kind.clues.includes(rule),
      toggle,
      t(sentence([rule, "made"])),
    );
  };
  return html`${families}${size}${renderKind(kind, change, t)}${renderSwitch("killer", kind, change, t)}
    ${MADE_CLUES.map(clueSwitch)}`;
}

/**
 * @param {"diagonal" | "windoku" | "killer"} rule
 * @param {Kind} kind
 * @param {(changes: Partial<Kind>) => void} change
 * @param {Translate} t
 */
function renderSwitch(rule, kind, change, t) {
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
