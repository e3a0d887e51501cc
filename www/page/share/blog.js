// The HTML that puts a board in a blog, with a preview.
import { html, nothing } from "lit";
import { isBlank, LEVELS } from "../../game/game.js";
import { FAMILIES } from "../../rules/book.js";
import { sentence } from "../../rules/variants.js";
import { REMEMBERS, ShuduBoard } from "../../widget/element.js";
import { familyOf } from "../editor/kind.js";
import { checkbox, dropdown, selectAll } from "../forms/controls.js";
import { copyButton } from "../forms/transfer.js";
import { THEMES } from "../shell/preferences.js";
import { diagramOf } from "./diagram.js";
import { addresses, renderHost } from "./host.js";
import { fragmentOf, modeOf, ruleSentences } from "./link.js";
import { boardAttributes, pageLink, SNIPPETS } from "./snippets.js";

/** @import { Translate } from "../../messages/index.js" */
/** @import { Shell } from "../shell/shell.js" */
/** @import { Embedding } from "./snippets.js" */

const CONTENTS = /** @type {const} */ (["game", "diagram", "walkthrough", "daily"]);
const FORMS = /** @type {const} */ (["element", "frame", "anchor"]);
const HIDEABLE = /** @type {const} */ (["solve", "hint"]);

class Preview extends ShuduBoard {
  [REMEMBERS] = false;
}

customElements.define("shudu-preview", Preview);

export class BlogPanel {
  #shell;
  #diagram;
  #choices;
  /** @type {{ key: string, board: Preview } | undefined} */
  #preview;

  /** @param {Shell} shell */
  constructor(shell) {
    const { document, daily } = shell.session.game;
    this.#shell = shell;
    this.#diagram = diagramOf(shell.session);
    this.#choices = {
      /** @type {(typeof CONTENTS)[number]} */
      content: this.#diagram.step ? "diagram" : daily ? "daily" : "game",
      form: /** @type {(typeof FORMS)[number]} */ ("element"),
      theme: /** @type {(typeof THEMES)[number]} */ ("auto"),
      solve: false,
      hint: false,
      level: daily?.level ?? "medium",
      family: familyOf(document)?.name ?? "classic",
    };
  }

  /** @param {Translate} t */
  body(t) {
    const { content } = this.#choices;
    // Only a puzzle to play has an address of its own on the page.
    const forms = FORMS.filter((form) => form !== "anchor" || content === "game");
    const form = forms.find((each) => each === this.#choices.form) ?? "element";
    const embedding = this.#embedding(t);
    const snippet = SNIPPETS[form](embedding);
    return html`
      ${renderHost(this.#shell, t)}
      <div class="pair">
        ${this.#list(t("share_view"), "content", CONTENTS, (each) => t(`share_${each}`))}
        ${this.#list(t("share_form"), "form", forms, (each) => t(`share_${each}`))}
      </div>
      ${content === "daily" ? this.#renderSeries(t) : nothing}
      <label class="field">
        <span>${t(`share_${form}_note`)}</span>
        <textarea class="snippet" readonly rows="4" aria-label=${t("share_snippet")} .value=${snippet} @focus=${selectAll}></textarea>
      </label>
      <div class="row">${copyButton(t("share_copy_snippet"), snippet, t, { isMain: true })}</div>
      <section class="stack ruled">
        <h3>${t("share_preview")}</h3>
        ${form === "anchor" ? nothing : this.#renderLook(t)}
        <div class="sample">${form === "anchor" ? previewLink(embedding) : this.#previewBoard(embedding)}</div>
      </section>`;
  }

  /**
   * @param {Translate} t
   * @returns {Embedding}
   */
  #embedding(t) {
    const { session } = this.#shell;
    const { game } = session;
    const { content, theme, level, family } = this.#choices;
    const hide = HIDEABLE.filter((name) => this.#choices[name]).join(" ");
    const common = { site: addresses().site, mode: modeOf(game) };
    const look = { theme: theme === "auto" ? undefined : theme };
    if (content === "daily") {
      const rules = family === "classic" ? undefined : family;
      const series = { daily: level, rules, ...look, hide };
      const shape = { size: 9, ruleCount: rules ? 2 : 0, label: t("daily_name") };
      return { ...common, ...shape, mode: "play", fragment: "", look: series };
    }
    const { work, step } = this.#diagram;
    const views = {
      game: { hide },
      diagram: { view: content, step },
      walkthrough: { view: content },
    };
    return {
      ...common,
      fragment: content === "diagram" ? fragmentOf(game, work) : fragmentOf(game),
      size: game.document.size,
      ruleCount: ruleSentences(session, t).length,
      look: { ...look, ...views[content] },
      label: game.document.title ?? t(isBlank(game.document) ? "page_title" : "share_label"),
    };
  }

  /** @param {object} changes */
  #choose(changes) {
    Object.assign(this.#choices, changes);
    this.#shell.redraw();
  }

  /**
   * @template {string} T
   * @param {string} name
   * @param {"content" | "form" | "theme" | "level" | "family"} key
   * @param {readonly T[]} values
   * @param {(value: T) => string} label
   */
  #list(name, key, values, label) {
    /** @type {[string, string][]} */
    const choices = values.map((value) => [value, label(value)]);
    return dropdown(name, choices, this.#choices[key], (value) => this.#choose({ [key]: value }));
  }

  /** @param {Translate} t */
  #renderSeries(t) {
    const names = FAMILIES.map(({ name }) => name);
    return html`<div class="pair">
      ${this.#list(t("rules_family"), "family", names, (name) => t(sentence([name])))}
      ${this.#list(t("new_level"), "level", LEVELS, (level) => t(`level_${level}`))}
    </div>`;
  }

  /** @param {Translate} t */
  #renderLook(t) {
    const boxes = HIDEABLE.map((name) =>
      checkbox(t(`share_hide_${name}`), this.#choices[name], (isOn) =>
        this.#choose({ [name]: isOn }),
      ),
    );
    return html`<div class="pair">
      ${this.#list(t("theme"), "theme", THEMES, (theme) => t(`theme_${theme}`))}
      ${["game", "daily"].includes(this.#choices.content) ? html`<div>${boxes}</div>` : nothing}
    </div>`;
  }

  /**
   * A new board for each new snippet, as a reader would get.
   * @param {Embedding} embedding
   */
  #previewBoard(embedding) {
    const attributes = boardAttributes(embedding);
    const key = JSON.stringify(attributes);
    if (this.#preview?.key !== key) {
      this.#preview = { key, board: new Preview() };
      for (const [name, value] of Object.entries(attributes)) {
        if (value) this.#preview.board.setAttribute(name, value);
      }
    }
    return this.#preview.board;
  }
}

/** @param {Embedding} embedding */
function previewLink({ site, fragment, mode, label }) {
  return html`<a href=${pageLink(site, fragment, mode)} target="_blank">${label}</a>`;
}
