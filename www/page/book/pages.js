// A book's puzzles and answers, laid out for the printer.

import { headingOf } from "../../board/status/heading.js";
import { digitsOfLine } from "../../game/game.js";
import { nameOf } from "../../rules/index.js";
import { givensPicture } from "../print/picture.js";

/** @import { Translate } from "../../messages/index.js" */
/** @import { Section } from "../print/paper.js" */
/** @import { Entry } from "./sources.js" */

/**
 * @typedef {object} Design
 * @property {string} [title]
 * @property {string} [author]
 * @property {boolean} hasCover
 * @property {number} perPage
 * @property {number} answersPerPage 0 leaves the answers out.
 */

/**
 * How many grids may share a page. A puzzle's cells stay about 5 mm wide or more. Nobody writes in
 * an answer, so it can be as small as can still be read.
 * @param {number} width Of the widest grid, in cells.
 */
export function layoutsFor(width) {
  if (width > 16) return { puzzles: [1], answers: [1, 2] };
  if (width > 12) return { puzzles: [1, 2, 4], answers: [2, 4, 6] };
  return { puzzles: [1, 2, 4, 6], answers: [6, 9, 12] };
}

/**
 * @param {Entry[]} entries
 * @param {Design} design
 * @param {Translate} t
 * @returns {Section[]}
 */
export function bookSections(entries, design, t) {
  const { title, author, hasCover, perPage, answersPerPage } = design;
  const questions = entries.map(({ document, level }, index) => {
    const picture = givensPicture(document);
    const parts = [...headingOf({ document }, t), level && t(`level_${level}`)];
    const about = [...parts, nameOf(picture.drawing, t)].filter(Boolean).join(" · ");
    return { picture, caption: t("book_puzzle", { number: index + 1, about }) };
  });
  const answers = (answersPerPage ? entries : []).map(({ document, solution }, index) => ({
    picture: givensPicture(document, digitsOfLine(solution)),
    caption: t("book_answer", { number: index + 1 }),
  }));
  const name = [title, author && t("by_author", { author })].filter(Boolean);
  const answersHead = [title, t("book_answers")].filter(Boolean).join(" · ");
  /** @type {Section[]} */
  const sections = [
    { figures: questions, perPage, statesRules: true, head: name.join(" · ") },
    { figures: answers, perPage: answersPerPage || 1, head: answersHead },
  ];
  if (!title || !hasCover) return sections;
  const cover = { title, byline: name[1] ?? "", contents: contentsOf(entries, design, t) };
  return [{ figures: [], perPage: 1, cover }, ...sections];
}

/**
 * Where each level begins, unless the levels are mixed, and where the answers do.
 * @param {Entry[]} entries
 * @param {Design} design
 * @param {Translate} t
 * @returns {[label: string, page: number][]}
 */
function contentsOf(entries, { perPage, answersPerPage }, t) {
  const starts = [...entries.keys()].filter((at) => entries[at].level !== entries[at - 1]?.level);
  const levels = starts.map((at) => entries[at].level);
  const isSorted = levels[0] && new Set(levels.filter(Boolean)).size === levels.length;
  /** @type {[string, number][]} */
  const lines = (isSorted ? starts : [0]).map((first, index, all) => {
    const level = isSorted && levels[index];
    const last = all[index + 1] ?? entries.length;
    const numbers = [...new Set([first + 1, last])].join("–");
    const label = t("book_run", { name: t(level ? `level_${level}` : "book_puzzles"), numbers });
    return [label, 2 + Math.floor(first / perPage)];
  });
  if (answersPerPage) lines.push([t("book_answers"), 2 + Math.ceil(entries.length / perPage)]);
  return lines;
}
