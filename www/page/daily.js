// Today's puzzle: the same as a blog's `<shudu-board daily>` shows.
import { html } from "lit";
import { dailyGame, makeDaily, today } from "../daily/day.js";
import { messageOf } from "../engine/errors.js";
import { LEVELS } from "../game/game.js";
import { storage } from "../game/storage.js";

/** @import { Level } from "#wasm" */
/** @import { Shell } from "./shell.js" */

const stored = storage("shudu:setting:");

const lastChosen = () => LEVELS.find((level) => level === stored.get("daily")) ?? "medium";

/**
 * @param {Shell} shell
 * @param {Level} [level]
 */
export async function openToday({ session }, level = lastChosen()) {
  const series = { level };
  const [date, before] = [today(), session.game];
  try {
    const game = await dailyGame(await makeDaily(series, date), series, date);
    // Whatever the user has begun meanwhile stays on the board.
    if (session.game === before) session.edit({ type: "open", game });
  } catch (error) {
    session.refuse(messageOf(error));
  }
}

/** @param {Shell} shell */
export function chooseToday(shell) {
  /** @param {Level} level */
  const choose = (level) => {
    stored.set("daily", level);
    shell.close();
    openToday(shell, level);
  };
  shell.open({
    title: "daily_today",
    body: (t) => html`
      <p class="note">${t("daily_about")}</p>
      <div class="tiles">
        ${LEVELS.map((level) => html`<button @click=${() => choose(level)}>${t(`level_${level}`)}</button>`)}
      </div>`,
  });
}
