import { BoardFrame, HOSTED, SHOW } from "../board/frame.js";
import { messageOf } from "../engine/errors.js";
import { loadEngine } from "../engine/index.js";
import { emptyDocument, newGame } from "../game/game.js";
import { gameOf, readPuzzles } from "../game/opening.js";
import { Session } from "../game/session.js";

/** The attributes that say which game to show. */
const GAME_ATTRIBUTES = ["puzzle", "rules", "mode"];

/** `<shudu-board>`: a board that takes its puzzle from its attributes. */
export class ShuduBoard extends BoardFrame {
  static observedAttributes = [...BoardFrame.observedAttributes, ...GAME_ATTRIBUTES];

  #isStale = true;

  /** @param {string} name */
  attributeChangedCallback(name) {
    super.attributeChangedCallback(name);
    if (GAME_ATTRIBUTES.includes(name)) this.#isStale = true;
    if (this.isConnected) this.#load();
  }

  connectedCallback() {
    super.connectedCallback();
    this.#load();
  }

  async #load() {
    if (this[HOSTED]) return;
    try {
      await loadEngine();
      if (!this.#isStale) return;
      this.#isStale = false;
      const game = this.#readGame();
      const powers = { enter: game.mode === "enter", solve: true, hint: true };
      this[SHOW]({ session: new Session(game), powers });
    } catch (error) {
      this[SHOW]({ problem: messageOf(error) });
    }
  }

  #readGame() {
    const text = this.getAttribute("puzzle");
    const options = { rules: this.getAttribute("rules") ?? undefined };
    const mode = this.getAttribute("mode") ?? (text ? "play" : "enter");
    const [puzzle] = readPuzzles(text || JSON.stringify(emptyDocument(9)), options).puzzles;
    return mode === "enter" ? newGame(puzzle.document, mode) : gameOf(puzzle, "play");
  }
}
