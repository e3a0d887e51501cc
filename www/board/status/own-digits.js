// For someone stuck on paper: telling their own digits from the printed ones, and judging them.
import { html } from "lit";
import { ownDigits } from "../../game/game.js";
import { answerOf } from "../../game/judging.js";
import { lostMarks } from "../../game/marks.js";
import { findMistakes } from "../../game/solving.js";
import { say } from "../../messages/index.js";
import { gridOf } from "../../rules/common/grid.js";
import { gameScene, tint, tintWrong } from "../grid/scene.js";
import { everydayScene } from "./scene.js";

/** @import { Session } from "../../game/session.js" */
/** @import { Offer, Status } from "./status.js" */

/** More cells than this are counted and marked, but not named. */
const MOST_NAMED_CELLS = 6;

/**
 * The way to mend cells: taking out their wrong digits, or where they have none, refilling marks.
 * @param {Session} session
 * @param {number[]} cells
 * @returns {Offer}
 */
export function takeOutOffer(session, cells) {
  const isMarks = !cells.some((cell) => ownDigits(session.game)[cell]);
  return {
    label: say(isMarks ? "refill_marks" : "take_out", { count: cells.length }),
    take: () => session.edit({ type: isMarks ? "refill-marks" : "take-out", cells }),
  };
}

/**
 * @param {Session} session
 * @param {number[]} cells
 * @param {"check_wrong" | "check_struck"} [fault] What is wrong in them.
 * @returns {Status}
 */
export function mistakesStatus(session, cells, fault = "check_wrong") {
  const grid = gridOf(session.game.document);
  const names = cells.map((cell) => ({ cell: grid.name(cell) }));
  const isMany = cells.length > MOST_NAMED_CELLS;
  return {
    tone: "bad",
    headline: say(fault, { count: cells.length }),
    details: [isMany ? say("wrong_marked") : say("wrong_named", { cells: names })],
    offers: [takeOutOffer(session, cells)],
  };
}

/**
 * @param {Session} session
 * @param {number[]} cells
 * @param {Parameters<typeof mistakesStatus>[2]} fault
 */
const showMistakes = (session, cells, fault) =>
  session.setActivity({
    showsNotes: true,
    status: () => mistakesStatus(session, cells, fault),
    scene: () => tintWrong(everydayScene(session), cells),
  });

/**
 * Points out the cells whose marks rule out their true digit, and returns whether there are any.
 * @param {Session} session
 */
function showLostMarks(session) {
  const answer = answerOf(session);
  const cells = answer ? lostMarks(session.game, session.view, answer) : [];
  if (!cells.length) return false;
  session.setMode("play");
  showMistakes(session, cells, "check_struck");
  return true;
}

/**
 * Marks the player's mistakes until the next edit, and says nothing of the right digits.
 * @param {Session} session
 */
export async function check(session) {
  const cells = await findMistakes(session);
  if (cells?.length) showMistakes(session, cells, "check_wrong");
  else if (cells && !showLostMarks(session)) {
    session.setActivity();
    session.tell(say("check_right"));
  }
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
