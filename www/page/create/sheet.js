// New puzzles laid out for printing.
import { digitsOfLine } from "../../game/game.js";
import { explainKind, nameKind } from "../editor/form.js";
import { kindOf, viewOf } from "../editor/kind.js";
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
  const views = puzzles.map(({ document }) => viewOf(document));
  const kind = kindOf(views[0]);
  const questions = puzzles.map(({ level }, index) => ({
    picture: pictureOf(views[index]),
    caption: t("sheet_puzzle", {
      number: index + 1,
      level: t(`level_${level}`),
      rules: nameKind(kind, t),
    }),
  }));
  const sheet = { figures: questions, perPage, footnote: explainKind(kind, t) };
  if (!hasAnswers) return [sheet];
  const answers = puzzles.map(({ solution }, index) => ({
    picture: pictureOf(views[index], { solution: digitsOfLine(solution) }),
    caption: t("sheet_answer", { number: index + 1 }),
  }));
  // Nobody writes in an answer, so it can be as small as can still be read.
  return [sheet, { figures: answers, perPage: Math.max(perPage, kind.size > 16 ? 2 : 6) }];
}
