// Learn: a short path of lessons, and the rest folded under their families.
import { html, nothing } from "lit";
import { lessonOf, PATH, SECTIONS } from "../../lessons/catalogue.js";
import { folded, tick } from "../forms/controls.js";
import styles from "./learn.css";
import { LessonDialog, practised } from "./lesson.js";

/** @import { Lesson } from "../../lessons/catalogue.js" */
/** @import { Translate } from "../../messages/index.js" */
/** @import { Shell } from "../shell/shell.js" */

const ON_PATH = PATH.flatMap(({ lessons }) => lessons);

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

/** @param {Shell} shell */
export function openLessons(shell) {
  const next = ON_PATH.find(({ id }) => !practised.has(id));
  /** @type {(lessons: Lesson[], t: Translate) => unknown} */
  const tiles = (lessons, t) =>
    html`<div class="tiles">${lessons.map(
      (
        lesson,
      ) => html`<button class=${lesson === next ? "next" : ""} @click=${() => openLesson(shell, lesson.id)}>
        ${ON_PATH.includes(lesson) ? html`<small aria-hidden="true">${ON_PATH.indexOf(lesson) + 1}</small>` : nothing}
        <span>${t(lesson.name)}</span>${practised.has(lesson.id) ? tick(t("lesson_practised")) : nothing}
      </button>`,
    )}</div>`;
  /** @type {(section: (typeof SECTIONS)[number], t: Translate) => unknown} */
  const family = ({ title, lessons }, t) => {
    const rest = lessons.filter((lesson) => !ON_PATH.includes(lesson));
    return rest.length ? folded(t(title), tiles(rest, t), `${rest.length}`) : nothing;
  };
  shell.open({
    title: "learn_title",
    body: (t) => html`
      ${PATH.map(({ title, lessons }) => html`<section><h3>${t(title)}</h3>${tiles(lessons, t)}</section>`)}
      <section class="ruled"><h3>${t("lessons_more")}</h3>${SECTIONS.map((each) => family(each, t))}</section>`,
  });
}

/**
 * @param {Shell} shell
 * @param {string} technique
 * @param {import("./lesson.js").Tab} [tab]
 */
export function openLesson(shell, technique, tab = "lesson") {
  const lesson = lessonOf(technique);
  if (!lesson) return openLessons(shell);
  const next = ON_PATH.includes(lesson) ? ON_PATH[ON_PATH.indexOf(lesson) + 1] : undefined;
  const ways = {
    back: () => openLessons(shell),
    next: next && { name: next.name, open: () => openLesson(shell, next.id) },
  };
  shell.open(new LessonDialog(shell, lesson, tab, ways));
}
