// The straightened picture: small beside the verdict, and large beside or under the board.
import { html, nothing, svg } from "lit";

/** @import { Offer } from "../board/status.js" */
/** @import { Translate } from "../messages/index.js" */

/** How many cells wide the close-up of one cell is. */
const CLOSE_UP = 1.6;

export class Figure {
  #size;
  #small;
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
  }

  /**
   * The whole grid, or a close-up of one cell. It leads to the large picture.
   * @param {number | undefined} cell
   * @param {Translate} t
   */
  small(cell, t) {
    const size = this.#size;
    const span = cell === undefined ? size : CLOSE_UP;
    const start = (/** @type {number} */ at) => (cell === undefined ? 0 : at + 0.5 - span / 2);
    const [left, top] = [(cell ?? 0) % size, Math.floor((cell ?? 0) / size)].map(start);
    const share = (/** @type {number} */ cells) => `${(100 * cells) / span}%`;
    const show = () => this.#large.closest("figure")?.scrollIntoView({ block: "nearest" });
    return html`<button class="thumbnail" aria-label=${t("scan_show")} @click=${show}>
      <span .style=${`width:${share(size)};left:${share(-left)};top:${share(-top)}`}>${this.#small}</span>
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
