// shudu-board.js and shudu-widget.js: define <shudu-board>, once however often the script is included.
import { ShuduBoard } from "./element.js";

if (!customElements.get("shudu-board")) customElements.define("shudu-board", ShuduBoard);
