// What the browser prints in place of the page.
import { html, nothing, render } from "lit";
import { explainKind, nameKind } from "../editor/form.js";
import { kindOf, viewOf } from "../editor/kind.js";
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
    render(sections.map(renderSection), paper);
  });
}

/**
 * One puzzle on a page of its own, with its rules.
 * @param {PuzzleDocument} puzzle
 * @param {Translate} t
 * @returns {Section}
 */
export function puzzleSection(puzzle, t) {
  const view = viewOf(puzzle);
  const kind = kindOf(view);
  const picture = pictureOf(view, { showsCandidates: Boolean(puzzle.candidates) });
  const figures = [{ picture, caption: nameKind(kind, t) }];
  return { figures, perPage: 1, footnote: explainKind(kind, t) };
}

/** @param {Section} section */
function renderSection({ figures, perPage, footnote }) {
  const pages = Array.from({ length: Math.ceil(figures.length / perPage) }, (_, page) =>
    figures.slice(page * perPage, (page + 1) * perPage),
  );
  return pages.map(
    (page) => html`
      <section data-per-page=${perPage}>
        ${page.map(({ picture, caption }) => html`<figure><figcaption>${caption}</figcaption>${toSvg(picture, caption)}</figure>`)}
        ${footnote ? html`<p>${footnote}</p>` : nothing}
      </section>`,
  );
}
