// shudu-widget.js: defines <shudu-board>, once however often the script is included.

// The packed parts come first and together, since gzip loses at each border with plain code.
import "built:wasm";
import "built:sentences";
import { ShuduBoard } from "./element.js";

if (!customElements.get("shudu-board")) customElements.define("shudu-board", ShuduBoard);
