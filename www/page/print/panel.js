// Printing the puzzle on the board, and saving it as a picture.
import { html, nothing } from "lit";
import { icon } from "../../board/controls/icons.js";
import { shownScene } from "../../board/shown.js";
import { awaitSolution } from "../../game/solving.js";
import { loadDrawings } from "../../rules/index.js";
import { checkbox, segments } from "../forms/controls.js";
import { download } from "../forms/transfer.js";
import { pngFile, svgFile, toSvg } from "./images.js";
import { puzzleSection } from "./paper.js";
import { givensPicture } from "./picture.js";
import { snapshot } from "./snapshot.js";

/** @import { Code, Translate } from "../../messages/index.js" */
/** @import { Shell } from "../shell/shell.js" */
/** @import { Figure, Section } from "./paper.js" */

const SAVE_ICON = "M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 20h14";

/** @param {Shell} shell */
export async function printPanel(shell) {
  const { session, t } = shell;
  const showsMore = shownScene(session).cells.some(
    ({ digit, author, marks, tints, spoken }) =>
      (digit && author !== "given") || marks || tints.size || spoken?.length,
  );
  const { headline, details = [] } =
    (!session.activity?.isPause && session.activity?.status()) || {};
  const note =
    headline &&
    t("print_note", { headline, text: details.map((each) => t(each)).join(t("sentence_gap")) });
  await loadDrawings();
  const shown = showsMore ? { picture: await snapshot(session, t), note } : undefined;
  return new PrintPanel(shell, shown);
}

class PrintPanel {
  #shell;
  #shown;
  #isBare = false;
  #wantsSolution = false;
  #isSolving = false;
  /** @type {number[] | null | undefined} */
  #solution;
  /** @type {Code | undefined} */
  #problem;

  /**
   * @param {Shell} shell
   * @param {Omit<Figure, "caption">} [shown] The board as it is, if it shows more than the puzzle.
   */
  constructor(shell, shown) {
    this.#shown = shown;
    this.#shell = shell;
  }

  /** @param {Translate} t */
  body(t) {
    const toggle = (/** @type {boolean} */ isOn) => this.#wantSolution(isOn);
    const isWaiting = this.#wantsSolution && this.#isSolving;
    /** @type {[boolean, string][]} */
    const contents = [
      [false, t("print_as_shown")],
      [true, t("print_bare")],
    ];
    const choose = (/** @type {boolean} */ isBare) => {
      this.#isBare = isBare;
      this.#shell.redraw();
    };
    return html`
      ${this.#shown ? segments(t("print_contents"), contents, this.#isBare, choose) : nothing}
      <div class="pictures">
        ${this.printout(t).map(({ figures }, index) => this.#renderFigure(figures[0], index > 0, t))}
      </div>
      ${checkbox(t("print_solution"), this.#wantsSolution, toggle, isWaiting ? t("checking") : "")}
      ${this.#problem ? html`<p class="error" role="alert">${t(this.#problem)}</p>` : nothing}
      <button class="main" ?disabled=${isWaiting} @click=${() => print()}>${t("print")}</button>`;
  }

  /**
   * @param {Translate} t
   * @returns {Section[]}
   */
  printout(t) {
    const { game } = this.#shell.session;
    const puzzle = puzzleSection(game, t, this.#isBare ? undefined : this.#shown);
    if (!this.#wantsSolution || !this.#solution) return [puzzle];
    const picture = givensPicture(game.document, this.#solution);
    const caption = t("print_the_solution");
    return [puzzle, { figures: [{ picture, caption }], perPage: 1 }];
  }

  /**
   * @param {Figure} figure
   * @param {boolean} isSolution
   * @param {Translate} t
   */
  #renderFigure({ picture, caption: name, note }, isSolution, t) {
    const caption = note ? `${name} · ${note}` : name;
    /**
     * @param {string} format
     * @param {() => Blob | Promise<Blob | null>} make
     */
    const button = (format, make) => {
      const label = t(isSolution ? "save_solution_as" : "save_puzzle_as", { format });
      const save = async () => {
        const file = await make();
        if (file) download(`sudoku${isSolution ? "-solution" : ""}.${format.toLowerCase()}`, file);
        else this.#report("picture_refused");
      };
      return html`<button aria-label=${label} title=${label} @click=${save}>${icon(SAVE_ICON)}${format}</button>`;
    };
    return html`<div class="stack">
      ${toSvg(picture, caption)}
      <div class="row">${button("SVG", () => svgFile(picture, caption))}${button("PNG", () => pngFile(picture))}</div>
    </div>`;
  }

  /** @param {boolean} isOn */
  async #wantSolution(isOn) {
    this.#wantsSolution = isOn;
    if (!isOn || this.#solution || this.#isSolving) return this.#report(undefined);
    this.#isSolving = true;
    this.#report(undefined);
    this.#solution = await awaitSolution(this.#shell.session);
    this.#isSolving = false;
    if (!this.#solution) this.#wantsSolution = false;
    this.#report(this.#solution ? undefined : "print_no_solution");
  }

  /** @param {Code | undefined} problem */
  #report(problem) {
    this.#problem = problem;
    this.#shell.redraw();
  }
}
