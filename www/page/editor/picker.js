// The form for the rules of the whole grid: the newspaper kinds, and the rest behind More.
import { html, nothing } from "lit";
import { FOCUS } from "../../board/frame.js";
import { FAMILIES, LAYOUTS, ruleNamed, rulesFor } from "../../rules/book.js";
import { gridOf } from "../../rules/common/grid.js";
import { cluesOf, drawPuzzle, meaningOf, sentence, writeClues } from "../../rules/variants.js";
import { checkbox, dropdown } from "../forms/controls.js";
import { changeBoxes, isDrawn, isPossible, joinFamily, reshape, revise } from "./changes.js";
import { renderBoxes, renderFamilies, renderSize } from "./form.js";
import { COMMON_RULES, familyOf, kindOf } from "./kind.js";
import { hasCages } from "./workspace/clue-status.js";
import { openWorkspace, workspaceOf } from "./workspace/index.js";

/** @import { RuleEntry } from "#wasm" */
/** @import { Translate } from "../../messages/index.js" */
/** @import { Family } from "../../rules/book.js" */
/** @import { Dialog, Shell } from "../shell/shell.js" */
/** @import { Kind } from "./kind.js" */

/** @implements {Dialog} */
export class RulePicker {
  title = /** @type {const} */ ("rules_title");
  #shell;
  /** The kind that was pressed, which a grid does not show until its clues are drawn. */
  #family;
  /** Whether More starts open, as it does when a rule that only it shows is in force. */
  #hasMore;

  /** @param {Shell} shell */
  constructor(shell) {
    this.#shell = shell;
    this.#family = familyOf(this.#document);
    this.#hasMore = this.#rarer.some((rule) => cluesOf(this.#document, rule).length);
  }

  get #document() {
    return this.#shell.session.game.document;
  }

  get #rarer() {
    return rulesFor(this.#document.size).filter((rule) => !isDrawn(rule) && rule.group);
  }

  /** @param {Translate} t */
  body(t) {
    const { size, grids, rules } = this.#document;
    const kind = kindOf(this.#document);
    const change = (/** @type {Partial<Kind>} */ changes) => this.#apply(changes);
    // A rule that the size cannot have is shown while it is on, so that it can be turned off.
    const common = COMMON_RULES.filter(
      (name) => rules?.includes(name) || isPossible({ size, grids, rules: [name] }),
    );
    const hasClues = Boolean(this.#family?.drawn);
    return html`
      ${renderFamilies(FAMILIES, this.#family, (family) => this.#join(family), t)}
      ${grids ? this.#renderLayout(t) : renderSize(kind, change, t)}
      ${hasClues ? this.#renderClues(t) : nothing}
      ${grids ? nothing : renderBoxes(kind, change, t)}
      ${kind.boxes === "jigsaw" ? html`<div class="row"><button @click=${() => this.#draw({ tool: "jigsaw" })}>${t("regions_edit")}</button></div>` : nothing}
      ${common.map((name) => this.#renderSwitches(ruleNamed(name, size), t))}
      <details class="more-rules" ?open=${this.#hasMore}>
        <summary>${t("rules_more")}</summary>
        <section class="stack">${this.#rarer.map((rule) => this.#renderSwitches(rule, t))}</section>
      </details>
      ${hasClues ? nothing : this.#renderClues(t)}
      <div class="tool ruled">
        <p class="note">${t("setting_about")}</p>
        <button @click=${() => this.#draw({ isSetting: true })}>${t("setting_title")}</button>
      </div>`;
  }

  /** @param {Translate} t */
  #renderLayout(t) {
    const own = `${drawPuzzle(this.#document).layout}`;
    /** @type {[string, string][]} */
    const layouts = [...new Set([...Object.keys(LAYOUTS), own])].map((name) => [
      name,
      t(sentence([name])),
    ]);
    return dropdown(t("rules_layout"), layouts, own, (name) =>
      this.#change(() => reshape(this.#shell.session, { size: 9, grids: LAYOUTS[name] })),
    );
  }

  /**
   * The way to the family's clues, or to those of any rule.
   * @param {Translate} t
   */
  #renderClues(t) {
    const [document, own] = [this.#document, this.#family?.drawn];
    const used = rulesFor(document.size).find(
      (rule) => isDrawn(rule) && cluesOf(document, rule).length,
    );
    const rule = own ? ruleNamed(own, document.size) : used;
    const example = own && { type: own, cells: [], ...rule?.choices[0] };
    const label = t(
      `${own && rule && hasCages(rule) ? "cages" : "clues"}_${used ? "edit" : "draw"}`,
    );
    return html`<div class="tool ${own ? "" : "ruled"}">
      <p class="note">${example ? t(meaningOf(example, gridOf(document))) : t("clues_about")}</p>
      <button class=${own && !used ? "main" : ""}
        @click=${() => this.#draw({ tool: rule?.name, offersClues: !rule })}>${label}</button>
    </div>`;
  }

  /**
   * @param {RuleEntry} rule
   * @param {Translate} t
   */
  #renderSwitches(rule, t) {
    const document = this.#document;
    const clues = cluesOf(document, rule);
    return (rule.choices.length ? rule.choices : [{}]).map(({ kind }) => {
      const clue = { type: rule.name, cells: [], kind };
      const others = clues.filter((other) => other.kind !== kind);
      const toggle = (/** @type {boolean} */ isOn) =>
        revise(this.#shell.session, writeClues(document, rule, isOn ? [...others, clue] : others));
      const [name, note] = [sentence([rule.name, kind]), meaningOf(clue, gridOf(document))];
      return checkbox(t(name), others.length < clues.length, toggle, t(note));
    });
  }

  /** @param {Family} family */
  #join(family) {
    this.#family = family;
    this.#change(() => joinFamily(this.#shell.session, family));
  }

  /** @param {Partial<Kind>} changes */
  #apply({ size, boxes, symbols }) {
    const { session } = this.#shell;
    if (symbols) revise(session, { symbols });
    if (size) this.#change(() => reshape(session, { size }, this.#family));
    if (!boxes) return;
    this.#family = undefined;
    this.#change(() => changeBoxes(session, boxes));
    if (boxes === "jigsaw") this.#draw({ tool: boxes });
  }

  /**
   * Another grid or other boxes need other tools, so an open workspace starts afresh.
   * @param {() => void} edit
   */
  #change(edit) {
    const { session } = this.#shell;
    const [wasOpen, { isSetting }] = [workspaceOf(session), session.tools];
    edit();
    if (wasOpen) openWorkspace(session, { isSetting, tool: this.#family?.drawn });
    this.#shell.redraw();
  }

  /** @param {Parameters<typeof openWorkspace>[1]} start */
  #draw(start) {
    const { session, board } = this.#shell;
    this.#shell.close();
    openWorkspace(session, start);
    // Left on the button that opened the dialog, the focus would take Space and Enter for itself.
    board[FOCUS]();
  }
}
