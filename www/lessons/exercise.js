// A practice position, on which the learner crosses out candidates or places a digit.
import { html } from "lit";
import { plainScene, tint } from "../board/grid/scene.js";
import { characterOf } from "../board/input/keyboard.js";
import { needsCandidates } from "../board/steps/picture.js";
import { maskOf } from "../game/game.js";
import { say } from "../messages/index.js";
import { gridOf } from "../rules/common/grid.js";
import { example } from "./example.js";
import { asksForDigit, includes, judge } from "./judge.js";

/** @import { DrawnStep as Step, Message, Practice } from "#wasm" */
/** @import { Activity } from "../board/activities/activity.js" */
/** @import { Status } from "../board/status/status.js" */
/** @import { Candidate } from "../game/game.js" */
/** @import { Session } from "../game/session.js" */
/** @import { Translate } from "../messages/index.js" */
/** @import { Judgement } from "./judge.js" */

/** @implements {Activity} */
export class Exercise {
  #session;
  #practice;
  #outcomes;
  #isPlacing;
  #showsClue;
  /** @type {Candidate[]} */
  #answer = [];
  /** @type {Exclude<Judgement, { kind: "right" }> | undefined} */
  #judgement;

  /**
   * @param {Session} session
   * @param {Practice} practice
   * @param {{ another: () => void, found?: () => void }} outcomes The learner asks for another
   *   position, or has answered rightly.
   */
  constructor(session, practice, outcomes) {
    this.#session = session;
    this.#practice = practice;
    this.#outcomes = outcomes;
    this.#isPlacing = asksForDigit(practice);
    // Only one of the many forcing chains is known, so the learner is told where it starts.
    this.#showsClue = !practice.areAll;
  }

  /** @returns {Status} */
  status() {
    const judgement = this.#judgement;
    if (!judgement) {
      const task = say(this.#isPlacing ? "practice_place" : "practice_remove");
      const { name, look } = this.#practice.steps[0];
      const details = [this.#showsClue ? look : task];
      if (!this.#practice.areAll)
        details.push(say(`practice_then_${this.#isPlacing ? "place" : "remove"}`));
      return { headline: say("practice_find", { name }), details };
    }
    if (judgement.kind === "partly") {
      const details = [say("practice_more", { count: judgement.missing })];
      return { headline: say("practice_partly"), details };
    }
    const which = this.#named(judgement.candidate);
    if (judgement.kind === "false") {
      const fault = say(this.#isPlacing ? "practice_false_digit" : "practice_true_digit", which);
      return { tone: "bad", headline: say("practice_wrong"), details: [fault] };
    }
    return this.#practice.areAll
      ? { headline: say("practice_beside"), details: [say("practice_other_way", which)] }
      : { headline: say("practice_unproved"), details: [say("practice_other_chain", which)] };
  }

  /** @param {Candidate} candidate */
  #named({ cell, digit }) {
    return { cell: { cell: gridOf(this.#practice.document).name(cell) }, digit: { digit } };
  }

  scene() {
    const { entries, candidates, steps } = this.#practice;
    const scene = plainScene(this.#session.view, entries);
    // Where a technique needs no pencil marks, they would give the answer away.
    const needsMarks = needsCandidates(steps[0]);
    scene.cells.forEach((cell, index) => {
      const own = this.#answer.filter((each) => each.cell === index);
      cell.marks = needsMarks ? candidates[index] : 0;
      if (!own.length) return;
      if (this.#isPlacing) Object.assign(cell, { digit: own[0].digit, author: "entry" });
      else cell.spoken = [say("practice_crossed", { digits: own.map(({ digit }) => ({ digit })) })];
      for (const { digit } of own) cell.roles[digit] = "off";
    });
    if (this.#showsClue) tint(scene, steps[0].area, "area");
    if (this.#judgement?.kind === "false") tint(scene, [this.#judgement.candidate.cell], "wrong");
    return { ...scene, showsCursor: this.#session.pointing };
  }

  /** @param {Translate} t */
  controls(t) {
    const { view, cursor, pointing } = this.#session;
    /** @type {(symbol: string, index: number) => unknown} */
    const key = (symbol, index) =>
      html`<button aria-pressed=${pointing && includes(this.#answer, { cell: cursor, digit: index + 1 })}
        @click=${() => this.#toggle(index + 1)}>${symbol}</button>`;
    const showClue = () => {
      [this.#showsClue, this.#judgement] = [true, undefined];
      this.#session.tell();
    };
    return html`
      <div class="answer-pad" role="group" aria-label=${t("practice_pad")}>${view.symbols.map(key)}</div>
      <div class="actions answer-actions">
        <button @click=${showClue}>${t("practice_clue")}</button>
        <button @click=${() => this.#show(this.#practice.steps[0], say("practice_answer"))}>${t("practice_show")}</button>
        <button class="main" @click=${() => this.#check()}>${t("practice_check")}</button>
      </div>`;
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const digit = this.#session.view.symbols.indexOf(characterOf(event)) + 1;
    if (event.ctrlKey || event.metaKey) return false;
    if (digit) this.#toggle(digit);
    else if (event.key === "Enter") this.#check();
    return digit > 0 || event.key === "Enter";
  }

  /** @param {number} digit */
  #toggle(digit) {
    const session = this.#session;
    const candidate = { cell: session.cursor, digit };
    const open = session.pointing ? this.#practice.candidates[candidate.cell] : 0;
    this.#judgement = undefined;
    if (!open) return session.refuse(say("practice_nothing"));
    if (!this.#isPlacing && !(open & maskOf(digit))) {
      return session.refuse(say("practice_no_candidate", this.#named(candidate)));
    }
    const others = this.#isPlacing
      ? []
      : this.#answer.filter((each) => !includes([candidate], each));
    this.#answer = includes(this.#answer, candidate) ? others : [...others, candidate];
    session.tell();
  }

  #check() {
    if (!this.#answer.length) return this.#session.refuse(say("practice_nothing"));
    const judgement = judge(this.#practice, this.#answer);
    if (judgement.kind === "right") {
      this.#outcomes.found?.();
      return this.#show(judgement.step, say("practice_right"), "good");
    }
    this.#judgement = judgement;
    this.#session.tell();
  }

  /**
   * @param {Step} step
   * @param {Message} headline
   * @param {Status["tone"]} [tone]
   */
  #show(step, headline, tone) {
    const onward = { label: say("practice_another"), take: this.#outcomes.another };
    const heading = { headline, tone, onward };
    this.#session.setActivity(example(this.#session, this.#practice, step, heading));
  }
}
