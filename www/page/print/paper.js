// What the browser prints in place of the page.
import { headingOf } from "../../board/status/heading.js";
import { viewOf } from "../../game/view.js";
import { legendOf, nameOf } from "../../rules/index.js";
import { toSvg } from "./images.js";
import { givensPicture, withRemark } from "./picture.js";

/** @import { Game } from "../../game/game.js" */
/** @import { Translate } from "../../messages/index.js" */
/** @import { Shell } from "../shell/shell.js" */
/** @import { Picture } from "./picture.js" */

/**
 * @typedef {{ picture: Picture, caption: string, note?: string, writtenRules?: string }} Figure
 * @typedef {{ title: string, byline: string, contents: [label: string, page: number][] }} Cover
 */

/**
 * It begins a new page.
 * @typedef {object} Section
 * @property {Figure[]} figures
 * @property {number} perPage
 * @property {boolean} [statesRules] Each page gives its puzzles' rules in full.
 * @property {string} [head] The line above each page, which then has a number too.
 * @property {Cover} [cover] In place of figures.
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
    const sections = dialog?.printout?.(t) ?? [puzzleSection(session.game, t)];
    paper.replaceChildren();
    for (const section of sections) addSection(paper, section, t);
    // A PDF takes its name from this.
    document.title = sections[0].cover?.title || sections[0].head || document.title;
  });
  addEventListener("afterprint", () => shell.redraw());
}

/**
 * One puzzle on a page of its own, with its rules.
 * @param {Game} game
 * @param {Translate} t
 * @param {Omit<Figure, "caption">} [figure] In place of its givens.
 * @returns {Section}
 */
export function puzzleSection(game, t, figure = { picture: givensPicture(game.document) }) {
  const caption = [...headingOf(game, t), nameOf(figure.picture.drawing, t)].join(" · ");
  const [{ caveat }, { writtenRules }] = [viewOf(game.document), game.document];
  const picture = caveat ? withRemark(figure.picture, t("print_in_doubt")) : figure.picture;
  const note = [caveat && t(caveat), figure.note].filter(Boolean).join(t("sentence_gap"));
  return { figures: [{ picture, caption, note, writtenRules }], perPage: 1, statesRules: true };
}

/**
 * Built by hand, since Chrome will not run lit's Trusted Types policy once `print()` is under way.
 * @param {HTMLElement} paper
 * @param {Section} section
 * @param {Translate} t
 */
function addSection(paper, { figures, perPage, statesRules, head, cover }, t) {
  if (cover) paper.append(coverPage(cover));
  for (let first = 0; first < figures.length; first += perPage) {
    const own = figures.slice(first, first + perPage);
    const page = element("section");
    page.dataset.perPage = `${perPage}`;
    const number = `${paper.childElementCount + 1}`;
    if (head !== undefined) page.append(element("h2", element("bdi", head), element("b", number)));
    page.append(element("div", ...own.map(figureElement)));
    const legends = statesRules ? own.flatMap(({ picture }) => legendOf(picture.drawing, t)) : [];
    const written = statesRules ? own.map(({ writtenRules }) => writtenRules) : [];
    const rules = [...new Set(legends.map(([text]) => text))].join(t("sentence_gap"));
    for (const text of [...own.map(({ note }) => note), rules, ...written]) {
      if (text) page.append(element("p", text));
    }
    paper.append(page);
  }
}

/** @param {Figure} figure */
function figureElement({ picture, caption }) {
  const figure = element("figure", element("figcaption", caption), toSvg(picture, caption));
  figure.style.setProperty("--shape", `${picture.box[2] / picture.box[3]}`);
  return element("div", figure);
}

/** @param {Cover} cover */
function coverPage({ title, byline, contents }) {
  const lines = contents.map(([label, page]) => element("li", label, element("b", `${page}`)));
  const page = element(
    "section",
    element("h1", title),
    element("p", byline),
    element("ol", ...lines),
  );
  page.className = "cover";
  return page;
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
