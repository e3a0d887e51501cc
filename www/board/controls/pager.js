import { html, nothing } from "lit";
import { showPuzzle } from "../later.js";
import { ICONS, iconButton } from "./icons.js";

/** @import { Session } from "../../game/session.js" */
/** @import { Translate } from "../../messages/index.js" */

/**
 * Pages through the puzzles of a text that held several.
 * @param {Session} session
 * @param {Translate} t
 */
export function renderPager(session, t) {
  if (!session.collection) return nothing;
  const { puzzles, index } = session.collection;
  /** @param {"previous" | "next"} way */
  const turn = (way) => {
    const to = index + (way === "next" ? 1 : -1);
    const press = () => showPuzzle(session, puzzles, to);
    return iconButton(ICONS[way], t(`${way}_puzzle`), press, { off: !puzzles[to] });
  };
  return html`<div class="pager">${turn("previous")}
    <span>${t("puzzle_of", { number: index + 1, count: puzzles.length })}</span>${turn("next")}</div>`;
}
