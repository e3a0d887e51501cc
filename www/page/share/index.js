// The dialog for sharing a puzzle by link, and for putting it in a blog.
import { html, nothing } from "lit";
import { link, sudokuPadLink } from "#wasm/reader";
import { messageOf } from "../../engine/errors.js";
import { hasProgress, isBlank, ownDigits } from "../../game/game.js";
import { writeNotes } from "../../game/link-notes.js";
import { storage } from "../../game/storage.js";
import { drawingOf, isClassic, legendOf } from "../../rules/index.js";
import { REMEMBERS, ShuduBoard } from "../../widget/element.js";
import { checkbox, segments } from "../form-controls.js";
import { renderNames } from "../names.js";
import { THEMES } from "../settings.js";
import { copyButton } from "../transfer.js";
import { diagramOf } from "./diagram.js";
import { boardAttributes, pageLink, SNIPPETS } from "./snippets.js";

/** @import { Code, Translate } from "../../messages/index.js" */
/** @import { Shell } from "../shell.js" */
/** @import { Embedding } from "./snippets.js" */

const KINDS = /** @type {const} */ (["element", "frame", "anchor"]);
const HIDEABLE = /** @type {const} */ (["solve", "hint"]);
const stored = storage("shudu:setting:");
const isFile = location.protocol === "file:";

customElements.define(
  "shudu-preview",
  class extends ShuduBoard {
    [REMEMBERS] = false;
  },
);

/** @param {Shell} shell */
export function openShare(shell) {
  try {
    const dialog = new ShareDialog(shell);
    shell.open({ title: "share_title", body: (t) => dialog.render(t) });
  } catch (error) {
    shell.close();
    shell.session.refuse(messageOf(error));
  }
}

/**
 * The folder of a site that hosts Shudu, from an address as somebody would type it.
 * @param {string} typed
 */
function siteOf(typed) {
  const address = /^\w+:\/\//.test(typed) ? typed : `https://${typed}`;
  try {
    const { protocol, origin, pathname } = new URL(address);
    if (protocol.startsWith("http")) return origin + pathname.replace(/\/([^/]*\.html)?$|$/, "/");
  } catch {
    // It is still being typed.
  }
  return undefined;
}

class ShareDialog {
  #shell;
  #diagram;
  #choices = {
    isDiagram: false,
    kind: /** @type {(typeof KINDS)[number]} */ ("element"),
    theme: /** @type {(typeof THEMES)[number]} */ ("auto"),
    solve: false,
    hint: false,
    host: stored.get("site") ?? "",
  };

  /** @param {Shell} shell */
  constructor(shell) {
    this.#shell = shell;
    // Taken now, since typing a title ends a hint.
    this.#diagram = diagramOf(shell.session);
    this.#choices.isDiagram = Boolean(this.#diagram.step);
  }

  /** @param {import("#wasm").Work} work */
  #fragmentWith(work) {
    const { document, unread, writtenRules } = this.#shell.session.game;
    return link(document, work, unread, writtenRules);
  }

  get #fragment() {
    return this.#fragmentWith({});
  }

  /** The link with the player's digits and marks, if there are any. */
  get #progress() {
    const { game } = this.#shell.session;
    const [entries, { marks }] = [ownDigits(game), game];
    return hasProgress(game) && this.#fragmentWith({ entries, marks }) + writeNotes(game);
  }

  /** @param {Translate} t */
  render(t) {
    const hosted = isFile ? siteOf(this.#choices.host.trim()) : undefined;
    const page =
      hosted ?? location.href.split(/[?#]/)[0].replace(isFile ? /^$/ : /index\.html$/, "");
    const site = hosted ?? (isFile ? "./" : new URL(".", page).href);
    const mode = this.#mode;
    return html`
      ${isFile ? this.#renderHost(t) : nothing}
      ${renderLink("share_link", "share_copy_link", pageLink(page, this.#fragment, mode), t)}
      ${this.#progress ? renderLink("share_progress", "share_copy_progress", page + this.#progress, t) : nothing}
      ${renderNames(this.#shell.session, t)}
      ${this.#renderSudokuPad(t)}
      ${this.#renderEmbedding(site, t)}`;
  }

  /**
   * One sentence for each rule of a variant.
   * @param {Translate} t
   */
  #ruleSentences(t) {
    const { game, view } = this.#shell.session;
    if (isClassic(game.document)) return [];
    return legendOf(drawingOf(game.document, view.symbols), t).map(([meaning]) => meaning);
  }

  /**
   * A plain link, so that nothing is sent until it is followed.
   * @param {Translate} t
   */
  #renderSudokuPad(t) {
    const { document, writtenRules } = this.#shell.session.game;
    if (isBlank(document)) return nothing;
    try {
      const ruleset = writtenRules ?? (this.#ruleSentences(t).join("\n") || undefined);
      const address = sudokuPadLink(JSON.stringify(document), ruleset);
      return html`<p><a href=${address} target="_blank" rel="noreferrer">${t("share_sudokupad")}</a>
        <small>${t("share_sudokupad_note")}</small></p>`;
    } catch (error) {
      return html`<p class="note">${t(messageOf(error))}</p>`;
    }
  }

  /** A friend gets the puzzle to play, with its givens locked. */
  get #mode() {
    return isBlank(this.#shell.session.game.document) ? "enter" : "play";
  }

  /** @param {object} changes */
  #choose(changes) {
    Object.assign(this.#choices, changes);
    this.#shell.redraw();
  }

  /** @param {Translate} t */
  #renderHost(t) {
    /** @param {Event} event */
    const type = ({ target }) => {
      const host = /** @type {HTMLInputElement} */ (target).value;
      stored.set("site", host);
      this.#choose({ host });
    };
    return html`
      <p class="note">${t("share_on_file")}</p>
      <label class="field">
        <span>${t("share_site")}</span>
        <input inputmode="url" autocapitalize="off" spellcheck="false" .value=${this.#choices.host} @input=${type} />
      </label>`;
  }

  /**
   * @param {string} site
   * @param {Translate} t
   */
  #renderEmbedding(site, t) {
    const { kind, theme } = this.#choices;
    const { document } = this.#shell.session.game;
    const hide = HIDEABLE.filter((name) => this.#choices[name]).join(" ");
    const isDiagram = this.#choices.isDiagram && kind !== "anchor";
    const { work, notes, step } = this.#diagram;
    /** @type {Embedding} */
    const embedding = {
      site,
      fragment: isDiagram ? this.#fragmentWith(work) + notes : this.#fragment,
      size: document.size,
      ruleCount: this.#ruleSentences(t).length,
      mode: this.#mode,
      look: {
        theme: theme === "auto" ? undefined : theme,
        ...(isDiagram ? { view: "diagram", step } : { hide }),
      },
      label: document.title ?? t("share_label"),
    };
    const snippet = SNIPPETS[kind](embedding);
    const kinds = KINDS.map(
      (each) => /** @type {[typeof each, string]} */ ([each, t(`share_${each}`)]),
    );
    return html`
      <section class="stack embedding">
        <h3>${t("share_embed")}</h3>
        ${segments(t("share_embed"), kinds, kind, (kind) => this.#choose({ kind }))}
        <p class="note">${t(`share_${kind}_note`)}</p>
        ${kind === "anchor" ? nothing : this.#renderView(t)}
        <textarea readonly rows="4" aria-label=${t("share_snippet")} .value=${snippet} @focus=${selectAll}></textarea>
        <div class="row">${copyButton(t("share_copy_snippet"), snippet, t)}</div>
        ${kind === "anchor" ? nothing : this.#renderLook(t)}
        <h3>${t("share_preview")}</h3>
        <div class="sample">${kind === "anchor" ? previewLink(embedding) : previewBoard(embedding)}</div>
      </section>`;
  }

  /** @param {Translate} t */
  #renderView(t) {
    /** @type {[boolean, string][]} */
    const views = [
      [false, t("share_game")],
      [true, t("share_diagram")],
    ];
    return segments(t("share_view"), views, this.#choices.isDiagram, (isDiagram) =>
      this.#choose({ isDiagram }),
    );
  }

  /** @param {Translate} t */
  #renderLook(t) {
    const choices = this.#choices;
    const themes = THEMES.map(
      (each) => /** @type {[typeof each, string]} */ ([each, t(`theme_${each}`)]),
    );
    const boxes = HIDEABLE.map((name) =>
      checkbox(t(`share_hide_${name}`), choices[name], (isOn) => this.#choose({ [name]: isOn })),
    );
    return html`
      ${choices.isDiagram ? nothing : html`<div class="pair">${boxes}</div>`}
      ${segments(t("theme"), themes, choices.theme, (theme) => this.#choose({ theme }))}`;
  }
}

/** @param {Event} event */
const selectAll = ({ target }) => /** @type {HTMLInputElement} */ (target).select();

/**
 * @param {Code} label
 * @param {Code} action
 * @param {string} address
 * @param {Translate} t
 */
function renderLink(label, action, address, t) {
  return html`
    <label class="field">
      <span>${t(label)}</span>
      <input readonly .value=${address} @focus=${selectAll} />
    </label>
    <div class="row">${copyButton(t(action), address, t, { isMain: label === "share_link" })}</div>`;
}

/** @param {Embedding} embedding */
function previewLink({ site, fragment, mode, label }) {
  return html`<a href=${pageLink(site, fragment, mode)} target="_blank">${label}</a>`;
}

/** @param {Embedding} embedding */
function previewBoard(embedding) {
  const { puzzle, rules, mode, theme, hide, view, step } = boardAttributes(embedding);
  return html`<shudu-preview puzzle=${puzzle} rules=${rules ?? nothing} mode=${mode ?? nothing}
    theme=${theme ?? nothing} hide=${hide || nothing} view=${view ?? nothing} step=${step ?? nothing}></shudu-preview>`;
}
