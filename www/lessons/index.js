// Learn: a lesson for each technique, with a worked example and practice. It has a board of its
// own, so the player's puzzle and hint stay as they are beneath it.
import "#sentences/lessons";
import { html } from "lit";
import { BoardFrame, SHOW } from "../board/frame.js";
import { isCancellation, messageOf } from "../engine/errors.js";
import { SolverThread } from "../engine/thread.js";
import { emptyDocument, newGame } from "../game/game.js";
import { Session } from "../game/session.js";
import { loadRulesOf } from "../game/view.js";
import { say } from "../messages/index.js";
import { segments } from "../page/form-controls.js";
import { loadDrawings } from "../rules/index.js";
import boardStyles from "./board.css";
import { lessonOf, SECTIONS } from "./catalogue.js";
import dialogStyles from "./dialog.css";
import { example } from "./example.js";
import { Exercise } from "./exercise.js";

/** @import { Translate } from "../messages/index.js" */
/** @import { Dialog, Shell } from "../page/shell.js" */
/** @import { Lesson } from "./catalogue.js" */

/** @typedef {"lesson" | "practice"} Tab */

const TIMEOUT_SECONDS = 60;
const POWERS = { enter: false, solve: false, hint: false };

class LessonBoard extends BoardFrame {
  static styles = [...BoardFrame.styles, boardStyles];
}

customElements.define("shudu-lesson", LessonBoard);
const sheet = new CSSStyleSheet();
sheet.replaceSync(dialogStyles);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

/** @param {Shell} shell */
export function openLessons(shell) {
  /** @type {(lesson: Lesson, t: Translate) => unknown} */
  const tile = ({ id, name }, t) =>
    html`<button @click=${() => openLesson(shell, id)}>${t(name)}</button>`;
  shell.open({
    title: "learn_title",
    shape: "wide",
    body: (t) =>
      html`${SECTIONS.map(
        ({ title, lessons }) => html`<section>
          <h3>${t(title)}</h3><div class="tiles">${lessons.map((each) => tile(each, t))}</div>
        </section>`,
      )}`,
  });
}

/**
 * @param {Shell} shell
 * @param {string} technique
 */
export function openLesson(shell, technique) {
  const lesson = lessonOf(technique);
  if (lesson) shell.open(new LessonDialog(shell, lesson));
  else openLessons(shell);
}

/** @implements {Dialog} */
class LessonDialog {
  shape = /** @type {const} */ ("wide");
  #shell;
  #lesson;
  #board = new LessonBoard();
  /** A worker of its own, so that a lesson never waits behind the player's puzzle. */
  #thread = new SolverThread();
  #loading = new AbortController();
  /** @type {Tab} */
  #tab = "lesson";

  /**
   * @param {Shell} shell
   * @param {Lesson} lesson
   */
  constructor(shell, lesson) {
    this.title = lesson.name;
    this.#shell = shell;
    this.#lesson = lesson;
    this.#board.lang = shell.board.lang;
    this.#board.setAttribute("theme", `${shell.board.getAttribute("theme")}`);
    // The board would take Escape for the end of its example, and it is to close the dialog.
    this.#board.addEventListener(
      "keydown",
      (event) => event.key === "Escape" && event.stopPropagation(),
      true,
    );
    this.#load();
  }

  /** @param {Translate} t */
  body(t) {
    const { what, why, spot } = this.#lesson;
    /** @type {[Tab, string][]} */
    const tabs = [
      ["lesson", t("lesson_tab")],
      ["practice", t("lesson_practise")],
    ];
    /** @param {Tab} tab */
    const turnTo = (tab) => {
      this.#tab = tab;
      this.#load();
      this.#shell.redraw();
    };
    return html`<div class="lesson ${this.#tab === "practice" ? "practising" : ""}">
      ${segments(t("learn_title"), tabs, this.#tab, turnTo)}
      <p class="what">${t(what)}</p>
      ${this.#board}
      <div class="stack notes">
        <section><h3>${t("lesson_why")}</h3><p>${t(why)}</p></section>
        <section><h3>${t("lesson_spot")}</h3><p>${t(spot)}</p></section>
        <section><h3>${t("lesson_words_title")}</h3><p class="note">${t("lesson_words")}</p></section>
        <div class="row"><button @click=${() => openLessons(this.#shell)}>${t("lesson_all")}</button></div>
      </div>
    </div>`;
  }

  close() {
    this.#loading.abort();
    this.#thread.stop();
  }

  /** Puts the worked example on the board, or a new position to practise on. */
  async #load() {
    this.#loading.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    const isPractice = this.#tab === "practice";
    const seed = isPractice ? Math.floor(Math.random() * 2 ** 32) : undefined;
    const options = { technique: this.#lesson.id, seed, timeout: TIMEOUT_SECONDS };
    const blank = new Session(newGame(emptyDocument(9), "enter"));
    this.#board[SHOW]({ standIn: { session: blank, powers: POWERS } });
    try {
      const practice = await this.#thread.call("practice", [options], signal);
      await Promise.all([loadRulesOf(practice.document), loadDrawings()]);
      signal.throwIfAborted();
      const session = new Session(newGame(practice.document, "enter"));
      this.#board[SHOW]({ session, powers: POWERS });
      // Nothing here shows a verdict or a rating.
      session.analysis.cancel();
      session.setActivity(
        isPractice
          ? new Exercise(session, practice, () => this.#load())
          : example(session, practice, practice.steps[0], { headline: say("lesson_example") }),
      );
    } catch (error) {
      if (isCancellation(error) || signal.aborted) return;
      const problem = messageOf(error);
      this.#board[SHOW](
        problem.code === "technique_out_of_reach"
          ? { problem: say("lesson_no_position") }
          : { problem, retry: () => this.#load() },
      );
    }
  }
}
