// A tab of the page in Node: its library and session, over storage that outlasts a reload.
import { test } from "node:test";
import { importBundled } from "./bundled.js";

/** Items are own properties, as on a real Storage. */
class FakeStorage {
  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, text) {
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }
}

/** Stands for the window, where a pointer is lifted. */
export const pointer = new EventTarget();

globalThis.window = globalThis;
// What the board's modules ask of a browser as they load and listen. Nothing is drawn here.
globalThis.HTMLElement = class {};
globalThis.CSSStyleSheet = class {
  replaceSync() {}
};
globalThis.addEventListener = EventTarget.prototype.addEventListener.bind(pointer);
globalThis.matchMedia = () => ({ matches: false });
globalThis.document = Object.assign(new EventTarget(), { hidden: true, createTreeWalker() {} });

export const page = await importBundled("tests/node/support/page-state.js");

export class Tab {
  /** Opens the page in a browser that has never seen it, or beside the tabs that are open. */
  constructor({ isBeside = false } = {}) {
    for (const name of isBeside ? [] : ["localStorage", "sessionStorage"])
      Object.defineProperty(globalThis, name, { value: new FakeStorage(), configurable: true });
    this.reload();
  }

  reload() {
    this.close();
    this.library = new page.Library(() => {});
    this.library.start();
    this.session = this.library.session;
    this.session.resume();
  }

  close() {
    this.session?.suspend();
  }

  get game() {
    return this.session.game;
  }

  get saves() {
    return this.library.list().sound;
  }

  type(text) {
    for (const character of text)
      page.typeCharacter(this.session, character, this.session.tools.layer);
  }

  paste(text) {
    page.openInput(this.session, text);
  }

  /** Changes the puzzle's rules or drawings, as the dialog and the editors do. */
  revise(changes) {
    const text = JSON.stringify({ ...this.game.document, ...changes });
    this.session.edit({ type: "document", document: page.readPuzzles(text).puzzles[0].document });
  }
}

/** A test that gets a fresh tab and its first session. */
export const scenario = (name, steps) =>
  test(name, async () => {
    const tab = new Tab();
    try {
      await steps(tab, tab.session);
    } finally {
      tab.close();
    }
  });
