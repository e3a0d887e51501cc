// The little that the page draws by itself, beside the shapes that Rust gives it.

/** Two of Rust's layers. The digits lie under `ruling`, and signs and dots are in `mark`. */
export const LAYER = { ruling: 4, mark: 5 };

/** How far a figure's middle is above its baseline, as a share of the font's size. */
export const HALF_FIGURE = 0.36;

/**
 * @param {string} text
 * @param {number[]} centre
 * @param {number} height
 * @returns {import("#wasm").Label}
 */
export function label(text, [x, y], height, weight = 700) {
  return { text, x, y: y + height * HALF_FIGURE, height, weight, align: "center" };
}

/**
 * Lines that part each square of a grid into smaller ones. With a step of its size, they frame it.
 * @param {import("./grid.js").GridShape} grid
 * @param {number} step
 * @returns {import("#wasm").Figure}
 */
export function ruling({ size, corners }, step) {
  const places = Array.from({ length: size / step + 1 }, (_, index) => index * step);
  const path = corners
    .flatMap(([x, y]) => places.map((at) => `M${x + at} ${y}v${size}M${x} ${y + at}h${size}`))
    .join("");
  return step > 1
    ? { path, layer: LAYER.ruling, ruling: "heavy", stroke: ["ink", 100], width: 0.075 }
    : { path, layer: LAYER.ruling, ruling: "thin", stroke: ["ink", 73], width: 0.014 };
}
