// The main row under an empty or finished grid.
import { ICONS } from "../board/controls/icons.js";
import { choosePicture } from "../board/input/pictures.js";
import { say } from "../messages/index.js";
import { openImport, openNewPuzzle } from "./shell/later.js";

/**
 * @param {import("./shell/shell.js").Shell} shell
 * @returns {import("../board/status/status.js").Offer[]}
 */
export const waysIn = (shell) => [
  { label: say("way_photo"), outline: ICONS.camera, take: () => choosePicture(shell.session) },
  { label: say("way_paste"), take: () => openImport(shell) },
  { label: say("play_title"), take: () => openNewPuzzle(shell) },
];
