// One technique's lesson, with a worked example and practice. It has a board of its own, so the
// player's puzzle and hint stay as they are beneath it.
import { html, nothing } from "lit";
import { BoardFrame } from "../../board/frame.js";
import { SolverThread } from "../../engine/thread.js";
import { storage } from "../../game/storage.js";
import { Teacher } from "../../lessons/teacher.js";
import { folded, segments } from "../forms/controls.js";

/** @import { Lesson } from "../../lessons/catalogue.js" */
/** @import { Code, Translate } from "../../messages/index.js" */
/** @import { Dialog, Shell } from "../shell/shell.js" */

/** @typedef {"lesson" | "practice"} Tab */

const VERSION = "1";
const stored = storage("shudu:practised:");

/** The techniques that the user has found for themselves, by id. */
export const practised = {
  has: (/** @type {string} */ id) => Boolean(stored.get(id)),
  add: (/** @type {string} */ id) => stored.set(id, VERSION),
};

class LessonBoard extends BoardFrame {}

customElements.define("shudu-lesson", LessonBoard);

/** @implements {Dialog} */
export class LessonDialog {
  shape = /** @type {const} */ ("wide");
  #shell;
  #lesson;
  #tab;
  #next;
  #board = new LessonBoard();
  /** A worker of its own, so that a lesson never waits behind the player's puzzle. */
  #thread = new SolverThread();
  #teacher;

  /**
   * @param {Shell} shell
   * @param {Lesson} lesson
   * @param {Tab} tab
   * @param {{ back: () => void, next?: { name: Code, open: () => void } }} ways
   */
  constructor(shell, lesson, tab, { back, next }) {
    this.title = lesson.name;
    this.back = { label: /** @type {const} */ ("lesson_all"), go: back };
    this.#shell = shell;
    this.#lesson = lesson;
    this.#tab = tab;
    this.#next = next;
    this.#board.lang = shell.board.lang;
    this.#board.setAttribute("theme", `${shell.board.getAttribute("theme")}`);
    // The board would take Escape for the end of its example, and it is to close the dialog.
    this.#board.addEventListener(
      "keydown",
      (event) => event.key === "Escape" && event.stopPropagation(),
      true,
    );
    this.#teacher = new Teacher(this.#board, lesson.id, this.#thread, () =>
      practised.add(lesson.id),
    );
    this.#turnTo(tab);
  }

  /** @param {Translate} t */
  body(t) {
    const { what, why, spot } = this.#lesson;
    const next = this.#next;
    /** @type {[Tab, string][]} */
    const tabs = [
      ["lesson", t("lesson_tab")],
      ["practice", t("lesson_practise")],
    ];
    return html`<div class="lesson ${this.#tab === "practice" ? "practising" : ""}">
      ${segments(t("learn_title"), tabs, this.#tab, (tab) => this.#turnTo(tab))}
      <p class="what">${t(what)}</p>
      ${this.#board}
      <div class="stack notes">
        <section><h3>${t("lesson_why")}</h3><p>${t(why)}</p></section>
        <section><h3>${t("lesson_spot")}</h3><p>${t(spot)}</p></section>
        <div class="ruled">${folded(t("lesson_words_title"), html`<p class="note">${t("lesson_words")}</p>`)}</div>
        ${next ? html`<div class="row"><button @click=${next.open}>${t("lesson_next", { name: t(next.name) })}</button></div>` : nothing}
      </div>
    </div>`;
  }

  close() {
    this.#teacher.stop();
    this.#thread.stop();
  }

  /** @param {Tab} tab */
  #turnTo(tab) {
    this.#tab = tab;
    if (tab === "practice") this.#teacher.setExercise();
    else this.#teacher.showExample();
    this.#shell.redraw();
  }
}
