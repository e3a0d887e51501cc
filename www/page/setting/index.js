// Setting a puzzle by hand: mirrored entry, redundant givens, and making it unique or minimal.
import { everydayScene, tint } from "../../board/scene.js";
import { verdictStatus } from "../../board/verdict.js";
import { isCancellation, messageOf } from "../../engine/errors.js";
import { solver } from "../../engine/index.js";
import { isBlank } from "../../game/game.js";
import { say } from "../../messages/index.js";
import { patternOf, symmetriesOf } from "./symmetry.js";

/** @import { Message } from "#wasm" */
/** @import { Activity } from "../../board/activity.js" */
/** @import { Offer, Status } from "../../board/status.js" */
/** @import { Session } from "../../game/session.js" */
/** @import { Symmetry } from "./symmetry.js" */

const TIMEOUT_SECONDS = 60;
const POWERS = { enter: true, solve: false, hint: true };

/** @param {{ session: Session }} shell */
export function openSetting({ session }) {
  session.setActivity();
  session.setMode("enter");
  session.setTools({ pen: "printed", allPrinted: true });
  session.setActivity(new Setting(session));
}

/** @implements {Activity} */
class Setting {
  outlivesEdits = true;
  #session;
  #listening = new AbortController();
  /** Ends the searches about the puzzle as it stands. */
  #current = new AbortController();
  /** @type {AbortController | undefined} The change that is being worked out. */
  #change;
  /** @type {Symmetry | undefined} */
  #mirror;
  /** @type {number[] | Message | undefined} The redundant givens, or why they are not known. */
  #redundant;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const follow = () => (session.game.mode === "enter" ? this.#survey() : session.setActivity());
    session.addEventListener("edit", follow, { signal: this.#listening.signal });
    this.#survey();
  }

  /** @returns {Status} */
  status() {
    const session = this.#session;
    if (this.#change) {
      const cancel = { label: say("cancel"), take: () => this.#change?.abort() };
      return { headline: say("thinking"), offers: [cancel] };
    }
    const { headline, tone, offers = [] } = verdictStatus(session, POWERS);
    const { examination, rating } = session.analysis;
    const count = say("setting_count", { count: session.view.givens.filter(Boolean).length });
    const isEmpty = isBlank(session.game.document);
    return {
      headline: isEmpty ? say("setting_title") : headline,
      tone,
      details: isEmpty
        ? [say("setting_advice")]
        : [count, ...this.#remarks(), ...(rating?.level ? [rating.message] : [])],
      offers: [...(tone === "bad" ? offers : []), ...this.#offers(examination?.verdict)],
      onward: { label: say("done"), take: () => session.setActivity() },
    };
  }

  scene() {
    const { givens } = this.#session.view;
    const scene = everydayScene(this.#session);
    const unmatched = this.#mirror?.images.filter((image, cell) => givens[cell] && !givens[image]);
    tint(scene, unmatched ?? [], "target");
    for (const cell of Array.isArray(this.#redundant) ? this.#redundant : []) {
      tint(scene, [cell], "blocker").cells[cell].spoken = [say("cell_redundant")];
    }
    return scene;
  }

  close() {
    this.#listening.abort();
    this.#current.abort();
    this.#change?.abort();
    this.#session.setTools({ mirror: undefined });
  }

  /** @returns {Message[]} */
  #remarks() {
    const redundant = this.#redundant;
    if (!Array.isArray(redundant)) return redundant ? [redundant] : [];
    const count = redundant.length;
    return [count ? say("setting_redundant", { count }) : say("setting_all_needed")];
  }

  /**
   * @param {string} [verdict]
   * @returns {Offer[]}
   */
  #offers(verdict) {
    const name = say(`symmetry_${this.#mirror?.name ?? "off"}`);
    const offers = [{ label: say("setting_mirror", { name }), take: () => this.#nextMirror() }];
    if (verdict === "multiple") {
      offers.push({ label: say("make_unique"), take: () => this.#rework("makeUnique") });
    } else if (Array.isArray(this.#redundant) && this.#redundant.length) {
      offers.push({ label: say("make_minimal"), take: () => this.#rework("makeMinimal") });
    }
    return offers;
  }

  #nextMirror() {
    // Typing goes by pairs, which a quarter turn does not make.
    const all = symmetriesOf(this.#session.game.document).filter(
      ({ name }) => name !== "quarter_turn",
    );
    this.#mirror = all[all.findIndex(({ name }) => name === this.#mirror?.name) + 1];
    this.#session.setTools({ mirror: this.#mirror?.images });
  }

  async #survey() {
    const session = this.#session;
    this.#change?.abort();
    this.#current.abort();
    this.#current = new AbortController();
    const { signal } = this.#current;
    this.#redundant = undefined;
    await session.analysis.settled;
    if (signal.aborted || session.analysis.examination?.verdict !== "unique") return;
    try {
      const options = { timeout: TIMEOUT_SECONDS };
      const reply = await solver.callWhenIdle(
        "redundantGivens",
        [session.game.document, options],
        signal,
      );
      this.#redundant = reply.cells;
    } catch (error) {
      if (!signal.aborted) this.#redundant = messageOf(error);
    }
    session.update();
  }

  /** @param {"makeUnique" | "makeMinimal"} request */
  async #rework(request) {
    const session = this.#session;
    const { game, view } = session;
    const kept = [...(this.#mirror ? [this.#mirror] : []), ...patternOf(game.document)];
    const symmetries = kept.map(({ images }) => images);
    const options = { symmetries, seed: Date.now() % 2 ** 32, timeout: TIMEOUT_SECONDS };
    this.#change = new AbortController();
    session.tell();
    try {
      const { givens } = await solver.call(request, [game.document, options], this.#change.signal);
      const changes = givens.flatMap((digit, cell) =>
        digit === view.givens[cell] ? [] : { cell, digit },
      );
      const count = changes.length;
      session.edit({ type: "givens", changes });
      if (request === "makeUnique") session.tell(say("setting_added", { count }));
      else session.tell(count ? say("setting_removed", { count }) : say("setting_symmetry_needs"));
    } catch (error) {
      if (!isCancellation(error)) session.refuse(messageOf(error));
    }
    this.#change = undefined;
    session.update();
  }
}
