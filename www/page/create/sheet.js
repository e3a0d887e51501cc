// New puzzles laid out for printing.
import { digitsOfLine } from "../../game/game.js";
import { nameOf } from "../../rules/index.js";
import { footnoteOf } from "../print/paper.js";
import { pictureOf } from "../print/picture.js";

/** @import { NewPuzzle } from "#wasm" */
/** @import { Translate } from "../../messages/index.js" */
/** @import { Section } from "../print/paper.js" */

export const PER_PAGE = [1, 2, 4, 6];

/**
 * The puzzles, and then their answers, from a new page on.
 * @param {NewPuzzle[]} puzzles All of one kind.
 * @param {{ perPage: number, hasAnswers: boolean }} layout
 * @param {Translate} t
 * @returns {Section[]}
 */
export function sheetSections(puzzles, { perPage, hasAnswers }, t) {
  const pictures = puzzles.map(({ document }) => pictureOf(document));
  const { drawing } = pictures[0];
  const questions = puzzles.map(({ level }, index) => ({
    picture: pictures[index],
    caption: t("sheet_puzzle", {
      number: index + 1,
      level: t(`level_${level}`),
      rules: nameOf(pictures[index].drawing, t),
    }),
  }));
  const sheet = { figures: questions, perPage, footnote: footnoteOf(pictures, t) };
  if (!hasAnswers) return [sheet];
  const answers = puzzles.map(({ document, solution }, index) => ({
    picture: pictureOf(document, { solution: digitsOfLine(solution) }),
    caption: t("sheet_answer", { number: index + 1 }),
  }));
  // Nobody writes in an answer, so it can be as small as can still be read.
  return [sheet, { figures: answers, perPage: Math.max(perPage, drawing.grid.width > 16 ? 2 : 6) }];
}
