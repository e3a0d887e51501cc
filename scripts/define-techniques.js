// Writes the last section of docs/techniques.md from the lessons' own sentences.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { sentencesOf } from "./site/sentences.js";

export const PAGE = "docs/techniques.md";
const HEADING = "## What each technique is\n";

export function definitions() {
  const words = sentencesOf("en", ["explain", "lessons"]);
  const say = (/** @type {string} */ code) => words[code.replaceAll("-", "_")];
  /** @type {Record<string, Record<string, string[]>>} */
  const list = JSON.parse(readFileSync("www/lessons/list.json", "utf8"));
  const sections = Object.entries(list).flatMap(([section, families]) => [
    `### ${say(`lessons_${section}`)}`,
    ...Object.entries(families).flatMap(([family, ids]) => [
      ids.map((id) => `- **${say(id)}** (\`${id}\`). ${say(`lesson_${id}`)}`).join("\n"),
      `${say("lesson_why")}: ${say(`lesson_${family}_why`)}`,
    ]),
  ]);
  const source = "`node scripts/define-techniques.js` writes this section from the page's lessons.";
  return `${HEADING}\n${[source, say("lesson_words"), ...sections].join("\n\n")}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  writeFileSync(PAGE, readFileSync(PAGE, "utf8").split(HEADING)[0] + definitions());
}
