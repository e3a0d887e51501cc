// A puzzle's shapes on a screen, in the colours of the theme.
import { html, nothing, svg } from "lit";
import { HALF_FIGURE } from "../../rules/common/shapes.js";
import { legendOf, loadDrawings } from "../../rules/index.js";

/** @import { Translate } from "../../messages/index.js" */
/** @import { Artwork, Figure, Label, Paint } from "#wasm" */
/** @import { Drawing } from "../../rules/index.js" */
/** @import { ClueMark, Scene } from "./scene.js" */

/** How much wider than its clue a glow is, in cells. */
const HALO = 0.11;

/** @param {Paint} [paint] */
function colourOf(paint) {
  if (!paint) return "none";
  const [colour, share] = paint;
  return `color-mix(in srgb,${colour === "ink" ? "var(--ink)" : colour} ${share}%,var(--paper))`;
}

/**
 * @param {Figure} figure
 * @param {ClueMark} [mark]
 */
function renderFigure({ path, ruling, fill, stroke, width = 0, dashes, opacity }, mark) {
  const dashed = dashes ? `stroke-dasharray:${dashes};stroke-linecap:butt` : "";
  const style = `fill:${colourOf(fill)};stroke:${colourOf(stroke)};stroke-width:${width};${dashed}`;
  // Styles are set as a property, because a strict policy blocks the attribute.
  return svg`<path class=${ruling ?? "figure"} data-clue=${mark ?? nothing} d=${path}
    opacity=${opacity ?? nothing} .style=${ruling ? "" : style} />`;
}

/**
 * Scaled down from a readable size, since browsers mangle fonts under a pixel high.
 * @param {Label} label
 * @param {ClueMark} [mark]
 */
const renderLabel = ({ text, x, y, height, weight, align, paint, isItalic, angle }, mark) =>
  svg`<text font-size="12" font-weight=${weight} font-style=${isItalic ? "italic" : nothing}
    text-anchor=${align === "center" ? "middle" : "start"} data-clue=${mark ?? nothing}
    transform="translate(${x} ${y}) scale(${height / 12}) rotate(${angle ?? 0} 0 ${-12 * HALF_FIGURE})"
    .style=${paint ? `fill:${colourOf(paint)}` : ""}>${text}</text>`;

/**
 * @param {(Figure | Label)[]} shapes
 * @param {Scene["clues"]} [marks]
 */
export const renderShapes = (shapes, marks) =>
  shapes.map((shape) => {
    const mark = marks?.get(shape.clue ?? -1);
    return "path" in shape ? renderFigure(shape, mark) : renderLabel(shape, mark);
  });

/**
 * A glow round each marked clue, in its own shape. It goes under all the figures.
 * @param {Figure[]} figures
 * @param {Scene["clues"]} marks
 */
export const renderHalos = (figures, marks) =>
  figures.map(({ path, width = 0, clue = -1 }) =>
    marks?.has(clue)
      ? svg`<path class="figure halo" data-clue=${marks.get(clue)} d=${path} stroke-width=${width + HALO} />`
      : nothing,
  );

/** @param {Artwork} artwork */
export const renderSample = ({ figures, labels, box }) =>
  html`<svg class="artwork" viewBox=${box.join(" ")} aria-hidden="true"
    >${renderShapes([...figures, ...labels])}</svg>`;

/**
 * What each rule in force means, or why the rules are not drawn.
 * @param {Drawing} drawing
 * @param {Translate} t
 */
export function renderLegend(drawing, t) {
  const entries = legendOf(drawing, t);
  if (!entries.length) return nothing;
  return html`<ul class="legend" aria-label=${t("legend_name")}>${entries.map(
    ([meaning, sample]) => html`<li><span>${meaning}</span>${sample && renderSample(sample)}</li>`,
  )}</ul>`;
}

/**
 * Covers a grid whose clues are not drawn, so that it is not taken for the puzzle.
 * @param {Drawing} drawing
 * @param {Translate} t
 */
export const renderMissing = ({ missing }, t) =>
  missing === "failed"
    ? html`<div class="undrawn" role="alert"><p>${t("drawings_failed")}</p>
        <button @click=${loadDrawings}>${t("try_again")}</button></div>`
    : nothing;
