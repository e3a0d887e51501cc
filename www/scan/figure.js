// The straightened picture: small beside the verdict, large beside the board, and under the grid.
import { html, nothing, svg } from "lit";

/** @import { Offer } from "../board/status/status.js" */
/** @import { Translate } from "../messages/index.js" */

/** How much of a cell a close-up shows on each side of its subject. */
const MARGIN = 0.3;

export class Figure {
  #size;
  #small;
  #overview;
  #large;

  /**
   * @param {Uint8ClampedArray<ArrayBuffer>} pixels A square of them.
   * @param {number} size The grid's.
   */
  constructor(pixels, size) {
    const side = Math.sqrt(pixels.length / 4);
    const draw = () => {
      const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
      canvas.getContext("2d")?.putImageData(new ImageData(pixels, side), 0, 0);
      return canvas;
    };
    this.#size = size;
    this.#small = draw();
    this.#large = draw();
    // Shrunk this far by CSS alone, thin lines break up.
    this.#overview = Object.assign(document.createElement("canvas"), { width: 216, height: 216 });
    const context = /** @type {CanvasRenderingContext2D} */ (this.#overview.getContext("2d"));
    context.imageSmoothingQuality = "high";
    context.drawImage(this.#large, 0, 0, 216, 216);
    /** To trace clues over. @readonly */
    this.underlay = Object.assign(draw(), { className: "underlay" });
  }

  /**
   * The whole grid, or a close-up of some cells. It leads to the large picture.
   * @param {number[] | undefined} cells
   * @param {Translate} t
   */
  small(cells, t) {
    const size = this.#size;
    const shown = cells ?? [0, size * size - 1];
    const ranges = [
      shown.map((cell) => cell % size),
      shown.map((cell) => Math.floor(cell / size)),
    ].map((along) => [Math.min(...along), Math.max(...along) + 1]);
    const span = Math.max(...ranges.map(([from, to]) => to - from)) + (cells ? 2 * MARGIN : 0);
    const [left, top] = ranges.map(([from, to]) => (from + to - span) / 2);
    const share = (/** @type {number} */ length) => `${(100 * length) / span}%`;
    const show = () => this.#large.closest("figure")?.scrollIntoView({ block: "nearest" });
    return html`<button class="thumbnail" aria-label=${t("scan_show")} @click=${show}>
      <span .style=${`width:${share(size)};left:${share(-left)};top:${share(-top)}`}>${cells ? this.#small : this.#overview}</span>
    </button>`;
  }

  /**
   * @param {{ doubts: number[], cursor?: number }} marks
   * @param {(cell: number) => void} pick
   * @param {Offer[]} offers
   * @param {Translate} t
   */
  large({ doubts, cursor }, pick, offers, t) {
    const size = this.#size;
    /** @type {(cell: number, look: string) => unknown} */
    const square = (cell, look) =>
      svg`<rect class=${look} x=${(cell % size) + 0.05} y=${Math.floor(cell / size) + 0.05} width="0.9" height="0.9" rx="0.1" />`;
    /** @param {MouseEvent} event */
    const click = ({ clientX, clientY }) => {
      const { x, y, width } = this.#large.getBoundingClientRect();
      const index = (/** @type {number} */ at) =>
        Math.max(0, Math.min(size - 1, Math.floor((at / width) * size)));
      pick(index(clientY - y) * size + index(clientX - x));
    };
    return html`<figure class="photo">
      <div role="img" aria-label=${t("scan_figure")} @click=${click}>
        ${this.#large}
        <svg viewBox="0 0 ${size} ${size}">
          ${doubts.map((cell) => square(cell, "doubt"))}${cursor === undefined ? nothing : square(cursor, "cursor")}
        </svg>
      </div>
      <figcaption>
        <p class="detail">${t("scan_private")}</p>
        <div class="offers">${offers.map(
          ({ label, take }) =>
            html`<button class="quiet" part="button" @click=${take}>${t(label)}</button>`,
        )}</div>
      </figcaption>
    </figure>`;
  }
}
