import { COLOUR_COUNT } from "../../game/notes.js";
import { say } from "../../messages/index.js";

export const COLOURS = Array.from({ length: COLOUR_COUNT }, (_, index) => index + 1);

/** @param {number} colour */
export const nameOfColour = (colour) => say(/** @type {"colour_1"} */ (`colour_${colour}`));
