export { readClassic } from "../../../www/game/first-puzzle.js";
export { sketch } from "../../../www/game/view.js";
