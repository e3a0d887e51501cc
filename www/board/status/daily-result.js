// A finished daily puzzle in a line or two, for a chat. It holds no digit of the grid.

import { say } from "../../messages/index.js";
import { drawingOf, nameOf } from "../../rules/index.js";
import { copyText } from "../input/clipboard.js";
import { headingOf } from "./heading.js";

/** @import { Session } from "../../game/session.js" */
/** @import { Translate } from "../../messages/index.js" */

/**
 * @param {Session} session
 * @param {Translate} t
 */
export async function copyResult(session, t) {
  const { game, clock } = session;
  if (!game.daily) return;
  const revealed = game.revealed.filter(Boolean).length;
  const kind = nameOf(drawingOf(game.document), t);
  const outcome = [
    clock.isHidden ? t("daily_solved") : t("daily_solved_in", { time: clock.show(game.id) }),
    revealed && t("daily_revealed", { count: revealed }),
  ];
  const lines = [
    headingOf(game, t).join(" · "),
    [t(`level_${game.daily.level}`), kind, ...outcome].filter(Boolean).join(" · "),
  ];
  // The address of an iframe holds its settings, and that of the page may hold a puzzle.
  const address = location.href.replace(/#(.*&)?p=.*/, "");
  const text = [...lines, ...(location.protocol.startsWith("http") ? [address] : [])].join("\n");
  if (await copyText(text)) session.tell(say("daily_copied"));
  else session.refuse(say("daily_not_copied", { result: lines.join(" · ") }));
}
