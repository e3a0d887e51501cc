// Fetches sentences: only the catalogues that the loaded code speaks, in the languages in use.
import { registry } from "built:loader";

/** @typedef {"en" | "zh"} Language */

/** @type {Record<Language, Record<string, string>>} */
export const sentences = { en: {}, zh: {} };

/** @type {Set<string>} */
const catalogues = new Set();
/** The languages that are in use or on their way. @type {Set<Language>} */
const languages = new Set(["en"]);
/** @type {Set<Language>} */
const arrived = new Set(["en"]);

/**
 * @param {Language} language
 * @param {string} catalogue
 */
async function add(language, catalogue) {
  Object.assign(sentences[language], await registry.load(`${language}-${catalogue}`));
}

/**
 * What `import "#sentences/NAME"` waits for.
 * @param {string} catalogue
 */
export async function loadCatalogue(catalogue) {
  catalogues.add(catalogue);
  await Promise.all([...languages].map((language) => add(language, catalogue)));
}

/** @param {Language} language */
export async function loadLanguage(language) {
  languages.add(language);
  await Promise.all([...catalogues].map((catalogue) => add(language, catalogue)));
  arrived.add(language);
}

/** @param {Language} language */
export const hasLanguage = (language) => arrived.has(language);

// The catalogues that no file names are joined into one, which comes with any later part.
registry.companions.push(() => loadCatalogue("later"));
