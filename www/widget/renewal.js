// A browser may keep shudu-board.js after a new build has replaced the parts that it names. When one
// is missing, this fetches the script afresh. An element cannot be defined twice, so a newer script
// defines another, and each board then shows one of those in its place.
import site from "built:site";
import { hooks, ownScript, underWay } from "../loader/index.js";
import { ShuduBoard } from "./element.js";

const HEIR = `shudu-board-after-${site.version}`;
const PARTS = "board,toolbar,grid,status,pad,actions,cell,given,entry,solved,key,button";

/** @type {Set<RenewableBoard>} */
const boards = new Set();

export class RenewableBoard extends ShuduBoard {
  /** @type {ShuduBoard | undefined} */
  #heir;

  get puzzle() {
    return this.#heir?.puzzle ?? super.puzzle;
  }

  /** @param {string | object | null | undefined} value */
  set puzzle(value) {
    super.puzzle = value;
  }

  connectedCallback() {
    boards.add(this);
    if (customElements.get(HEIR)) this.#handOver();
    else super.connectedCallback();
  }

  disconnectedCallback() {
    boards.delete(this);
    if (!this.#heir) super.disconnectedCallback();
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    const value = this.getAttribute(name);
    if (!this.#heir) super.attributeChangedCallback(name);
    else if (value === null) this.#heir.removeAttribute(name);
    else this.#heir.setAttribute(name, value);
  }

  render() {
    return /** @type {any} */ (this.#heir ?? super.render());
  }

  updated() {
    if (!this.#heir) super.updated();
  }

  #handOver() {
    if (this.#heir) return;
    const heir = /** @type {ShuduBoard} */ (document.createElement(HEIR));
    for (const name of this.getAttributeNames().filter((name) => !/^(on|style$)/.test(name))) {
      heir.setAttribute(name, `${this.getAttribute(name)}`);
    }
    // A board for typing puzzles in is saved under its id, or else its place in the post.
    const neighbours = /** @type {ParentNode} */ (this.getRootNode()).querySelectorAll(site.tag);
    heir.id ||= `${[...neighbours].indexOf(this)}`;
    heir.lang ||= this.closest("[lang]")?.getAttribute("lang") ?? "";
    heir.setAttribute("exportparts", PARTS);
    heir.style.margin = "0";
    for (const name of new Set([...this.childNodes].map((child) => Object(child).slot ?? ""))) {
      heir.append(Object.assign(document.createElement("slot"), { name, slot: name }));
    }
    this.#heir = heir;
    this.requestUpdate();
  }

  /** Each board saves its work as it leaves, and its heir opens that. */
  static handOverAll() {
    for (const board of boards) {
      board.disconnectedCallback();
      board.#handOver();
    }
  }
}

/** Whether a reader's work would outlast a change of script. */
function isWorkSafe() {
  try {
    localStorage.setItem("shudu-probe", "");
    localStorage.removeItem("shudu-probe");
    return true;
  } catch {
    return !hasWork;
  }
}

let hasWork = false;
addEventListener("shudu-change", () => {
  hasWork = true;
});

async function renew() {
  // A part of this build must not reach the new script.
  await Promise.allSettled(underWay);
  // An author who pins the script by its hash wants no other.
  if (!ownScript || ownScript.integrity || !isWorkSafe()) return;
  const address = new URL(ownScript.src);
  address.searchParams.set("fresh", `${Date.now()}`);
  const script = document.createElement("script");
  Object.assign(script, { src: address, nonce: ownScript.nonce });
  script.dataset.replaces = site.version;
  await new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    document.head.append(script);
  });
  script.remove();
  if (customElements.get(HEIR)) RenewableBoard.handOverAll();
}

/** @type {Promise<void> | undefined} */
let renewing;

if (site.files) {
  hooks.onMissing = () => {
    if (customElements.get(HEIR)) return;
    renewing ??= renew()
      // Trusted Types forbid adding a script.
      .catch(() => {})
      .finally(() => {
        renewing = undefined;
      });
    return renewing;
  };
}
