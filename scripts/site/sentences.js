// The catalogues of www/messages, as parts and as types.
import { readdirSync, readFileSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { BUILT } from "./wasm.js";

export const LANGUAGES = ["en", "zh"];

/** The catalogues that the first script speaks. All others come with any later part. */
export const FIRST_CATALOGUES = ["board", "diagnose", "page", "puzzle"];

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
function sentenceTypes() {
  const languages = LANGUAGES.map((language) => sentencesOf(language, catalogueNames()));
  const codes = Object.keys(languages[0]).map((code) => {
    const names = languages.flatMap((sentences) => sentences[code]?.match(/(?<=\{)\w+/g) ?? []);
    const fields = [...new Set(names)].map((name) => `${name}: Arg;`);
    return `  ${JSON.stringify(code)}: { ${fields.join(" ")} };`;
  });
  return `import type { Arg } from "#wasm";\n\nexport interface Arguments {\n${codes.join("\n")}\n}\n`;
}

/** Writes what www/messages imports. */
export async function writeSentences() {
  const later = catalogueNames().filter((name) => !FIRST_CATALOGUES.includes(name));
  await mkdir(join(BUILT, "sentences"), { recursive: true });
  await writeFile(join(BUILT, "sentences.d.ts"), sentenceTypes());
  for (const language of LANGUAGES) {
    for (const [when, catalogues] of Object.entries({ first: FIRST_CATALOGUES, later })) {
      const file = join(BUILT, "sentences", `${language}-${when}.json`);
      await writeFile(file, JSON.stringify(sentencesOf(language, catalogues)));
    }
  }
}
