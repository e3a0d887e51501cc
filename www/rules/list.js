// Every rule, in the order that they are named and offered.
import antiKnight from "./anti-knight.js";
import classic from "./boxes.js";
import diagonal from "./diagonal.js";
import jigsaw from "./jigsaw.js";
import killer from "./killer.js";
import latin from "./latin.js";
import thermo from "./thermo.js";
import windoku from "./windoku.js";

export const RULES = [classic, latin, jigsaw, diagonal, windoku, killer, antiKnight, thermo];
