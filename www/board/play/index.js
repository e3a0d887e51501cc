// The enthusiast's tools, which load on first use: corner marks, colours, combinations and Pause.
import { addStyles } from "../shadow.js";
import styles from "./play.css";

export { cageStatus } from "./combinations.js";
export { renderColourPad, renderMoreTools, renderSwatches } from "./controls.js";
export { drawNotes } from "./drawing.js";
export { pause } from "./pause.js";

addStyles(styles);
