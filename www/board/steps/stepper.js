// One step on show: whole, or link by link. It knows no game, so a hint, the walkthrough, a lesson
// and a diagram can each put it on a board.
import { html, nothing } from "lit";
import { say } from "../../messages/index.js";
import { ICONS, iconButton } from "../controls/icons.js";
import { addStyles } from "../shadow.js";
import { drawPicture } from "./drawing.js";
import { renderKey } from "./key.js";
import { linePicture, needsCandidates, pencilledFor, wholePicture } from "./picture.js";
import { casesInside, linesInside } from "./proof.js";
import styles from "./steps.css";

/** @import { DrawnStep as Step } from "#wasm" */
/** @import { Translate } from "../../messages/index.js" */
/** @import { Scene } from "../grid/scene.js" */
/** @import { Offer, Status } from "../status/status.js" */

addStyles(styles);

export class Stepper {
  #candidates;
  #redraw;
  /** The line on show, or null for the whole step. @type {number | null} */
  #at = null;
  #picture;

  /**
   * @param {Step} step
   * @param {number[]} candidates Each cell's candidates before the step, as masks.
   * @param {() => void} redraw
   */
  constructor(step, candidates, redraw) {
    /** @readonly */
    this.step = step;
    this.#candidates = candidates;
    this.#redraw = redraw;
    this.#picture = wholePicture(step);
  }

  get isFollowing() {
    return this.#at !== null;
  }

  get showsCandidates() {
    return needsCandidates(this.step);
  }

  /** @param {Scene} scene The position that the step starts from. */
  draw(scene) {
    const candidates = this.#candidates;
    const pencilled = this.showsCandidates ? pencilledFor(this.step, candidates) : undefined;
    const shown = drawPicture(scene, this.#picture, pencilled);
    return { ...shown, drawn: { step: this.step, candidates } };
  }

  /**
   * @param {(technique: string) => void} [openLesson] Makes the technique's name a link.
   * @returns {Status}
   */
  status(openLesson) {
    const { name, why, proof, technique } = this.step;
    const at = this.#at;
    if (at === null) {
      const label = say("proof_follow", { count: linesInside(proof, null).length });
      return {
        headline: name,
        about: openLesson && { label: say("lesson_open"), take: () => openLesson(technique) },
        details: [why],
        offers: proof.length ? [{ label, take: () => this.#go(0) }] : [],
      };
    }
    const [first] = linesInside(proof, at);
    /** @type {Offer[]} */
    const offers =
      first === undefined ? [] : [{ label: say("proof_open"), take: () => this.#go(first) }];
    return { headline: this.#headline(at), details: [proof[at].text], offers };
  }

  /** @param {number} at */
  #headline(at) {
    const { name, proof } = this.step;
    const { branch, depth, inside } = proof[at];
    if (!depth) return at === proof.length - 1 ? say("proof_conclusion") : name;
    const cases = casesInside(proof, inside);
    const which = say("proof_case", {
      number: cases.indexOf(Number(branch)) + 1,
      count: cases.length,
    });
    if (inside === null) return cases.length > 1 ? which : name;
    const outer = say("proof_nested", { number: this.#rowOf(inside).indexOf(inside) + 1 });
    return cases.length > 1 ? say("proof_nested_case", { outer, which }) : outer;
  }

  /**
   * The bar that moves along the proof, while it is being followed, and the key.
   * @param {Translate} t
   */
  controls(t) {
    return html`${this.#at === null ? nothing : this.#renderBar(this.#at, t)}${renderKey(this.#picture, t)}`;
  }

  /**
   * @param {number} at
   * @param {Translate} t
   */
  #renderBar(at, t) {
    const { inside } = this.step.proof[at];
    const row = this.#rowOf(at);
    const isLast = inside === null && at === row.at(-1);
    return html`<div class="step-bar proof-bar">
      ${iconButton(ICONS.previous, t("proof_previous"), () => this.#move(-1))}
      <span>${t("proof_position", { number: row.indexOf(at) + 1, count: row.length })}</span>
      ${iconButton(ICONS.next, t("proof_next"), () => this.#move(1), { off: isLast })}
      <button part="button" @click=${() => this.#go(inside)}>${t(inside === null ? "proof_whole" : "proof_close")}</button>
    </div>`;
  }

  /**
   * Takes the arrow keys while the proof is being followed: across to move, down to open a nested
   * proof, and up or Escape to leave one.
   * @param {KeyboardEvent} event
   */
  key({ key }) {
    const at = this.#at;
    if (at === null) return false;
    const { proof } = this.step;
    const row = this.#rowOf(at);
    const leave = () => this.#go(proof[at].inside);
    const act = {
      ArrowLeft: () => this.#move(-1),
      ArrowRight: () => this.#move(1),
      ArrowDown: () => this.#go(linesInside(proof, at)[0] ?? at),
      ArrowUp: leave,
      Escape: leave,
      Home: () => this.#go(row[0]),
      End: () => this.#go(row[row.length - 1]),
    }[key];
    act?.();
    return Boolean(act);
  }

  /** @param {number} at */
  #rowOf(at) {
    return linesInside(this.step.proof, this.step.proof[at].inside);
  }

  /**
   * Either end of a nested proof leads back to the line that it proves.
   * @param {1 | -1} way
   */
  #move(way) {
    const at = Number(this.#at);
    const row = this.#rowOf(at);
    this.#go(row[row.indexOf(at) + way] ?? this.step.proof[at].inside ?? (way > 0 ? at : null));
  }

  /** @param {number | null} at */
  #go(at) {
    this.#at = at;
    this.#picture = at === null ? wholePicture(this.step) : linePicture(this.step, at);
    this.#redraw();
  }
}
