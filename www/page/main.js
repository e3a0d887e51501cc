// The page: a shell round the element that blogs embed.
import "#sentences/page";
import { HOSTED, PRESS, SHOW } from "../board/frame.js";
import { messageOf } from "../engine/errors.js";
import { loadEngine } from "../engine/index.js";
import { ShuduBoard } from "../widget/element.js";
import { followAddress } from "./address.js";
import { acceptInput } from "./input.js";
import { isSingleFile, keepOffline } from "./offline/updates.js";
import { servePrinter } from "./print/paper.js";
import { applySettings } from "./settings.js";
import { Shell } from "./shell.js";
import boardExtras from "./styles/board-extras.css";
import { waysIn } from "./ways-in.js";

class PageBoard extends ShuduBoard {
  static styles = [...ShuduBoard.styles, boardExtras];
  [HOSTED] = true;
}

async function start() {
  customElements.define("shudu-board", PageBoard);
  const board = new PageBoard();
  const main = document.createElement("main");
  main.append(board);
  document.body.append(main);
  applySettings(board);
  try {
    await loadEngine();
  } catch (error) {
    return board[SHOW]({ problem: messageOf(error) });
  }
  applySettings(board);
  const shell = new Shell(board);
  board[SHOW]({
    session: shell.session,
    powers: { enter: true, solve: true, hint: true, touch: true, waysIn: waysIn(shell) },
  });
  followAddress(shell);
  acceptInput(shell);
  servePrinter(shell);
  keepOffline(shell);
  document.addEventListener("keydown", (event) => shell.dialog || board[PRESS](event));
}

// Opened from a folder, the site cannot fetch its wasm, and the single file beside it needs none.
if (location.protocol === "file:" && !isSingleFile)
  location.replace(`shudu-offline.html${location.hash}`);
else start();
