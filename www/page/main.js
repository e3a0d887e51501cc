// The page: a shell round the element that blogs embed.
import site from "built:site";
import { HOSTED, PRESS, SHOW } from "../board/frame.js";
import { guardDoubleTaps } from "../board/input/double-tap.js";
import { isRetryable, messageOf } from "../engine/errors.js";
import { checkBrowser } from "../engine/index.js";
import { loadRulesOf } from "../game/view.js";
import { loadLanguage } from "../messages/index.js";
import { prepareLibrary } from "../saves/library.js";
import { ShuduBoard } from "../widget/element.js";
import { toPractise } from "./learn/finish.js";
import { followAddress } from "./open/address.js";
import { acceptInput } from "./open/paste-and-drop.js";
import { editRule, openLesson, openSharedPicture, stopWaiting } from "./shell/later.js";
import { applySettings, settings } from "./shell/preferences.js";
import { Shell } from "./shell/shell.js";
import boardExtras from "./styles/board-extras.css";
import { waysIn } from "./ways-in.js";

const RETRY_MS = 30_000;

class PageBoard extends ShuduBoard {
  static styles = [...ShuduBoard.styles, boardExtras];
  [HOSTED] = true;
}

async function start() {
  customElements.define("shudu-board", PageBoard);
  const board = new PageBoard();
  const main = document.createElement("main");
  main.append(board);
  applySettings(board);
  // Without its sentences, the page speaks English.
  await loadLanguage(settings.language).catch(() => {});
  applySettings(board);
  document.body.append(main);
  guardDoubleTaps(document.body);
  open(board);
}

/** @param {PageBoard} board */
async function open(board) {
  try {
    checkBrowser();
    await prepareLibrary();
  } catch (error) {
    const problem = messageOf(error);
    return board[SHOW]({ problem, retry: isRetryable(problem) ? () => open(board) : undefined });
  }
  const shell = new Shell(board);
  const { session } = shell;
  session.host.openLesson = (technique) => openLesson(shell, technique);
  const all = { enter: true, solve: true, hint: true, touch: true };
  session.host.editRule = (rule, cell) => editRule(shell, rule, cell);
  const powers = { ...all, waysIn: waysIn(shell), practice: () => toPractise(shell) };
  board[SHOW]({ standIn: { session, powers } });
  await followAddress(shell);
  board[SHOW]({ session, powers });
  acceptInput(shell);
  if (location.search === "?shared") openSharedPicture(shell);
  document.addEventListener("keydown", (event) => shell.dialog || board[PRESS](event));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && stopWaiting(shell), true);
  // The rest of the site would compete with the solver for the network.
  await loadRulesOf(session.game.document).catch(() => {});
  await Promise.race([session.analysis.settled, new Promise((done) => setTimeout(done, 1000))]);
  startServices(shell);
}

/**
 * Printing and offline use, which nobody asks for beforehand. They are tried until they load.
 * @param {Shell} shell
 */
function startServices(shell) {
  Promise.all([import("./print/paper.js"), import("./offline/updates.js")]).then(
    ([{ servePrinter }, { keepOffline }]) => {
      servePrinter(shell);
      keepOffline(shell);
    },
    () => setTimeout(() => startServices(shell), RETRY_MS),
  );
}

// Opened from a folder, the site can start no worker, and the single file beside it can.
if (location.protocol === "file:" && site.workers)
  location.replace(`shudu-offline.html${location.hash}`);
else start();
