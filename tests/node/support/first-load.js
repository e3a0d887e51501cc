export { readClassic } from "../../../www/game/first-puzzle.js";
