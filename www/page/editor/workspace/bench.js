// The workspace's controls: the pad of the tool in hand, and under it the bench with the others.
import { html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
import { ICONS, icon } from "../../../board/controls/icons.js";
import { renderTray, setTray, trayOf } from "../../../board/controls/tray.js";
import { renderSample } from "../../../board/grid/artwork.js";
import { emptyDocument } from "../../../game/game.js";
import { say } from "../../../messages/index.js";
import { ruleNamed, rulesFor } from "../../../rules/book.js";
import { drawPuzzle, sentence } from "../../../rules/variants.js";
import { isDrawn } from "../changes.js";

/** @import { Translate } from "../../../messages/index.js" */
/** @import { Workspace } from "./index.js" */

/** Outlines on a 24 by 24 square. @type {Record<string, string>} */
const OUTLINES = {
  digits: "M1.5 9 4 7v10M8 9.5a2.5 2.5 0 1 1 4.3 1.7L8 17h5M17 7h5l-3 4a3 3 0 1 1-2.3 5",
  jigsaw: "M3 3h18v18H3zM3 9h6v6h6V3M9 15v6m6-12h6",
  words: "M4 6h16M4 12h16M4 18h10",
  clues: "M12 5v14M5 12h14",
  candidates: "M2 12q10-13 20 0Q12 25 2 12M12 9.5a2.5 2.5 0 1 0 .01 0",
};
const GROUPS = /** @type {const} */ (["sums", "lines", "marks", "grid"]);
/** The cells of a clue in the corner of a 9×9 grid, where two in a row will not do. @type {Record<string, number[]>} */
const SAMPLE_CELLS = { corner: [0, 1, 9, 10], slant: [0, 10] };

/** @type {Map<string, unknown>} */
const pictures = new Map();

/**
 * A tool's picture. A rule's is one of its clues, as the grid draws it.
 * @param {string} name
 */
function pictureOf(name) {
  if (OUTLINES[name]) return icon(OUTLINES[name]);
  if (!pictures.has(name)) {
    const { gesture, choices, largest } = ruleNamed(name, 9);
    const cells = SAMPLE_CELLS[gesture] ?? [0, 1];
    const digits = gesture === "corner" ? [1, 2] : undefined;
    const clues = [{ type: name, cells, value: largest && 7, digits, ...choices[0] }];
    const { sample } = drawPuzzle(emptyDocument(9), { rule: name, clues }).legend[1];
    pictures.set(name, sample && renderSample(sample));
  }
  return pictures.get(name);
}

/** @param {string} name */
const titleOf = (name) =>
  name === "digits" || name === "words" ? say(`tool_${name}`) : sentence([name]);

/**
 * Holding back a button's mousedown keeps the focus, and so the keyboard, on the grid.
 * @param {Event} event
 */
const keepFocus = (event) => Object(event.target).closest("button") && event.preventDefault();

/**
 * The bench may be too long for the screen.
 * @param {Element} [button]
 */
const scrollTo = (button) =>
  requestAnimationFrame(() => button?.scrollIntoView({ block: "nearest", inline: "nearest" }));

/**
 * @param {Workspace} workspace
 * @param {Translate} t
 */
export function renderBench(workspace, t) {
  const { session, survey, tool } = workspace;
  const [{ isSetting = false }, open] = [session.tools, trayOf(session)];
  /** @param {string} name */
  const toolButton = (name) => {
    const take = () => {
      setTray(session);
      workspace.takeTool(name);
    };
    return html`<button data-tool=${name} aria-pressed=${name === tool.name} @click=${take}
      ${name === tool.name ? ref(scrollTo) : nothing}
      >${pictureOf(name)}<span>${t(titleOf(name))}</span></button>`;
  };
  /** @type {(tray: "clues" | "more", outline: string) => unknown} */
  const trayButton = (tray, outline) =>
    html`<button class=${tray} aria-expanded=${open === tray}
      @click=${() => setTray(session, open === tray ? undefined : tray)}
      >${icon(outline)}<span>${t(`tray_${tray}`)}</span></button>`;
  const toggle = () => {
    session.setTools({ isSetting: !isSetting });
    survey.follow();
  };
  const words = { label: say("words_write"), take: () => workspace.takeTool("words") };
  const commands = [...survey.commands, words, ...(tool.commands ?? [])];
  return html`<div class="workspace" @mousedown=${keepFocus}>
    ${tool.paint ? html`<p class="detail editor-keys">${t("editor_keys")}</p>` : nothing}
    ${tool.pad(t)}
    <div class="bench">
      <div role="group" aria-label=${t("tools_name")}>${[...workspace.names].map(toolButton)}</div>
      ${trayButton("clues", OUTLINES.clues)}
      ${open === "clues" ? renderClues(workspace, toolButton, t) : nothing}
      <button aria-pressed=${isSetting} @click=${toggle}
        >${icon(OUTLINES.candidates)}<span>${t("tool_candidates")}</span></button>
      ${trayButton("more", ICONS.more)}${renderTray(session, "more", commands, t)}
    </div>
  </div>`;
}

/**
 * Every rule that has clues to draw.
 * @param {Workspace} workspace
 * @param {(name: string) => unknown} toolButton
 * @param {Translate} t
 */
function renderClues({ session }, toolButton, t) {
  const { size, grids } = session.game.document;
  // The margins of overlapping grids belong to no one row or column.
  const rules = rulesFor(size).filter(
    (rule) => isDrawn(rule) && !(grids && ["line", "slant"].includes(rule.gesture)),
  );
  const sections = GROUPS.map((group) => {
    const own = rules.filter((rule) => (rule.group ?? "sums") === group);
    return html`<p>${t(`rules_group_${group}`)}</p>${own.map(({ name }) => toolButton(name))}`;
  });
  return html`<div class="tray clues-tray" role="group" aria-label=${t("tray_clues")}>${sections}</div>`;
}
