// The key under a drawn step: only what is on the board just now.
import { html, nothing, svg } from "lit";

/** @import { Code, Translate } from "../../messages/index.js" */
/** @import { Look, Picture } from "./picture.js" */

/** @param {Look} look */
const sampleMark = (look) =>
  html`<span class="marks" aria-hidden="true"><i class=${look}></i></span>`;

/** @param {unknown} figure */
const sample = (figure) =>
  html`<svg class="artwork" viewBox="0 0 22 12" aria-hidden="true">${figure}</svg>`;

/** @param {string} style */
const sampleLink = (style) =>
  sample(
    svg`<g class="link"><path class=${style} d="M1 6h15" /><path class="head" d="M16 3.5 21 6l-5 2.5z" /></g>`,
  );

/** @param {string} role */
const sampleShape = (role) => sample(svg`<path class="shape ${role}" d="M2 1h18v10H2z" />`);

/**
 * @param {Picture} picture
 * @param {Translate} t
 */
export function renderKey({ marks, links, shapes, isUndirected }, t) {
  const looks = new Set(marks.map(({ look }) => look));
  const roles = new Set(shapes.map(({ role }) => role));
  const isChain = !isUndirected && (links.length > 0 || marks.some(({ style }) => style));
  /** @type {[isShown: boolean | undefined, sample: unknown, meaning: Code][]} */
  const entries = [
    [isChain && looks.has("on"), sampleMark("on"), "key_on"],
    [isChain && looks.has("denied"), sampleMark("denied"), "key_denied"],
    [
      !isChain && !isUndirected && looks.has("on") && looks.has("off"),
      sampleMark("on"),
      "key_matters",
    ],
    [isUndirected && looks.has("on"), sampleMark("on"), "key_one_colour"],
    [isUndirected && looks.has("denied"), sampleMark("denied"), "key_other_colour"],
    [looks.has("pattern"), sampleMark("pattern"), "key_pattern"],
    [looks.has("pivot"), sampleMark("pivot"), "key_pivot"],
    [looks.has("fin"), sampleMark("fin"), "key_fin"],
    [looks.has("broken"), sampleMark("broken"), "key_broken"],
    [looks.has("off"), sampleMark("off"), "key_off"],
    [isChain && links.some(({ strong }) => strong), sampleLink(""), "key_strong"],
    [isChain && links.some(({ strong }) => !strong), sampleLink("weak"), "key_weak"],
    [roles.has("base"), sampleShape("base"), "key_base"],
    [roles.has("cover"), sampleShape("cover"), "key_cover"],
    [roles.has("set"), sampleShape("set"), "key_set"],
    [
      roles.has("group"),
      sample(svg`<path class="figure group" d="M5 6h12" stroke-width="10" />`),
      "key_group",
    ],
  ];
  const shown = entries.filter(([isShown]) => isShown);
  if (!shown.length) return nothing;
  return html`<div class="key" role="group" aria-label=${t("key_name")}>${shown.map(
    ([, figure, meaning]) => html`<span>${figure}${t(meaning)}</span>`,
  )}</div>`;
}
