import { solver } from "../../engine/index.js";
import { say } from "../../messages/index.js";
import { plainScene, tint } from "../grid/scene.js";
import { request } from "../request.js";

/** @import { Session } from "../../game/session.js" */

const OPTIONS = { limit: 1000, timeout: 10 };

/**
 * Steps through a puzzle's solutions, with the cells where they differ shaded.
 * @param {Session} session
 */
export async function browseSolutions(session) {
  const { game, view } = session;
  const found = await request(session, (signal) =>
    solver.call("solutions", [game.document, OPTIONS], signal),
  );
  if (!found) return;
  const { solutions, complete } = found;
  const count = solutions.length;
  if (!count) return session.refuse(say("search_timed_out"));
  const open = [...view.givens.keys()].filter((cell) =>
    solutions.some((grid) => grid[cell] !== solutions[0][cell]),
  );
  let index = 0;
  /** @param {number} by */
  const turn = (by) => () => {
    index = (index + by + count) % count;
    session.update();
  };
  const done = { label: say("done"), take: () => session.setActivity() };
  const caveat = view.caveat ? [view.caveat] : [];
  const oneOfSeveral = () => ({
    headline: say(complete ? "solution_of" : "solution_of_more", { number: index + 1, count }),
    details: [...caveat, say("solutions_differ")],
    offers: [
      { label: say("previous"), take: turn(-1) },
      { label: say("next"), take: turn(1) },
      done,
    ],
  });
  const asRead = () => ({ headline: say("solution_as_read"), details: caveat, onward: done });
  session.setActivity({
    status: count === 1 && view.caveat ? asRead : oneOfSeveral,
    scene: () => tint(plainScene(view, solutions[index]), open, "open"),
    takeBack: () => session.setActivity(),
  });
}
