// Painting a jigsaw. Unpainted cells belong to the last region, which so draws itself.
import { html } from "lit";
import { tint } from "../../../board/grid/scene.js";
import { say } from "../../../messages/index.js";
import { drawingOf } from "../../../rules/index.js";
import { lettersOf, revise, unpaintedRegions } from "../changes.js";

/** @import { Scene } from "../../../board/grid/scene.js" */
/** @import { Session } from "../../../game/session.js" */
/** @import { Translate } from "../../../messages/index.js" */
/** @import { Tool, ToolStatus } from "./tools.js" */

/** Each cell's region, counted from 0, and the region that is being painted. */
class Painting {
  /**
   * @param {Session} session
   * @param {number} brush
   */
  constructor({ game, view: { size, houses } }, brush) {
    this.size = size;
    this.last = size - 1;
    this.brush = brush;
    /** @type {number[]} */
    this.regions = Array(size * size).fill(this.last);
    const drawn = houses.filter(({ kind }) => kind === "region" || kind === "box");
    // A document from elsewhere may name its regions with any letters.
    const letters = game.document.regions ?? "";
    const numbers = drawn.map(({ cells }) => letters.charCodeAt(cells[0]) - 65);
    const keepsNumbers = numbers.every((number) => number >= 0 && number < size);
    drawn.slice(0, size).forEach(({ cells }, order) => {
      for (const cell of cells) this.regions[cell] = keepsNumbers ? numbers[order] : order;
    });
  }

  /** @param {number} region */
  cellsOf(region) {
    return this.regions.flatMap((each, cell) => (each === region ? cell : []));
  }

  get counts() {
    return Array.from({ length: this.size }, (_, region) => this.cellsOf(region).length);
  }

  /** The cells still to be shared out, as long as a region is empty or being filled. */
  get unpainted() {
    const { counts, size } = this;
    const isUnderWay = counts.includes(0) || counts[this.brush] < size;
    return isUnderWay && counts[this.last] > size ? this.cellsOf(this.last) : [];
  }

  /** Moves the brush to the first region that is short of cells, if there is one. */
  moveOn() {
    const short = this.counts.findIndex((count) => count < this.size);
    if (short >= 0) this.brush = short;
  }

  /** @param {number[]} stroke */
  apply(stroke) {
    const [first] = stroke;
    const held = this.counts[this.brush];
    if (stroke.length === 1 && this.regions[first] === this.brush) {
      this.regions[first] = this.last;
      return;
    }
    // Unless a region is half done, a stroke extends the one in which it begins.
    if (held === 0 || held >= this.size) {
      if (!this.unpainted.includes(first)) this.brush = this.regions[first];
      else if (held) this.moveOn();
    }
    for (const cell of stroke) this.regions[cell] = this.brush;
  }
}

/** @implements {Tool} */
export class RegionTool {
  name = "jigsaw";
  #brush = 0;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.reset();
  }

  get #painting() {
    return new Painting(this.session, this.#brush);
  }

  /** @returns {ToolStatus} */
  status() {
    const painting = this.#painting;
    const { size, brush, counts } = painting;
    if (counts.every((count) => count === size))
      return { headline: say("regions_complete"), details: [say("regions_change")] };
    const headline = say("region_progress", { number: brush + 1, count: counts[brush], size });
    const [flaw] = this.#flaws(painting);
    const details = [flaw?.message ?? say("regions_advice")];
    return { isPressing: true, headline, tone: flaw && "bad", details };
  }

  /**
   * @param {Scene} scene
   * @param {number[]} stroke
   */
  draw(scene, stroke) {
    const painting = this.#painting;
    const flawed = this.#flaws(painting).flatMap(({ cells }) => cells);
    if (stroke.length > 1) {
      painting.apply(stroke);
      scene.drawing = drawingOf({
        ...this.session.game.document,
        regions: lettersOf(painting.regions),
      });
    }
    if (scene.view.flaws.length) for (const { tints } of scene.cells) tints.clear();
    tint(scene, painting.unpainted, "unpainted");
    tint(scene, painting.cellsOf(painting.brush), "picked");
    tint(scene, flawed, "clash");
  }

  /** @param {Translate} t */
  pad(t) {
    const { size, counts } = this.#painting;
    const across = Math.ceil(size / Math.ceil(size / (size > 12 ? 9 : 6)));
    return html`
      <div class="pad region-pad" role="group" aria-label=${t("regions_pad")} .style=${`--across:${across}`}>
        ${counts.map(
          (count, region) => html`<button aria-pressed=${region === this.#brush}
            aria-label=${t("region_progress", { number: region + 1, count, size })}
            data-count="${count}/${size}" @click=${() => this.#choose(region)}>${region + 1}</button>`,
        )}
      </div>`;
  }

  get commands() {
    const take = () => revise(this.session, { regions: unpaintedRegions(this.session.view.size) });
    return [{ label: say("regions_restart"), take }];
  }

  /** @param {number[]} stroke */
  paint(stroke) {
    const painting = this.#painting;
    const before = lettersOf(painting.regions);
    painting.apply(stroke);
    const regions = lettersOf(painting.regions);
    this.#brush = painting.brush;
    if (regions === before) return;
    revise(this.session, { regions });
    if (painting.counts[painting.brush] !== painting.size) this.#brush = painting.brush;
    else this.session.select(this.#painting.unpainted[0] ?? this.session.cursor);
  }

  /** @param {string} key */
  type(key) {
    const region = /^\w$/.test(key) ? Number.parseInt(key, 36) - 1 : -1;
    const isRegion = region >= 0 && region < this.session.view.size;
    if (isRegion) this.#choose(region);
    return isRegion;
  }

  reset() {
    const painting = this.#painting;
    painting.moveOn();
    this.#brush = painting.brush;
  }

  /** @param {number} region */
  #choose(region) {
    this.#brush = region;
    this.session.update();
  }

  /**
   * The flaws of the regions, but for those that only mean that the painting is unfinished.
   * @param {Painting} painting
   */
  #flaws({ brush, counts, regions, size, unpainted }) {
    return this.session.view.flaws.filter(({ message, cells: [first] }) => {
      const isBeingFilled = regions[first] === brush && counts[brush] < size;
      return message.code === "region_size" && !isBeingFilled && !unpainted.includes(first);
    });
  }
}
