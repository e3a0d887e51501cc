// What the browser prints in place of the page.
import { legendOf, nameOf } from "../../rules/index.js";
import { toSvg } from "./images.js";
import { pictureOf } from "./picture.js";

/** @import { PuzzleDocument } from "#wasm" */
/** @import { Translate } from "../../messages/index.js" */
/** @import { Shell } from "../shell.js" */
/** @import { Picture } from "./picture.js" */

/**
 * @typedef {{ picture: Picture, caption: string }} Figure
 * @typedef {{ figures: Figure[], perPage: number, footnote?: string }} Section Begins a new page.
 */

/**
 * Prints what the open dialog has prepared, or else the puzzle on the board.
 * @param {Shell} shell
 */
export function servePrinter(shell) {
  const paper = Object.assign(document.createElement("div"), { className: "paper" });
  document.body.append(paper);
  addEventListener("beforeprint", () => {
    const { dialog, session, t } = shell;
    const sections = dialog?.printout?.(t) ?? [puzzleSection(session.game.document, t)];
    paper.replaceChildren(...sections.flatMap(layOut));
  });
}

/**
 * One puzzle on a page of its own, with its rules.
 * @param {PuzzleDocument} puzzle
 * @param {Translate} t
 * @returns {Section}
 */
export function puzzleSection(puzzle, t) {
  const picture = pictureOf(puzzle, { showsCandidates: Boolean(puzzle.candidates) });
  const figures = [{ picture, caption: nameOf(picture.drawing, t) }];
  return { figures, perPage: 1, footnote: footnoteOf([picture], t) };
}

/**
 * The rules in full, for a reader who has only the paper.
 * @param {Picture[]} pictures
 * @param {Translate} t
 */
export function footnoteOf(pictures, t) {
  const meanings = pictures.flatMap(({ drawing }) => legendOf(drawing, t).map(([text]) => text));
  return [...new Set(meanings)].join(t("sentence_gap"));
}

/**
 * Built by hand, since Chrome will not run lit's Trusted Types policy once `print()` is under way.
 * @param {Section} section
 */
function layOut({ figures, perPage, footnote }) {
  return Array.from({ length: Math.ceil(figures.length / perPage) }, (_, index) => {
    const page = element("section");
    page.dataset.perPage = `${perPage}`;
    for (const { picture, caption } of figures.slice(index * perPage, (index + 1) * perPage)) {
      page.append(element("figure", element("figcaption", caption), toSvg(picture, caption)));
    }
    if (footnote) page.append(element("p", footnote));
    return page;
  });
}

/**
 * @param {string} name
 * @param {(Node | string)[]} children
 */
function element(name, ...children) {
  const node = document.createElement(name);
  node.append(...children);
  return node;
}
