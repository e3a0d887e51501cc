// A puzzle's shapes on a screen, in the colours of the theme.
import { html, nothing, svg } from "lit";
import { legendOf, loadDrawings } from "../rules/index.js";

/** @import { Translate } from "../messages/index.js" */
/** @import { Figure, Label, Paint } from "../rules/common/rule.js" */
/** @import { Artwork, Drawing } from "../rules/index.js" */

/** @param {Paint} [paint] */
function colourOf(paint) {
  if (!paint) return "none";
  const [colour, share] = paint;
  return `color-mix(in srgb,${colour === "ink" ? "var(--ink)" : colour} ${share}%,var(--paper))`;
}

/** @param {Figure} figure */
export function renderFigure({ path, ruling, fill, stroke, width = 0, dashes }) {
  const dashed = dashes ? `stroke-dasharray:${dashes};stroke-linecap:butt` : "";
  const style = `fill:${colourOf(fill)};stroke:${colourOf(stroke)};stroke-width:${width};${dashed}`;
  // Styles are set as a property, because a strict policy blocks the attribute.
  return svg`<path class=${ruling ?? "figure"} d=${path} .style=${ruling ? "" : style} />`;
}

/**
 * Scaled down from a readable size, since browsers mangle fonts under a pixel high.
 * @param {Label} label
 */
export const renderLabel = ({ text, x, y, height, weight, align }) =>
  svg`<text font-size="12" font-weight=${weight} text-anchor=${align === "center" ? "middle" : "start"}
    transform="translate(${x} ${y}) scale(${height / 12})">${text}</text>`;

/** @param {Artwork} artwork */
export const renderSample = ({ figures, labels, box }) =>
  html`<svg class="artwork" viewBox=${box.join(" ")} aria-hidden="true"
    >${figures.map(renderFigure)}${labels.map(renderLabel)}</svg>`;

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
