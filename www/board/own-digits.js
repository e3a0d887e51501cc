// For someone stuck on paper: telling their own digits from the printed ones, and judging them.
import { html } from "lit";
import { findMistakes } from "../game/solving.js";
import { say } from "../messages/index.js";
import { gridOf } from "../rules/common/grid.js";
import { everydayScene, gameScene, tint } from "./scene.js";

/** @import { Session } from "../game/session.js" */
/** @import { Offer, Status } from "./status.js" */

/** More cells than this are counted and marked, but not named. */
const MOST_NAMED_CELLS = 6;

/**
 * @param {Session} session
 * @param {number[]} cells
 * @returns {Offer}
 */
export const takeOutOffer = (session, cells) => ({
  label: say("take_out", { count: cells.length }),
  take: () => session.edit({ type: "take-out", cells }),
});

/**
 * @param {Session} session
 * @param {number[]} cells The player's wrong digits.
 * @returns {Status}
 */
export function mistakesStatus(session, cells) {
  const grid = gridOf(session.game.document);
  const names = cells.map((cell) => ({ cell: grid.name(cell) }));
  const where = cells.length > MOST_NAMED_CELLS ? "wrong_marked" : "wrong_named";
  return {
    tone: "bad",
    headline: say("check_wrong", { count: cells.length }),
    details: [say(where, where === "wrong_named" ? { cells: names } : {})],
    offers: [takeOutOffer(session, cells)],
  };
}

/**
 * Marks the player's wrong digits until the next edit, and says nothing of the right ones.
 * @param {Session} session
 */
export async function check(session) {
  const cells = await findMistakes(session);
  if (!cells) return;
  if (!cells.length) {
    session.setActivity();
    return session.tell(say("check_right"));
  }
  session.setActivity({
    status: () => mistakesStatus(session, cells),
    scene: () => tint(everydayScene(session), cells, "wrong"),
  });
}

/**
 * For a digit that the user has picked in Enter mode, the way to the other side.
 * @param {Session} session
 * @returns {Offer[]}
 */
export function switchOffers(session) {
  const { picked: cell, game, view } = session;
  if (cell === undefined || game.mode !== "enter" || game.solution) return [];
  const digit = view.givens[cell] || game.entries[cell];
  const label = say(view.givens[cell] ? "make_mine" : "make_printed", { digit: { digit } });
  return digit ? [{ label, take: () => session.edit({ type: "switch-author", cell }) }] : [];
}

/**
 * Lets each tap move a digit between Printed and Mine.
 * @param {Session} session
 */
export function sortDigits(session) {
  /** @param {number} cell */
  const pick = (cell) => session.edit({ type: "switch-author", cell });
  session.setMode("enter");
  session.setActivity({
    outlivesEdits: true,
    pick,
    key: ({ key }) => {
      const isPress = key === " " || key === "Enter";
      if (isPress) pick(session.cursor);
      return isPress;
    },
    status: () => ({
      headline: say("sort_digits"),
      details: [
        say("sort_tally", {
          printed: session.view.givens.filter(Boolean).length,
          own: session.game.entries.filter(Boolean).length,
        }),
      ],
    }),
    scene: () => {
      const { game, view, pointing } = session;
      const own = [...game.entries.keys()].filter((cell) => game.entries[cell]);
      return { ...tint(gameScene(game, view), own, "same"), showsCursor: pointing };
    },
    controls: (t) => html`<div class="actions">
      <button class="main" part="button" @click=${() => session.setActivity()}>${t("sort_done")}</button>
    </div>`,
  });
}
