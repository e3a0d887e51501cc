import * as wasm from "#built/rest/shudu.js";
import { inLanguage, instanceNumber, textOf, withOptions } from "./calls.js";
import { demand } from "./checks.js";

/**
 * A puzzle's solutions, as the wasm finds them. Bad input throws at once, before any is asked for.
 * @param {import("./shudu.d.ts").Puzzle} puzzle
 * @param {import("./shudu.d.ts").Options} [options]
 */
export function fewAtATime(puzzle, options) {
  const text = textOf(puzzle);
  const list = withOptions(options, (watched) => new wasm.SolutionList(text, watched));
  return drain(list, instanceNumber, options?.lang);
}

/**
 * @param {wasm.SolutionList} list
 * @param {number} owner The instance in whose memory the list is.
 * @param {string | undefined} language
 */
function* drain(list, owner, language) {
  try {
    for (;;) {
      demand(owner === instanceNumber, "crashed", "The solver has been restarted since.");
      const lines = inLanguage(language, () => list.more());
      if (!lines) return;
      yield lines.split("\n");
    }
  } finally {
    if (owner === instanceNumber) list.free();
  }
}
