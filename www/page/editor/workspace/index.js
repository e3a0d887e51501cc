// The workspace, where a puzzle is set or its clues are copied: one tool in hand, the others beside
// it, and the verdict after each stroke.
import { setTray } from "../../../board/controls/tray.js";
import { gameScene } from "../../../board/grid/scene.js";
import { characterOf } from "../../../board/input/keyboard.js";
import { addStyles } from "../../../board/shadow.js";
import { everydayScene } from "../../../board/status/scene.js";
import { verdictStatus } from "../../../board/status/verdict.js";
import { isBlank } from "../../../game/game.js";
import { say } from "../../../messages/index.js";
import { renderBench } from "./bench.js";
import { Strokes } from "./strokes.js";
import { Survey } from "./survey.js";
import { makeTool, toolsInUse } from "./tools.js";
import styles from "./workspace.css";

/** @import { Activity } from "../../../board/activities/activity.js" */
/** @import { Status } from "../../../board/status/status.js" */
/** @import { Session } from "../../../game/session.js" */
/** @import { Translate } from "../../../messages/index.js" */

/** The verdict judges the puzzle, and none of the player's digits. */
const POWERS = { enter: true, solve: false, hint: false };
/** The page is going, or the user has turned to a dialog or to another puzzle. */
const TURNING_AWAY = ["pagehide", "visibilitychange", "paste", "drop", "focusin"];

addStyles(styles);

/** @param {Session} session */
export const workspaceOf = ({ activity }) => (activity instanceof Workspace ? activity : undefined);

/**
 * @param {Session} session
 * @param {object} [start]
 * @param {string} [start.tool] A rule's name, or "jigsaw".
 * @param {number} [start.cell] Where the cursor goes, taking up any clue that is there.
 * @param {boolean} [start.isSetting] Candidates would spoil a puzzle that is only being copied.
 * @param {boolean} [start.offersClues] Whether the choice of clues lies open.
 */
export function openWorkspace(session, { tool = "digits", cell, isSetting, offersClues } = {}) {
  session.setActivity();
  session.setMode("enter");
  session.edit({ type: "hide-solution" });
  if (isSetting) session.setTools({ isSetting, allPrinted: true });
  const workspace = new Workspace(session, tool);
  session.setActivity(workspace);
  if (offersClues) setTray(session, "clues");
  if (cell === undefined) return;
  session.select(cell);
  workspace.tool.takeUpAt?.(cell);
}

/** @implements {Activity} */
export class Workspace {
  outlivesEdits = true;
  #listening = new AbortController();
  #strokes;
  /** The game that it opened on, and the pen that was in hand. */
  #before;

  /**
   * @param {Session} session
   * @param {string} name Of the first tool.
   */
  constructor(session, name) {
    this.session = session;
    this.#before = { id: session.game.id, pen: session.tools.pen };
    session.setTools({ pen: "printed" });
    /** The tools on the bench, which keep their places. */
    this.names = new Set(toolsInUse(session.game)).add(name);
    this.tool = makeTool(session, name);
    this.survey = new Survey(session);
    const { signal } = this.#listening;
    this.#strokes = new Strokes(this, signal);
    for (const type of TURNING_AWAY) {
      const keep = (/** @type {Event} */ { target }) =>
        (type === "focusin" && Object(target).localName === "shudu-board") || this.tool.keep?.();
      addEventListener(type, keep, { signal, capture: true });
    }
    session.addEventListener("edit", () => this.#follow(), { signal });
  }

  /** @param {string} name */
  takeTool(name) {
    const { session, tool } = this;
    if (name !== tool.name && (tool.mayLeave?.() ?? true)) {
      tool.keep?.();
      this.names.add(name);
      this.tool = makeTool(session, name);
      if (name === "digits") session.select(0);
    }
    session.tell();
  }

  /** @returns {Status} */
  status() {
    const { session, survey, tool } = this;
    const take = () => (tool.mayLeave?.() ?? true) && session.setActivity();
    const onward = { label: say("editor_done"), take };
    const { isPressing, ...own } = survey.status ?? tool.status();
    if (isPressing) return { ...own, onward };
    const verdict = verdictStatus(session, POWERS);
    if (verdict.tone === "bad") return { ...verdict, onward };
    const { headline, tone } = this.#hasNews ? verdict : own;
    const remarks = survey.remarks;
    const isFinished = remarks.length && verdict.tone === "good";
    return {
      headline,
      tone,
      onward,
      details: [...remarks, ...(isFinished ? [] : (own.details ?? []))],
    };
  }

  scene() {
    const { session, tool } = this;
    const isSurveyed = session.tools.isSetting && session.analysis.examination?.solution;
    const scene =
      this.#hasNews && !isSurveyed ? everydayScene(session) : gameScene(session.game, session.view);
    this.survey.draw(scene);
    tool.draw?.(scene, this.#strokes.cells);
    return { ...scene, showsCursor: true };
  }

  /** @param {Translate} t */
  controls(t) {
    return renderBench(this, t);
  }

  /** @type {Activity["drag"]} */
  get drag() {
    return this.tool.paint && ((point, isFirst) => this.#strokes.drag(point, isFirst));
  }

  /** @param {number} cell */
  pick(cell) {
    this.#strokes.pick(cell);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (event.ctrlKey || event.metaKey) return false;
    const isUsed = this.#strokes.key(event) || this.tool.type(characterOf(event), event.key);
    if (isUsed) this.session.update();
    return isUsed;
  }

  get takeBack() {
    return this.tool.takeBack;
  }

  close() {
    const { session } = this;
    this.#listening.abort();
    this.survey.stop();
    if (session.game.id !== this.#before.id) return;
    this.tool.keep?.();
    session.setTools({ mirror: undefined, pen: this.#before.pen });
  }

  /** That a half-copied puzzle has countless solutions is news only to a setter. */
  get #hasNews() {
    const { analysis, game, tools } = this.session;
    return !isBlank(game.document) && (tools.isSetting || analysis.examination?.capped === false);
  }

  #follow() {
    const { session } = this;
    if (session.game.mode !== "enter") return session.setActivity();
    for (const name of toolsInUse(session.game)) this.names.add(name);
    this.tool.reset?.();
    this.survey.follow();
  }
}
