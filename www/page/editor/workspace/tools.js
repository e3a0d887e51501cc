// What the workspace can have in hand: the givens, a jigsaw's regions, a rule's clues, or words.
import { html } from "lit";
import { ref } from "lit/directives/ref.js";
import { renderPad } from "../../../board/controls/pad.js";
import { tint } from "../../../board/grid/scene.js";
import { backspace, erase, typeCharacter } from "../../../game/typing.js";
import { say } from "../../../messages/index.js";
import { ruleNamed, rulesFor } from "../../../rules/book.js";
import { cluesOf, drawPuzzle } from "../../../rules/variants.js";
import { isDrawn, revise, shelfOf } from "../changes.js";
import { ClueTool } from "./clue-tool.js";
import { RegionTool } from "./region-tool.js";
import { symmetriesOf } from "./symmetry.js";

/** @import { Scene } from "../../../board/grid/scene.js" */
/** @import { Offer, Status } from "../../../board/status/status.js" */
/** @import { Game } from "../../../game/game.js" */
/** @import { Session } from "../../../game/session.js" */
/** @import { Translate } from "../../../messages/index.js" */
/** @import { Point } from "../../../rules/common/grid.js" */

/**
 * How far the work has come and what to do next. The verdict takes the headline, unless this is pressing.
 * @typedef {Status & { isPressing?: boolean }} ToolStatus
 */

/**
 * @typedef {object} Tool
 * @property {string} name
 * @property {() => ToolStatus} status
 * @property {(t: Translate) => unknown} pad
 * @property {(key: string, printed: string) => boolean} type Returns whether the key meant anything.
 * @property {Offer[]} [commands] They stand under More.
 * @property {(scene: Scene, stroke: number[]) => void} [draw] With the stroke that is under way.
 * @property {(stroke: number[], isDrag?: boolean) => void} [paint] One cell is a tap.
 * @property {(point: Point) => boolean} [tapAt] Returns whether a tap meant something other than a cell.
 * @property {boolean} [followsCentres] Its strokes are lines, which may step diagonally and be drawn back.
 * @property {(cell: number) => void} [takeUpAt]
 * @property {() => void} [takeBack] Present while Undo should first take back a step of its own.
 * @property {() => void} [reset] Catches up with a change to the puzzle, such as an Undo.
 * @property {() => void} [keep] Puts what is in hand into the puzzle, if it can stand there.
 * @property {() => boolean} [mayLeave] Whether what is in hand is whole. If not, it says what it lacks.
 */

/** @param {Game} game */
export function toolsInUse(game) {
  const { document } = game;
  const drawn = rulesFor(document.size).filter(
    (rule) => isDrawn(rule) && [document, shelfOf(game)].some((each) => cluesOf(each, rule).length),
  );
  return [
    "digits",
    ...(drawPuzzle(document).boxes === "jigsaw" ? ["jigsaw"] : []),
    ...drawn.map(({ name }) => name),
  ];
}

/**
 * @param {Session} session
 * @param {string} name
 * @returns {Tool}
 */
export function makeTool(session, name) {
  if (name === "digits") return digitTool(session);
  if (name === "words") return wordTool(session);
  if (name === "jigsaw") return new RegionTool(session);
  return new ClueTool(session, ruleNamed(name, session.view.size));
}

/**
 * @param {Session} session
 * @returns {Tool}
 */
function digitTool(session) {
  // Typing goes by pairs, which a quarter turn does not make.
  const mirrors = symmetriesOf(session.game.document).filter(({ name }) => name !== "quarter_turn");
  return {
    name: "digits",
    status() {
      const count = session.view.givens.filter(Boolean).length;
      if (session.tools.isSetting)
        return { headline: say("setting_title"), details: [say("setting_advice")] };
      return { headline: say("givens_progress", { count }), details: [say("digits_advice")] };
    },
    pad: (t) => renderPad(session, t),
    type(key) {
      if (key === "Backspace") backspace(session);
      else if (key === "Delete") erase(session);
      else return key.length === 1 && typeCharacter(session, key, "digits");
      return true;
    },
    get commands() {
      return mirrors.map(({ name, images }) => {
        const isOn = `${session.tools.mirror}` === `${images}`;
        const take = () => session.setTools({ mirror: isOn ? undefined : images });
        return { label: say("setting_mirror", { name: say(`symmetry_${name}`) }), take, isOn };
      });
    },
    draw(scene) {
      const { givens } = scene.view;
      const unmatched = session.tools.mirror?.filter(
        (image, cell) => givens[cell] && !givens[image],
      );
      tint(scene, unmatched ?? [], "target");
    },
  };
}

/**
 * @param {Session} session
 * @returns {Tool}
 */
function wordTool(session) {
  /** @type {string | undefined} What has been typed since the field was last left. */
  let typed;
  const keep = () => {
    const text = typed;
    typed = undefined;
    if (text !== undefined) revise(session, { writtenRules: text.trim() || undefined });
  };
  const note = (/** @type {{ target: HTMLTextAreaElement }} */ { target }) => {
    typed = target.value;
  };
  const focus = (/** @type {Element | undefined} */ field) =>
    requestAnimationFrame(() => Object(field).focus?.());
  return {
    name: "words",
    status: () => ({
      isPressing: true,
      headline: say("words_title"),
      details: [say("words_advice")],
    }),
    pad: (t) => html`<textarea dir="auto" aria-label=${t("words_title")} ${ref(focus)}
      .value=${session.game.document.writtenRules ?? ""} @input=${note} @change=${keep}></textarea>`,
    type: () => false,
    keep,
  };
}
