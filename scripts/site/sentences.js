// The catalogues of www/messages, as parts and as types.
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";

export const LANGUAGES = ["en", "zh"];

export const catalogueNames = () =>
  readdirSync("www/messages/en").map((file) => basename(file, ".json"));

/**
 * @param {string} language
 * @param {string[]} catalogues
 * @returns {Record<string, string>}
 */
export function sentencesOf(language, catalogues) {
  const read = (/** @type {string} */ name) =>
    JSON.parse(readFileSync(`www/messages/${language}/${name}.json`, "utf8"));
  return Object.assign({}, ...catalogues.map(read));
}

/** A declaration of each code with the arguments that its sentences use. */
export function sentenceTypes() {
  const languages = LANGUAGES.map((language) => sentencesOf(language, catalogueNames()));
  const codes = Object.keys(languages[0]).map((code) => {
    const names = languages.flatMap((sentences) => sentences[code]?.match(/(?<=\{)\w+/g) ?? []);
    const fields = [...new Set(names)].map((name) => `${name}: Arg;`);
    return `  ${JSON.stringify(code)}: { ${fields.join(" ")} };`;
  });
  return `import type { Arg } from "#wasm";\n\nexport interface Arguments {\n${codes.join("\n")}\n}\n`;
}
