// What a setter is shown after each stroke: the true candidates, the forced digits, and in a puzzle
// with one solution the givens and clues that it could spare. It also adds and removes givens.
import { markClues, tint } from "../../../board/grid/scene.js";
import { isCancellation, messageOf } from "../../../engine/errors.js";
import { SolverThread } from "../../../engine/thread.js";
import { maskOf } from "../../../game/game.js";
import { say } from "../../../messages/index.js";
import { patternOf } from "./symmetry.js";

/** @import { Message, Redundant, TrueCandidates } from "#wasm" */
/** @import { Scene } from "../../../board/grid/scene.js" */
/** @import { Offer } from "../../../board/status/status.js" */
/** @import { Session } from "../../../game/session.js" */

const TIMEOUT_SECONDS = 60;

/** @param {number} mask */
const soleDigit = (mask) => (mask & (mask - 1) ? 0 : 32 - Math.clz32(mask));

export class Survey {
  #session;
  /** Its own, so that no stroke waits for the diagnosis of the one before. */
  #thread = new SolverThread();
  #running = new AbortController();
  /** The last that were found. They stay on show, faintly, until the next come. @type {TrueCandidates | undefined} */
  #candidates;
  /** @type {{ isCurrent?: boolean, redundant?: Redundant, problem?: Message, isReworking?: boolean }} */
  #state = {};
  /** Settles when the puzzle as it stands has been surveyed. */
  settled = Promise.resolve();

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.follow();
  }

  /** Starts again, on the puzzle as it stands. */
  follow() {
    const { tools, view } = this.#session;
    this.#running.abort();
    this.#running = new AbortController();
    this.#state = {};
    if (tools.isSetting && !view.flaws.length) this.settled = this.#search(this.#running.signal);
    else this.#candidates = undefined;
    this.#session.update();
  }

  stop() {
    this.#running.abort();
    this.#thread.stop();
  }

  /** @returns {import("./tools.js").ToolStatus | undefined} */
  get status() {
    const cancel = { label: say("cancel"), take: () => this.follow() };
    const waiting = { isPressing: true, headline: say("thinking"), offers: [cancel] };
    return this.#state.isReworking ? waiting : undefined;
  }

  /** @returns {Message[]} */
  get remarks() {
    const { analysis, view } = this.#session;
    const { isCurrent, problem, redundant } = this.#state;
    if (problem) return [problem];
    if (redundant) {
      const [givens, clues] = [redundant.cells.length, redundant.clues.length];
      const spare = [
        ...(givens ? [say("setting_redundant", { count: givens })] : []),
        ...(clues ? [say("setting_redundant_clues", { count: clues })] : []),
      ];
      const rating = analysis.rating?.level ? [analysis.rating.message] : [];
      return [...(spare.length ? spare : [say("setting_all_needed")]), ...rating];
    }
    if (!isCurrent || this.#candidates?.verdict !== "multiple") return [];
    const forced = this.#candidates.open.filter(
      (mask, cell) => !view.givens[cell] && soleDigit(mask),
    );
    return forced.length ? [say("setting_forced", { count: forced.length })] : [];
  }

  /**
   * Both are always there, so that the end of a search moves nothing under the finger.
   * @returns {Offer[]}
   */
  get commands() {
    return [
      {
        label: say("make_unique"),
        take: () => this.#rework("makeUnique"),
        isDisabled: this.#session.analysis.examination?.verdict !== "multiple",
      },
      {
        label: say("make_minimal"),
        take: () => this.#rework("makeMinimal"),
        isDisabled: !this.#state.redundant?.cells.length,
      },
    ];
  }

  /**
   * A cell that can take any digit stays blank, so that what the clues do stands out.
   * @param {Scene} scene
   */
  draw(scene) {
    const { isCurrent, redundant } = this.#state;
    const { open = [], possible = [] } = this.#candidates ?? {};
    for (const [index, mask] of open.entries()) {
      const cell = scene.cells[index];
      if (cell.digit || mask === 2 ** scene.view.size - 1) continue;
      const unsure = isCurrent ? mask & ~possible[index] : mask;
      const digit = soleDigit(mask);
      Object.assign(cell, digit ? { digit, author: "solved" } : { marks: mask });
      if (digit && unsure) cell.tints.add("unsure");
      for (let each = 1; each <= scene.view.size; each++)
        if (unsure & maskOf(each)) cell.roles[each] = "unsure";
    }
    if (!redundant) return;
    for (const cell of redundant.cells) {
      tint(scene, [cell], "redundant").cells[cell].spoken = [say("cell_redundant")];
    }
    for (const { cells } of redundant.clues) {
      scene.cells[cells[0]].spoken = [
        ...(scene.cells[cells[0]].spoken ?? []),
        say("clue_redundant"),
      ];
    }
    markClues(
      scene,
      redundant.clues.map(({ index }) => index),
      "redundant",
    );
  }

  /** @param {AbortSignal} signal */
  async #search(signal) {
    const [session, state] = [this.#session, this.#state];
    const { document } = session.game;
    const options = { timeout: TIMEOUT_SECONDS };
    /** @param {TrueCandidates} found */
    const show = (found) => {
      if (signal.aborted) return;
      [this.#candidates, state.isCurrent] = [found, true];
      session.update();
    };
    try {
      const asked = { ...options, onProgress: show };
      const found = await this.#thread.call("trueCandidates", [document, asked], signal);
      show(found);
      if (!found.complete) state.problem = say("setting_undecided");
      else if (found.verdict === "unique")
        state.redundant = await this.#thread.call("redundant", [document, options], signal);
    } catch (error) {
      if (isCancellation(error)) return;
      state.problem = messageOf(error);
    }
    session.update();
  }

  /** @param {"makeUnique" | "makeMinimal"} request */
  async #rework(request) {
    const session = this.#session;
    const { game, tools, view } = session;
    const symmetries = [tools.mirror, ...patternOf(game.document)].filter((each) => !!each);
    const options = { symmetries, seed: Date.now() % 2 ** 32, timeout: TIMEOUT_SECONDS };
    this.#running.abort();
    this.#running = new AbortController();
    this.#state = { isReworking: true };
    session.tell();
    try {
      const { givens } = await this.#thread.call(
        request,
        [game.document, options],
        this.#running.signal,
      );
      const changes = givens.flatMap((digit, cell) =>
        digit === view.givens[cell] ? [] : { cell, digit },
      );
      const count = changes.length;
      session.edit({ type: "givens", changes });
      if (request === "makeUnique") session.tell(say("setting_added", { count }));
      else session.tell(count ? say("setting_removed", { count }) : say("setting_symmetry_needs"));
    } catch (error) {
      if (isCancellation(error)) return;
      session.refuse(messageOf(error));
    }
    if (this.#state.isReworking) this.follow();
  }
}
