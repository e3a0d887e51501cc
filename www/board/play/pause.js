import { html } from "lit";
import { say } from "../../messages/index.js";
import { plainScene } from "../grid/scene.js";

/** @import { Session } from "../../game/session.js" */

/**
 * Stops the clock, and hides the grid from the eye and from a screen reader alike.
 * @param {Session} session
 */
export function pause(session) {
  const { clock, game, view } = session;
  const resume = () => session.setActivity();
  const toggleTimer = () => {
    clock.toggleHidden();
    session.update();
  };
  session.setActivity({
    isPause: true,
    status: () => ({
      headline: say("paused"),
      details: [say(clock.isHidden ? "paused_note" : "paused_at", { time: clock.show(game.id) })],
      offers: [{ label: say(clock.isHidden ? "timer_show" : "timer_hide"), take: toggleTimer }],
    }),
    scene: () => plainScene({ ...view, givens: view.givens.map(() => 0) }),
    key: ({ key }) => {
      const resumes = ["p", "P", " ", "Enter"].includes(key);
      if (resumes) resume();
      return resumes;
    },
    pick: resume,
    controls: (t) =>
      html`<div class="actions"><button class="main" part="button" @click=${resume}>${t("resume")}</button></div>`,
  });
}
