// The enthusiast's tools, which load on first use: corner marks, colours, highlighting and Pause.
import "#sentences/play";
import { addStyles } from "../board/shadow.js";
import styles from "./play.css";

export { renderColourPad, renderMoreTools, renderSwatches } from "./controls.js";
export { drawNotes } from "./drawing.js";
export { pause } from "./pause.js";

addStyles(styles);
