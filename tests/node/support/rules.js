// What the page knows of the rules. It is bundled, as the page is, before it runs.
export * as wasm from "#wasm";
export { LAYOUTS, MADE_CLUES, rulesFor } from "../../../www/rules/book.js";
export { drawingOf } from "../../../www/rules/index.js";
export { cluesOf, drawPuzzle, sentence, writeClues } from "../../../www/rules/variants.js";
