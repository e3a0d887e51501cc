// shudu-widget.js: defines <shudu-board>, once however often the script is included.
import { ShuduBoard } from "./element.js";

if (!customElements.get("shudu-board")) customElements.define("shudu-board", ShuduBoard);
