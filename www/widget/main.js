// shudu-board.js, shudu-board.mjs and shudu-widget.js: define <shudu-board>.
import site from "built:site";
import { holdBackRest, loadWasm } from "../engine/wasm-parts.js";
import { ownScript } from "../loader/index.js";
import { RenewableBoard } from "./renewal.js";

/** Most readers of a post never touch its board, and they fetch nothing past its verdict. */
class LightBoard extends RenewableBoard {
  constructor() {
    super();
    for (const type of ["pointerup", "focusin"]) this.addEventListener(type, prepareForPlay);
  }
}

function prepareForPlay() {
  // Whatever needs it will try again, and report a failure.
  (globalThis.requestIdleCallback ?? setTimeout)(() => loadWasm().catch(() => {}));
}

// A script that replaces an older one was fetched because a reader needed more.
if (!ownScript?.dataset.replaces) holdBackRest();
customElements.define(site.tag, LightBoard);
