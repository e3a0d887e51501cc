// The lessons, by section. Techniques of one family share why they work and how to spot them.
import list from "./list.json";
import path from "./path.json";

/** @import { Code } from "../messages/index.js" */

/** @typedef {{ id: string, name: Code, what: Code, why: Code, spot: Code }} Lesson */

const code = (/** @type {string} */ text) => /** @type {Code} */ (text.replaceAll("-", "_"));

/** @type {{ title: Code, lessons: Lesson[] }[]} */
export const SECTIONS = Object.entries(list).map(([section, families]) => ({
  title: code(`lessons_${section}`),
  lessons: Object.entries(families).flatMap(([family, ids]) =>
    ids.map((id) => ({
      id,
      name: code(id),
      what: code(`lesson_${id}`),
      why: code(`lesson_${family}_why`),
      spot: code(`lesson_${family}_spot`),
    })),
  ),
}));

/** @param {string} id */
export const lessonOf = (id) =>
  SECTIONS.flatMap(({ lessons }) => lessons).find((lesson) => lesson.id === id);

/** The lessons that a newspaper's solver needs, in the order that they come to need them. */
export const PATH = Object.entries(path).map(([stage, ids]) => ({
  title: code(`lessons_path_${stage}`),
  lessons: ids.flatMap((id) => lessonOf(id) ?? []),
}));
