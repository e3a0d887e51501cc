// The form for the rules of the puzzle on the board: the newspaper kinds, and the rest behind More.
import { html, nothing } from "lit";
import { emptyDocument, hasGivens, newGame, rulesOf } from "../../game/game.js";
import { gridOf } from "../../rules/common/grid.js";
import { FAMILIES, LAYOUTS, layoutOf } from "../../rules/families.js";
import jigsaw from "../../rules/jigsaw.js";
import { RULES } from "../../rules/list.js";
import { cluesOf, meaningOf, ruleNamed, sentence, writeClues } from "../../rules/variants.js";
import { captioned, checkbox, dropdown } from "../form-controls.js";
import { hasCages } from "./clue-status.js";
import { familyOf, renderFamilies, renderKind, renderSize } from "./form.js";
import { canonical, isShape, kindOf, ruleNames } from "./kind.js";
import { unpaintedRegions } from "./regions.js";

/** @import { PuzzleDocument, ReadOptions } from "#wasm" */
/** @import { Translate } from "../../messages/index.js" */
/** @import { Clue, Rule } from "../../rules/common/rule.js" */
/** @import { Family } from "../../rules/families.js" */
/** @import { Dialog, Shell } from "../shell.js" */
/** @import { Kind } from "./kind.js" */

const GROUPS = /** @type {const} */ (["grid", "sums", "lines", "marks"]);
const DRAWN = RULES.filter(({ gesture }) => !["switch", "regions"].includes(gesture));

/** @implements {Dialog} */
export class RulePicker {
  title = /** @type {const} */ ("rules_title");
  #shell;
  #draw;
  /** The kind that was pressed, which a grid does not show until its clues are drawn. */
  #family;
  /** Whether More starts open, as it does when a rule that only it shows is in force. */
  #hasMore;

  /**
   * @param {Shell} shell
   * @param {(rule: Rule) => void} draw Starts a rule's editor.
   */
  constructor(shell, draw) {
    this.#shell = shell;
    this.#draw = draw;
    this.#family = familyOf(this.#document);
    const switches = RULES.filter(({ gesture, group }) => gesture === "switch" && group);
    this.#hasMore = cluesOf(this.#document, switches).length > 0;
  }

  get #document() {
    return this.#shell.session.game.document;
  }

  /** The drawings of the rules that are switched off, as a document of the same outline. */
  get #shelf() {
    const { size, grids } = this.#document;
    return { size, grids, ...this.#shell.session.game.shelved };
  }

  /** @param {Translate} t */
  body(t) {
    const kind = kindOf(this.#document);
    const change = (/** @type {Partial<Kind>} */ changes) => this.#apply(kind, changes);
    const family = this.#family;
    const isPlain = !family?.rules.length && !family?.grids;
    const featured = family?.drawn ?? (isPlain ? "killer" : undefined);
    const listed = DRAWN.filter(
      (rule) =>
        rule.name === featured ||
        [this.#document, this.#shelf].some((document) => cluesOf(document, [rule]).length),
    );
    const isOverlapping = Boolean(this.#document.grids);
    return html`
      ${renderFamilies(FAMILIES, family, (chosen) => this.#become(chosen), t)}
      ${isOverlapping ? this.#renderLayout(t) : renderSize(kind, change, t)}
      ${family?.drawn ? listed.map((rule) => this.#renderDrawn(rule, t)) : nothing}
      ${renderKind(kind, change, t, { hasBoxes: !isOverlapping })}
      ${kind.boxes === "jigsaw" ? html`<div class="row"><button @click=${() => this.#draw(jigsaw)}>${t("regions_edit")}</button></div>` : nothing}
      ${family?.drawn ? nothing : listed.map((rule) => this.#renderDrawn(rule, t))}
      ${this.#renderMore(t)}`;
  }

  /** @param {Translate} t */
  #renderLayout(t) {
    const own = `${layoutOf(gridOf(this.#document))}`;
    /** @type {[string, string][]} */
    const layouts = [...new Set([...Object.keys(LAYOUTS), own])].map((name) => [
      name,
      t(sentence([name])),
    ]);
    return dropdown(t("rules_layout"), layouts, own, (name) =>
      this.#openEmpty({ size: 9, grids: LAYOUTS[name] }),
    );
  }

  /**
   * @param {Rule} rule
   * @param {Translate} t
   */
  #renderDrawn(rule, t) {
    const [clues, shelved] = [this.#document, this.#shelf].map((each) => cluesOf(each, [rule]));
    const name = t(sentence([rule.name]));
    const example = clues[0] ?? {
      type: rule.name,
      cells: [],
      ...rule.choices?.(this.#document.size)[0],
    };
    const noun = hasCages(rule) && rule.isExclusive ? "cages" : "clues";
    /**
     * @param {"draw" | "edit" | "remove" | "restore"} action
     * @param {() => void} press
     */
    const button = (action, press) =>
      html`<button class=${action === "draw" && rule.name === this.#family?.drawn ? "main" : ""}
        @click=${press}>${t(`${noun}_${action}`)}</button>`;
    return html`<div class="stack" role="group" aria-label=${name}>
      ${captioned(name, html`<small>${t(meaningOf(example, gridOf(this.#document)))}</small>`)}
      <div class="row">
        ${button(clues.length ? "edit" : "draw", () => this.#draw(rule))}
        ${clues.length ? button("remove", () => this.#swap(rule, [], clues)) : nothing}
        ${!clues.length && shelved.length ? button("restore", () => this.#swap(rule, shelved, [])) : nothing}
      </div>
    </div>`;
  }

  /** @param {Translate} t */
  #renderMore(t) {
    // The margins of overlapping grids belong to no one row or column.
    const fits = (/** @type {Rule} */ { gesture }) =>
      !this.#document.grids || !["line", "slant"].includes(gesture);
    const sections = GROUPS.flatMap((group) => {
      const rules = RULES.filter((rule) => rule.group === group && fits(rule));
      const buttons = rules
        .filter((rule) => DRAWN.includes(rule))
        .map(
          (rule) =>
            html`<button @click=${() => this.#draw(rule)}>${t(sentence([rule.name]))}</button>`,
        );
      const switches = rules.filter((rule) => !DRAWN.includes(rule));
      return rules.length
        ? html`<section class="stack">
            <h3>${t(`rules_group_${group}`)}</h3>
            <div class="row">${buttons}</div>
            ${switches.map((rule) => this.#renderSwitches(rule, t))}
          </section>`
        : [];
    });
    if (!sections.length) return nothing;
    return html`<details class="more-rules" ?open=${this.#hasMore}>
      <summary>${t("rules_more")}</summary>${sections}</details>`;
  }

  /**
   * @param {Rule} rule
   * @param {Translate} t
   */
  #renderSwitches(rule, t) {
    const document = this.#document;
    const clues = cluesOf(document, [rule]);
    return (rule.choices?.(document.size) ?? [{}]).map(({ kind }) => {
      const clue = { type: rule.name, cells: [], kind };
      const others = clues.filter((other) => other.kind !== kind);
      const toggle = (/** @type {boolean} */ isOn) =>
        this.#change(writeClues(document, rule, isOn ? [...others, clue] : others));
      const [name, note] = [sentence([rule.name, kind]), meaningOf(clue, gridOf(document))];
      return checkbox(t(name), others.length < clues.length, toggle, t(note));
    });
  }

  /**
   * Makes the puzzle one of a family, with no other rule. Its givens stay if its grid does.
   * @param {Family} family
   */
  #become(family) {
    const document = this.#document;
    const { rules, drawn, grids } = family;
    const isEmpty = !hasGivens(document) && !Object.keys(rulesOf(document)).length;
    const size =
      grids || document.grids || (isEmpty && document.size === 9) ? family.size : document.size;
    this.#family = family;
    if (size !== document.size || !grids !== !document.grids) {
      return this.#openEmpty({ size, rules, grids });
    }
    const shelved = { ...this.#shelf, regions: document.regions ?? this.#shelf.regions };
    const next = { ...document, rules, regions: undefined };
    for (const rule of DRAWN) {
      const own = cluesOf(document, [rule]);
      const clues = own.length ? own : cluesOf(shelved, [rule]);
      Object.assign(next, writeClues(next, rule, rule.name === drawn ? clues : []));
      Object.assign(shelved, writeClues(shelved, rule, rule.name === drawn ? [] : clues));
    }
    next.constraints = next.constraints?.filter(({ type }) => DRAWN.includes(ruleNamed(type)));
    this.#change(next, shelved);
  }

  /**
   * @param {Kind} before
   * @param {Partial<Kind>} changes
   */
  #apply(before, changes) {
    const kind = { ...before, ...changes };
    const { size, boxes, symbols } = kind;
    if (size !== before.size) return this.#openEmpty({ size, rules: this.#family?.rules });
    const document = this.#document;
    const drawn = before.boxes === "jigsaw" ? document.regions : this.#shelf.regions;
    const isJigsaw = boxes === "jigsaw";
    const regions = isJigsaw ? (drawn ?? unpaintedRegions(size)) : undefined;
    if (changes.boxes) this.#family = undefined;
    this.#change(
      { rules: ruleNames(kind, document.rules), regions, symbols },
      { regions: isJigsaw ? undefined : drawn },
      isShape(boxes) ? { boxes } : {},
    );
    if (changes.boxes === "jigsaw") this.#draw(jigsaw);
  }

  /**
   * @param {Rule} rule
   * @param {Clue[]} clues
   * @param {Clue[]} toShelve
   */
  #swap(rule, clues, toShelve) {
    this.#change(writeClues(this.#document, rule, clues), writeClues(this.#shelf, rule, toShelve));
  }

  /**
   * @param {Partial<PuzzleDocument>} changes
   * @param {Partial<PuzzleDocument>} [toShelve] What was drawn for a rule that is now off.
   * @param {ReadOptions} [options]
   */
  #change(changes, toShelve, options) {
    const document = canonical({ ...this.#document, ...changes }, options);
    const { grids, ...shelved } = rulesOf({ ...this.#shelf, ...toShelve });
    this.#shell.session.edit({ type: "document", document, shelved });
    this.#shell.redraw();
  }

  /** @param {Pick<PuzzleDocument, "size" | "rules" | "grids">} outline */
  #openEmpty(outline) {
    const givens = ".".repeat(gridOf(outline).cells.length);
    const document = canonical({ ...emptyDocument(outline.size), ...outline, givens });
    const game = { ...newGame(document, "enter"), awaitsGivens: true };
    this.#shell.session.edit({ type: "open", game });
  }
}
