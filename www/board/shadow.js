import { render } from "lit";

/** @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/**
 * A constructed sheet, which a strict Content Security Policy allows where `<style>` is refused.
 * @param {string} text
 */
function sheetOf(text) {
  let sheet = sheets.get(text);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    sheets.set(text, sheet);
  }
  return sheet;
}

/** @type {CSSStyleSheet[]} */
const lateSheets = [];

/**
 * Adds the styles of a part that loaded later. Each element takes them when it next draws.
 * @param {string} text
 */
export const addStyles = (text) => lateSheets.push(sheetOf(text));

/**
 * An element that draws a template into its shadow tree, once for each batch of changes.
 * LitElement does the same, but it adds globals to the host page and changes `Symbol`.
 */
export class ShadowElement extends HTMLElement {
  /** @type {string[]} */
  static styles = [];

  renderRoot = this.attachShadow({ mode: "open" });
  /** Settles once the changes so far have been drawn. */
  updateComplete = Promise.resolve();
  #isPending = false;

  constructor() {
    super();
    this.renderRoot.adoptedStyleSheets = new.target.styles.map(sheetOf);
  }

  requestUpdate() {
    if (this.#isPending) return;
    this.#isPending = true;
    this.updateComplete = Promise.resolve().then(() => {
      this.#isPending = false;
      const { adoptedStyleSheets: adopted } = this.renderRoot;
      const missing = lateSheets.filter((sheet) => !adopted.includes(sheet));
      if (missing.length) this.renderRoot.adoptedStyleSheets = [...adopted, ...missing];
      render(this.render(), this.renderRoot, { host: this });
      this.updated();
    });
  }

  /** @returns {unknown} */
  render() {
    return undefined;
  }

  updated() {}
}
